import { describe, expect, test } from "vitest";
import { plainView } from "../../src/engine/view.ts";
import { readRecord } from "../../src/files/record.ts";
import { pieceContext } from "../../src/present/pieces.ts";
import { accountOf } from "../../src/text/account.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import released from "../cases/format-1.json";
import firstReports from "../cases/first-reports.json";
import { play } from "../support/battles.ts";
import { celesiaFile, inAction, toAction } from "../support/celesia-battles.ts";
import { cardsOf, cardTexts, perspective, recordOf, recordOfFile } from "../support/perspectives.ts";

const lastCard = (json) => cardTexts(perspective(recordOfFile(json))).at(-1);
const melee = (...dice) => ({ order: "melee", unit: "a", target: "b", dice });
const figure = (text) => Number(text.replace("−", "-"));
const total = (terms) => terms.reduce((sofar, { amount }) => sofar + figure(amount), 0);

describe("a Celesia attack", () => {
  test("keeps the sign of each cause, on its card and in the terminal", () => {
    const json = inAction([melee(19)], { red: "aggressive", blue: "holdFirm" });
    const causes = "Over the DV +7, Aggressive +1, Hold Firm −2";
    expect(lastCard(json).at(-1)).toBe(`b Pending casualties +6 0 → 6 (${causes})`);
    const played = play(json);
    const account = accountOf(new Narrator(english, plainView(played.state)), played.ruleset, played);
    expect(account.join("\n")).toContain(`0 → 6 (${causes})`);
  });

  test("tells the two armies' terms apart when they follow one strategy", () => {
    const card = lastCard(inAction([melee(19)], { red: "aggressive", blue: "aggressive" }));
    expect(card.at(-1)).toContain("Aggressive +1, Its own Aggressive +1");
  });

  test("counts a natural 20 in its total", () => {
    expect(lastCard(inAction([melee(20)]))[1]).toMatch(/: 20 \(.*Natural 20 \+10\) = 28$/);
  });

  test("shows the working of a hit for nothing", () => {
    const card = lastCard(inAction([melee(16)], { blue: "holdFirm" }));
    expect(card.at(-1)).toBe("b Pending casualties +0 0 → 0 (Over the DV +2, Hold Firm −2)");
  });
});

test("a strategy check says whether it passed", () => {
  const shift = (face) =>
    lastCard(celesiaFile([toAction()[0], { order: "strategy", army: "blue", strategy: "allOut", dice: [face] }]))[1];
  expect(shift(2)).toMatch(/needs 11: 2 .* failed$/);
  expect(shift(19)).toMatch(/needs 11: 19 .* passed$/);
});

const restOfRound = [
  { order: "done", unit: "a" },
  { order: "done", unit: "b" },
];

test("a rout check says how it went, and its reroll says why it is made", () => {
  const log = [...toAction(), ...restOfRound, { order: "settle" }, { order: "rout", unit: "a", dice: [2, 20] }];
  const card = lastCard(celesiaFile(log, { boons: ["holdTheLine"], a: { boon: "holdTheLine", morale: -8 } }));
  expect(card[2]).toBe("Fatigue check failed. Rout check failed.");
  expect(card[3]).toMatch(/^a, Rout check again \(Hold the Line\), needs 10: 20 /);
});

test("a resting unit has its DV back once the action phase is over", () => {
  const defense = (...log) => {
    const seen = perspective(recordOfFile(celesiaFile([...toAction(), ...log], { a: { zone: ["center", 1] } })));
    return Number(pieceContext(seen, { kind: "unit", id: "a" }).figures.find(({ label }) => label === "DV").text);
  };
  const rest = { order: "rest", unit: "a" };
  expect(defense(rest)).toBeLessThan(defense());
  expect(defense(rest, restOfRound[1])).toBe(defense());
});

test.each(released)("the cards of a $flags.ruleset battle stored by the first release add up", ({ flags }) => {
  const lines = cardsOf(perspective(readRecord(flags))).flatMap((card) => card.lines);
  const changes = lines.flatMap(({ change }) => change ?? []);
  expect(changes.length).toBeGreaterThan(0);
  for (const { causes, amount } of changes) expect(total(causes)).toBe(figure(amount));
  for (const roll of lines.flatMap((line) => line.roll ?? []))
    expect(roll.face + total(roll.terms)).toBe(figure(roll.total));
});

test.each(firstReports)("the first release's report of $name reads as today's does", ({ file, told }) => {
  const played = play(file);
  const stored = { ...played, steps: played.steps.with(-1, { ...played.steps.at(-1), ...told }) };
  const blind = (history) => ({ ...history, steps: history.steps.map((step) => ({ ...step, privateDice: true })) });
  expect(cardTexts(perspective(recordOf(stored)))).toEqual(cardTexts(perspective(recordOf(played))));
  const onlooker = (history) => cardTexts(perspective(recordOf(blind(history)), { holds: [] }));
  expect(onlooker(stored)).toEqual(onlooker(played));
});

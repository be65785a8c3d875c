import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { characterRef, unitRef } from "../../src/engine/phrase.ts";
import { readRecord } from "../../src/files/record.ts";
import { summaryOf } from "../../src/present/aftermath/summary.ts";
import { chronicleOf, playersChronicleOf } from "../../src/present/chronicle/index.ts";
import { revealChronicle } from "../../src/referee/chronicle.ts";
import { personWithArticle, withArticle } from "../../src/text/articles.ts";
import formatOne from "../cases/format-1.json";
import { battleFile, faultOf, play, unit } from "../support/battles.ts";
import { inAction } from "../support/celesia-battles.ts";
import { fought } from "../support/commanding.ts";
import { perspective, recordOf, recordOfFile } from "../support/perspectives.ts";

const told = (json, player?) => chronicleOf(perspective(recordOfFile(json), player));
const end = { order: "end", winner: "red" };
const endRound = { order: "endRound" };
const hurt = (id, morale) => ({ order: "adjust", unit: id, morale: -morale });

/** A language key, a slot that was left unfilled, or what an empty one leaves behind. */
const FLAW = /chronicle\.\w|\{\w+\}|undefined|NaN|“”| [.,]| {2}|\bthe the\b/i;

describe("who won, and why", () => {
  const file = (log, scenario?) => ({
    ...battleFile([unit("Guard")], [unit("Foot", { section: "support" }), unit("Levy", { section: "support" })], {
      log,
    }),
    scenario,
  });
  const leave = (id) => ({ order: "withdraw", unit: id });
  const horns = { events: [{ id: "Horns", orders: [{ order: "end", winner: "blue" }] }] };
  const met = (more) => ({ objectives: [{ id: "Rout", army: "red", when: { lost: ["Foot"] }, ...more }] });

  test.each([
    [[hurt("Foot", 9), hurt("Levy", 9)], undefined, "red", /sweep blue|blue had nothing left|no unit was left/],
    [[leave("Foot"), leave("Levy")], undefined, "red", /blue marched away in good order/],
    [[hurt("Foot", 9), leave("Levy")], undefined, "red", /one unit lost and one unit withdrawn/],
    [[end], undefined, "red", /a single round the fighting was called to a halt, and the day was given to red/],
    [[{ order: "end" }], undefined, undefined, /neither red nor blue could claim/],
    [[{ order: "trigger", event: "Horns" }], horns, "blue", /“Horns” brought the battle to an end/],
    [[hurt("Foot", 9)], met({ wins: true }), "red", /“Rout”/],
    [[hurt("Foot", 9), endRound], { lastRound: 1, ...met({ points: 2 }) }, "red", /red over blue, 2 to 0/],
    [[endRound], { lastRound: 1, holder: "blue" }, "blue", /blue still held the field/],
    [[endRound], { lastRound: 1 }, undefined, /not a point between/],
  ])("%#", (log, scenario, winner, why) => {
    const { outcome } = told(file(log, scenario));
    expect(outcome).toMatchObject({
      headline: winner ? `Victory for ${winner}` : "A draw",
      why: expect.stringMatching(why),
    });
  });
});

test("the turning point of a comeback is where the winner took the lead for good", () => {
  const log = [hurt("Guard", 3), endRound, hurt("Foot", 1), endRound, hurt("Levy", 9), endRound, hurt("Foot", 9)];
  const { tide, turningPoint } = told(battleFile([unit("Guard")], [unit("Foot"), unit("Levy")], { log }));
  expect(tide.armies.map(({ totals }) => totals)).toEqual([
    [100, 63, 63, 63, 63],
    [100, 100, 94, 44, 0],
  ]);
  expect(turningPoint.text).toMatch(/in the third round, when blue lost the Levy.* from 94% to 44%/);
});

test("each player's character has their own best moment, and a blind roll keeps its die", () => {
  const red = {
    characters: [{ id: "Ada" }, { id: "Bo", combat: 3 }, { id: "Cy" }],
    units: [unit("Guard", { commander: "Ada", heroes: ["Bo"] }), unit("Levy", { commander: "Cy" })],
  };
  const log = [
    { order: "charge", unit: "Guard", target: "Foot", dice: [10, 7] },
    { order: "heroFight", character: "Bo", target: "Foot", dice: [9] },
    end,
  ];
  const history = play(battleFile(red, [unit("Foot", { soldiers: 900 })], { log }));
  const moments = (privateDice) => {
    const record = recordOf({ ...history, steps: history.steps.map((step) => ({ ...step, privateDice })) });
    const seen = perspective(record, { holds: ["Ada", "Bo", "Cy"].map(characterRef) });
    return chronicleOf(seen).moments.heroes.map(({ text }) => text);
  };
  expect(moments(false)).toEqual(
    [/Ada and the Guard .*the Foot.*natural 10/, /Bo.*five soldiers|five soldiers.*Bo/, /^Cy .* the Levy/].map(
      (words) => expect.stringMatching(words),
    ),
  );
  expect(moments(true).join()).not.toContain("natural");
});

test("casualties that a Celesia battle ended before settling are counted", () => {
  const log = [{ order: "adjust", unit: "b", pending: 500 }, end];
  const { fallen, tide } = told(inAction(log));
  expect([fallen[1].named, tide.armies[1].totals.at(-1)]).toMatchObject([[{ fate: "Defeated, round 1" }], 0]);
});

describe("secrets", () => {
  const scenario = {
    objectives: [{ id: "zzaim", army: "blue", when: { round: 9 }, secret: true }],
    deeds: [{ id: "zzdeed", army: "blue", secret: true }],
    events: [{ id: "zzevent" }],
  };
  const blue = [unit("zzfoot", { soldiers: 4000 }), unit("zzreserve", { section: "support" })];
  const record = recordOfFile({
    ...battleFile([unit("Guard")], blue, { log: [hurt("zzfoot", 60), end] }),
    scenario,
  });
  const player = { holds: [unitRef("Guard")], hideEnemyNames: true, hideEnemyNumbers: true };
  const secretsIn = (chronicle) => [...new Set(JSON.stringify(chronicle).match(/zz\w+|2,000/g))].sort();
  const reveal = (from, revealed) => ({ ...from, ...revealChronicle(perspective(from), { revealed }).changes });

  test("are kept from a player and from the page until they are revealed, and again once that is taken back", () => {
    const shown = (one) => [chronicleOf, playersChronicleOf].map((of) => secretsIn(of(perspective(one, player))));
    const all = ["2,000", "zzaim", "zzdeed", "zzevent", "zzreserve"];
    expect(shown(record)).toEqual([[], []]);
    expect(shown(reveal(record, true))).toEqual([all, all]);
    expect(shown(reveal(reveal(record, true), false))).toEqual([[], []]);
  });

  test("are not revealed in a battle that goes on, or for another ending", () => {
    const revealed = reveal(record, true);
    expect(faultOf(() => reveal({ ...revealed, head: "e0" }, true))).toMatch(/once the battle is over/);
    const entries = { ...record.entries, again: record.entries.e1.replace('"key":"e1"', '"key":"again"') };
    expect(secretsIn(chronicleOf(perspective({ ...revealed, entries, head: "again", tip: "again" }, player)))).toEqual(
      [],
    );
  });
});

test.each(readdirSync("packs/battles").filter((name) => !name.includes("large")))(
  "%s, fought by the commander, is told without a flaw",
  (name) => {
    const json = JSON.parse(readFileSync(`packs/battles/${name}`, "utf8"));
    const { steps, end: last } = fought(json, { seed: 1 });
    const chronicle = chronicleOf(perspective(recordOf({ ...play(json), steps })));
    expect([last.over, chronicle.course.length > 0]).toEqual([true, true]);
    expect(JSON.stringify(chronicle)).not.toMatch(FLAW);
  },
);

test("a battle that the first release stored is told without a flaw", () => {
  const chronicles = formatOne.map(({ flags }) => chronicleOf(perspective(readRecord(flags))));
  expect(chronicles[0].course[0].text).toMatch(/Village Bowmen.*the Men-at-Arms/);
  expect(JSON.stringify(chronicles)).not.toMatch(FLAW);
});

test("a large and long battle has a chronicle and an aftermath that a person can read", () => {
  const blue = Array.from({ length: 60 }, (_unit, place) => unit(`b${place}`));
  const log = blue.flatMap(({ id }, place) => (place < 45 ? [hurt(id, 9), endRound] : []));
  const seen = perspective(recordOfFile(battleFile([unit("Guard")], blue.toReversed(), { log: [...log, end] })));
  const { tide, course, fallen } = chronicleOf(seen);
  expect([tide.rounds.length, course.length, fallen[1].named.length, fallen[1].text]).toEqual([
    10,
    12,
    20,
    expect.stringContaining("And 25 more"),
  ]);
  const { rounds, armies } = summaryOf(seen);
  expect(rounds).toEqual(tide.rounds);
  expect(armies[1].totals.slice(0, 3)).toEqual([480, 440, 400]);
  expect(armies[1].series).toHaveLength(40);
  expect(armies[1].tables[0].rows.map(({ fate }) => fate)).toEqual(Array.from({ length: 40 }, () => "Broken"));
});

test("a name has an article where English wants one", () => {
  const spoken = {
    units: ["the Pikes", "the Archers' Guild", "the Duke's Host", "Skarn's Huscarls", "Vharax the Red", "Bowmen 2"],
    armies: ["the Rebels", "the Northern Crown", "Greywater", "House Briar"],
    people: ["the Pike Captain", "the Master of the Butts", "Captain Imre", "Rowan"],
  };
  const again = (names, say) => names.map((name) => say(name.replace(/^the /, "")));
  expect({
    units: again(spoken.units, (name) => withArticle(name, false)),
    armies: again(spoken.armies, (name) => withArticle(name, true)),
    people: again(spoken.people, personWithArticle),
  }).toEqual(spoken);
  expect(withArticle("The Ferry", false)).toBe("the Ferry");
});

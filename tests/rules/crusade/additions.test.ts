import { expect, test } from "vitest";
import { crusadeDisplay } from "../../../src/displays/crusade/index.ts";
import { oddsOf } from "../../../src/engine/odds.ts";
import { attempt } from "../../../src/engine/play.ts";
import { asSeen, plainView } from "../../../src/engine/view.ts";
import { readBattle } from "../../../src/files/battle-file.ts";
import { Narrator } from "../../../src/text/narrator.ts";
import { english } from "../../../src/text/english.ts";
import { battleFile, faultOf, inEnglish, play, unit } from "../../support/battles.ts";
import { viewOf } from "../../support/commanding.ts";

const gate = { id: "gate", name: "The Gate", section: "center", army: "blue", wall: 5 };
const guns = unit("guns", { type: "artillery" });
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const { tiles, field } = crusadeDisplay;
const labels = (marks, state) => marks.map(({ label }) => inEnglish(label, state));

test.each([
  [{ terrain: [{ ...gate, id: undefined }] }, "a wall needs an id"],
  [{ terrain: [{ ...gate, army: undefined }] }, "a wall needs an army"],
  [{ terrain: [gate, gate] }, "terrain[1].id"],
  [{ terrain: [gate] }, "a cannot start within The Gate"],
  [{ options: { traits: [{ id: "shields" }] } }, "traits[0].id"],
  [{ options: { traits: [{ id: "x", effects: [{ when: ["other.rain"] }] }] } }, "no condition “other.rain”"],
])("a setup that does not fit together is refused: %#", (setup, words) => {
  expect(faultOf(() => readBattle(battleFile([unit("a")], [unit("b")], setup)))).toContain(words);
});

test("a plain battle stores nothing of the additions in its entries", () => {
  const log = [
    { order: "adjust", terrain: [{ section: "left" }] },
    { order: "reinforce", army: "red", units: [unit("c")] },
  ];
  const { steps } = play(battleFile([unit("a")], [unit("b")], { log }));
  expect(JSON.stringify(steps)).not.toMatch(/impassable|hitPoints|withdrawn|blastedIn|grants|stance|notes/);
});

test("the odds of a blast are exact for every target", () => {
  const targets = [
    unit("b", { traits: ["shields"] }),
    unit("c", { skill: -1, baseMorale: 2 }),
    unit("d", { skill: 5 }),
  ];
  const { ruleset, state } = play(battleFile([unit("a", { traits: ["breath"] })], targets));
  const order = { order: "blast", unit: "a", section: "center" };
  const ends = FACES.flatMap((own) =>
    FACES.map((face) => attempt(ruleset, state, order, { dice: [own, face, face, face] }).state),
  );
  const { sides } = oddsOf(ruleset, plainView(state), order);
  expect(sides.map(({ of }) => of.id)).toEqual(["b", "c", "d"]);
  sides.forEach(({ expectedLoss, breakChance }, index) => {
    const left = ends.map(({ units }) => units[index + 1].morale);
    expect(expectedLoss).toBeCloseTo(state.units[index + 1].morale - left.reduce((a, b) => a + b) / 100);
    expect(breakChance).toBeCloseTo(left.filter((morale) => morale <= 0).length / 100);
  });
});

test("the odds of battering and of a strike", () => {
  const siege = play(battleFile([guns], [unit("b")], { terrain: [gate] }));
  expect(oddsOf(siege.ruleset, plainView(siege.state), { order: "batter", unit: "guns", wall: "gate" })).toMatchObject({
    chance: 1,
    sides: [{ expectedLoss: 3.5, breakChance: 0.4 }],
  });

  const red = { characters: [{ id: "ada", combat: 2 }], units: [unit("a", { heroes: ["ada"] })] };
  const log = [{ order: "charge", unit: "a", target: "b", dice: [5, 5] }];
  const { ruleset, state } = play(battleFile(red, [unit("b", { traits: ["solo"] })], { log }));
  expect(oddsOf(ruleset, plainView(state), { order: "strike", character: "ada", target: "b" })).toMatchObject({
    chance: 0.45,
    sides: [{ expectedLoss: 1.65 }, { expectedLoss: 0.79 }],
  });
});

test("hidden guns give away neither their name nor their traits, but the holder sees the wall fall", () => {
  const options = { traits: [{ id: "hot", name: "Heated shot", effects: [{ deals: 1 }] }] };
  const log = [
    { order: "bombard", unit: "guns", target: "b", dice: [5, 5] },
    { order: "endRound" },
    { order: "batter", unit: "guns", wall: "gate", dice: [10] },
  ];
  const json = battleFile([{ ...guns, traits: ["hot"] }], [unit("b")], { options, terrain: [gate], log });
  const { ruleset, state, steps } = play(json);
  const told = (army, step) => {
    const view = viewOf(ruleset, state, army);
    const { headline, report } = asSeen(view, step);
    const lines = [headline, ...report.flatMap((line) => line.text ?? line.causes ?? [])];
    return lines.map((line) => new Narrator(english, view).say(line)).join(" ");
  };
  expect(told("red", steps[0])).toContain("Heated shot");
  expect(told("blue", steps[0])).not.toMatch(/Heated|guns/);
  expect(told("blue", steps[2])).toMatch(/^Batter: The Gate .* The Gate is breached\.$/);
});

test("a withdrawn enemy's Morale stays as secret as it was", () => {
  const log = [{ order: "withdraw", unit: "a" }];
  const { ruleset, state } = play(battleFile([unit("a", { section: "support" }), unit("c")], [unit("b")], { log }));
  expect(viewOf(ruleset, state, "blue", { hideEnemyNumbers: true }).state.units[0].morale).toBe(4);
  expect([tiles.statusesOf(state, "a"), ruleset.isBroken(state, "a"), ruleset.tollOn(state, "a").survives]).toEqual([
    ["withdrawn"],
    false,
    true,
  ]);
});

test("a tile shows grants with their rounds, traits, the stance and notes, and a zone its name and wall", () => {
  const log = [
    { order: "grant", unit: "b", trait: "blessed", rounds: 3 },
    { order: "batter", unit: "guns", wall: "gate", dice: [1] },
    { order: "endRound" },
  ];
  const guard = unit("b", { traits: ["polearms", "armored"], stance: "hold", notes: "Unpaid" });
  const places = [{ at: "center", name: "Gatehouse" }];
  const { state } = play(battleFile([guns], [guard], { terrain: [gate], places, log }));
  expect(labels(tiles.unit(state, "b").marks, state)).toEqual([
    "Blessed, for 2 rounds: It has +1 on Command rolls.",
    "Polearms",
    "Armored: It has −1 on the Morale that it loses in melee.",
    "Holds its ground",
    "Unpaid",
  ]);
  const { caption, marks } = field.zone(state, "center");
  expect([inEnglish(caption), ...labels(marks, state)]).toEqual([
    "Gatehouse",
    "The Gate: 3 of 5 hit points, held by blue",
  ]);
});

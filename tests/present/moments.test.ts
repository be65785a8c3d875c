import { expect, test } from "vitest";
import { MOMENT_KINDS, MOMENT_NOTES } from "../../src/displays/moments.ts";
import { unitRef } from "../../src/engine/phrase.ts";
import { momentsOf } from "../../src/present/banners/moments.ts";
import { english } from "../../src/text/english.ts";
import wide from "../cases/celesia-wide.json";
import celesia from "../cases/celesia.json";
import additions from "../cases/crusade-additions.json";
import crusade from "../cases/crusade.json";
import scenarios from "../cases/scenarios.json";
import { battleFile, play, unit } from "../support/battles.ts";
import { perspective, recordOf, recordOfFile } from "../support/perspectives.ts";

const cases = [...crusade, ...additions, ...celesia, ...wide, ...scenarios];
const isEventful = ({ name }) =>
  /breach|deed|general falls|officer|duel lost|rall|sides|hands|draw|objective|event|destroyed/i.test(name);
const told = (seen) => momentsOf(seen).map(({ title, text, side }) => [title, text, side]);
const ofCase = (name) => momentsOf(perspective(recordOf(play(cases.find((one) => one.name.startsWith(name)).battle))));
const skirmish = (...log) => battleFile([unit("guard")], [unit("foot"), unit("levy")], { log });
const breaking = (id) => ({ order: "adjust", unit: id, morale: -8 });
const asRed = (record, settings = {}) => perspective(record, { holds: [unitRef("guard")], ...settings });

test("every note that makes a moment is one that a report has", () => {
  const isWorded = (key) => english.wordsFor(key) ?? english.wordsFor(`${key}.other`);
  expect(Object.keys(MOMENT_NOTES).filter((key) => !isWorded(key))).toEqual([]);
});

test("the rules' cases hold every kind of moment, each in whole words", () => {
  const moments = cases.filter(isEventful).flatMap(({ battle }) => momentsOf(perspective(recordOf(play(battle)))));
  expect(new Set(moments.map(({ kind }) => kind))).toEqual(new Set(Object.keys(MOMENT_KINDS)));
  expect(moments.filter(({ title, text }) => /[{}]|\b[a-z]+\.[a-z]/.test(`${title} ${text}`))).toEqual([]);
});

test("a break favours the enemy, and the end is a defeat to a player who has lost", () => {
  const record = recordOfFile(skirmish(breaking("foot"), breaking("guard")));
  expect(told(asRed(record))).toEqual([
    ["A unit breaks", "foot broke and fled the field.", "attacker"],
    ["A unit breaks", "guard broke and fled the field.", "defender"],
    ["Defeat", "Victory for blue.", "defender"],
  ]);
  expect(told(perspective(record)).at(-1)[0]).toBe("Victory");
});

test("a general who is felled falls once, and a wall's fall favours whoever brought it down", () => {
  const kinds = ofCase("A general falls at 4 more stress").map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind.endsWith("Falls"))).toEqual(["generalFalls"]);
  const battered = battleFile([unit("guard", { type: "artillery" })], [unit("foot")], {
    terrain: [{ id: "gate", section: "center", army: "blue", wall: 1 }],
    log: [{ order: "batter", unit: "guard", wall: "gate", dice: [10] }],
  });
  expect(momentsOf(perspective(recordOfFile(battered)))).toMatchObject([{ kind: "wallFalls", side: "attacker" }]);
});

test("all who arrive together are one moment, without those who are hidden or names that are secret", () => {
  const units = [unit("a"), unit("guns", { type: "artillery" }), ...["b", "c", "d"].map((id) => unit(id))];
  const record = recordOfFile(skirmish({ order: "reinforce", army: "blue", units }));
  expect(told(perspective(record))).toEqual([
    ["Relief arrives", "a, guns, b, and 2 others joined the battle for blue.", "defender"],
  ]);
  expect(momentsOf(asRed(record))[0].text).toBe("a, b, c, and d joined the battle for blue.");
  expect(momentsOf(asRed(record, { hideEnemyNames: true }))[0].text).not.toMatch(/\ba\b/);
});

test("a moment keeps the side that it had before its unit went over", () => {
  const log = [breaking("foot"), { order: "rally", unit: "foot" }, { order: "changeSides", unit: "foot" }];
  const sides = momentsOf(perspective(recordOfFile(skirmish(...log)))).map(({ side }) => side);
  expect(sides).toEqual(["attacker", "defender", "attacker"]);
});

test("a hero's fall is not told as a leader's", () => {
  const red = {
    units: [unit("guard", { commander: "ash" })],
    characters: [{ id: "ash" }, { id: "bo", unit: "guard" }],
  };
  const log = ["bo", "ash"].map((character) => ({ order: "adjust", character, down: true }));
  const seen = perspective(recordOfFile(battleFile(red, [unit("foot")], { log })));
  expect(momentsOf(seen).map(({ title }) => title)).toEqual(["A hero falls", "A leader falls"]);
});

import { expect, test } from "vitest";
import { attempt } from "../../../src/engine/play.ts";
import { crusade } from "../../../src/rules/crusade/index.ts";
import { CHARACTER_ROUND, openFights, UNIT_ROUND, yetToAct } from "../../../src/rules/crusade/round.ts";
import { survivorsOf } from "../../../src/rules/crusade/survivors.ts";
import mirror from "../../cases/mirror-crusade.json";
import { battleFile, play, unit } from "../../support/battles.ts";

const charge = (from, target) => ({ order: "charge", unit: from, target, flank: false, dice: [5, 5] });
const endRound = { order: "endRound" };

test("fighting all engagements reaches every pair of a chain, each with an action of its own", () => {
  const log = [charge("a", "x"), charge("y", "a"), charge("b", "y"), charge("z", "a"), endRound];
  const armies = [
    [unit("a"), unit("b")],
    [unit("x"), unit("y"), unit("z")],
  ];
  const fights = openFights(play(battleFile(...armies, { log })).state);
  expect(
    fights
      .map(({ unit: from, target }) => (from < target ? from + target : target + from))
      .sort((one, other) => one.localeCompare(other)),
  ).toEqual(["ax", "ay", "az", "by"]);
  expect(
    play(battleFile(...armies, { log: [...log, ...fights.map((fight) => ({ ...fight, dice: [5, 5] }))] })).refused,
  ).toBeUndefined();
});

test("a pair that has made its melee roll is not offered again", () => {
  expect(openFights(play(battleFile([unit("a")], [unit("x")], { log: [charge("a", "x")] })).state)).toEqual([]);
});

test("those yet to act are the units, the sorcerers, and the fighters who have an enemy before them", () => {
  const red = {
    characters: [{ id: "captain" }, { id: "hero" }, { id: "idler" }, { id: "mage", sorcery: 1 }],
    units: [unit("a", { commander: "captain", heroes: ["hero"] }), unit("b", { heroes: ["idler"] })],
  };
  const { state } = play(battleFile(red, [unit("x")], { log: [charge("a", "x")] }));
  expect(yetToAct(state).map(({ id }) => id)).toEqual(["b", "x", "hero", "mage"]);
});

test("survivors lose their killed, get their wounded back and keep their hurts, and make a valid army", () => {
  const red = {
    general: "captain",
    characters: [{ id: "captain" }],
    units: [unit("a", { skill: 5 }), unit("gone", { commander: "captain" })],
  };
  const log = [
    { order: "adjust", unit: "a", morale: -5 },
    { order: "adjust", unit: "gone", morale: -11 },
  ];
  const survivors = survivorsOf(play(battleFile(red, [unit("x")], { log })).state, "red");
  expect(survivors).toMatchObject({
    units: [{ id: "a", soldiers: 95, skill: 5, baseMorale: undefined }],
    characters: [{ stress: 11, wounds: 1 }],
  });
  expect(play(battleFile(survivors, [unit("x")])).state.characters[0]).toMatchObject({ stress: 11, unit: null });
});

test("the end of a round clears all that a piece has noted of it", () => {
  const state = structuredClone(play(mirror).state);
  for (const { thisRound } of [...state.units, ...state.characters])
    for (const key in thisRound) thisRound[key] = thisRound[key] === false || 3;
  const after = attempt(crusade, state, endRound, { dice: [] }).state;
  expect(after.units.map(({ thisRound }) => thisRound)).toEqual(state.units.map(() => UNIT_ROUND));
  expect(after.characters.map(({ thisRound }) => thisRound)).toEqual(state.characters.map(() => CHARACTER_ROUND));
});

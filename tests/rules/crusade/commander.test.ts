import { expect, test } from "vitest";
import { suggest } from "../../../src/engine/commander.ts";
import { armyRef, characterRef, unitRef } from "../../../src/engine/phrase.ts";
import { attempt } from "../../../src/engine/play.ts";
import { battleFile, inEnglish, unit } from "../../support/battles.ts";
import { commanded, forecaster } from "../../support/commanding.ts";

function suggestion(json, piece) {
  const { commander, state } = commanded(json);
  const { order, reason } = suggest(commander, state, piece);
  return { ...order, reason: inEnglish(reason) };
}

/** Blue's answer to the question that an order asks. */
function answer(json, order, pieces?) {
  const { commander, ruleset, state } = commanded(json);
  const { need } = attempt(ruleset, state, order, { dice: [], choices: {} });
  return commander.answer(state, { army: "blue", pieces }, order, need.question);
}

test("it takes an engaged enemy in the flank, and says why", () => {
  const log = [{ order: "charge", unit: "a", target: "d", dice: [5, 5] }];
  const json = battleFile([unit("a"), unit("b")], [unit("c"), unit("d")], { log });
  expect(suggestion(json, unitRef("b"))).toMatchObject({
    order: "charge",
    target: "d",
    reason: expect.stringContaining("flank"),
  });
  expect(suggestion(json, unitRef("a"))).toEqual({ reason: "It has nothing to do now." });
});

test("it keeps cavalry off polearms", () => {
  const json = battleFile([unit("a", { type: "cavalry" })], [unit("pikes", { traits: ["polearms"] }), unit("foot")]);
  expect(suggestion(json, unitRef("a")).target).toBe("foot");
});

test("it holds back from a hopeless charge", () => {
  const json = battleFile([unit("a")], [unit("b", { skill: 9 })]);
  expect(suggestion(json, unitRef("a"))).toEqual({ reason: "No order is worth giving now. It does best to wait." });
});

test("it waits for the generals' roll unless that is skipped, and only the GM's orders move the round on", () => {
  const { commander, state } = commanded(battleFile([unit("a")], [unit("b")]));
  expect(commander.next(state, { army: "red" })).toBeUndefined();
  expect(commander.next(state, { army: "red", skipsOpening: true }).order.order).toBe("charge");
  expect(commander.proceed(state)).toEqual({ order: "commandArmy" });
});

test("it gives the favor only where it commands the army", () => {
  const log = [{ order: "commandArmy", dice: [9, 2] }];
  const { commander, state } = commanded(battleFile([unit("a")], [unit("b")], { log }));
  const next = (...pieces) => commander.next(state, { army: "red", pieces })?.order.order;
  expect([next(armyRef("red"), unitRef("a")), next(unitRef("a")), next()]).toEqual(["favor", "charge", undefined]);
});

test("it finds an enemy that hides, wherever that is", () => {
  const terrain = ["left", "center", "right"].map((section) => ({ section, conceals: true, hinders: true }));
  const json = battleFile([unit("a", { section: "support" })], [unit("b", { section: "right" })], { terrain });
  expect(forecaster(json, { seed: 1 }).run(20).result.undecided).toBe(0);
});

test("it returns fire unless it has a better shot, and never for a unit outside its remit", () => {
  const archers = (id, fields?) => unit(id, { type: "ranged", ...fields });
  const shot = { order: "shoot", unit: "a", target: "b" };
  const duel = battleFile([archers("a")], [archers("b")]);
  expect(answer(duel, shot)).toBe(true);
  expect(answer(duel, shot, [])).toBeUndefined();
  expect(answer(battleFile([archers("a"), archers("easy", { skill: -4 })], [archers("b")]), shot)).toBeUndefined();
});

test("it counters with its weakest sorcerer, and cannot tell how strong a hidden caster is", () => {
  const battle = (sorcery, section) =>
    battleFile(
      { characters: [{ id: "caster", sorcery }], units: [unit("a"), unit("escort", { section, heroes: ["caster"] })] },
      { characters: [1, 5].map((skill) => ({ id: `rival-${skill}`, sorcery: skill })), units: [unit("b")] },
    );
  const spell = { order: "cast", character: "caster", target: "b", effect: "damage" };
  expect([answer(battle(6, "left"), spell), answer(battle(-6, "left"), spell)]).toEqual(["rival-1", undefined]);
  expect(answer(battle(-6, "support"), spell)).toBe(answer(battle(6, "support"), spell));
});

test("a character whose unit has broken takes command of another", () => {
  const red = { characters: [{ id: "lord", command: 4 }], units: [unit("a", { commander: "lord" }), unit("b")] };
  const json = battleFile(red, [unit("c")], { log: [{ order: "adjust", unit: "a", morale: -20 }] });
  expect(suggestion(json, characterRef("lord"))).toMatchObject({ order: "join", unit: "b", command: true });
});

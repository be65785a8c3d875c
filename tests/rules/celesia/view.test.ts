import fc from "fast-check";
import { expect, test } from "vitest";
import { armyRef } from "../../../src/engine/phrase.ts";
import { offersFor, refusalOf } from "../../../src/engine/order.ts";
import { piecesOf } from "../../../src/engine/state.ts";
import { asSeen } from "../../../src/engine/view.ts";
import { readBattle } from "../../../src/files/battle-file.ts";
import { english } from "../../../src/text/english.ts";
import { Narrator } from "../../../src/text/narrator.ts";
import { battleFile, play } from "../../support/battles.ts";
import { anyCelesiaBattle } from "../../support/random-battles.ts";
import { randomPlay } from "../../support/random-play.ts";

const viewer = (armies, hidden = false) => ({
  armies,
  characters: [],
  hideEnemyNumbers: hidden,
  hideEnemyNames: hidden,
});

const army = (id, unit, more = {}) => ({
  general: id,
  characters: [{ id, leadership: 9, boons: ["daringManeuvers"] }],
  units: [{ id, leader: id, cr: 1, soldiers: 100, zone: ["center", 4], ...unit }],
  ...more,
});
const pikes = army(
  "pikes",
  { tactics: ["pikeSquare"], tactic: "pikeSquare", boon: "daringManeuvers" },
  { strategy: "holdFirm" },
);

const round = [
  { order: "initiative", dice: [15, 5] },
  { order: "strategy", army: "blue", strategy: "holdFirm" },
  { order: "strategy", army: "red", strategy: "standard" },
  { order: "spy", target: "pikes" },
  { order: "done", unit: "riders" },
  { order: "melee", unit: "pikes", target: "riders", dice: [15] },
  { order: "done", unit: "pikes" },
  { order: "casualties", unit: "riders", dice: [10] },
  { order: "settle" },
  { order: "rout", unit: "riders", dice: [20] },
  { order: "rout", unit: "pikes", dice: [20] },
];

function seenAfter(orders, armies = ["red"]) {
  const { ruleset, state, steps, refused } = play({
    ...battleFile(army("riders", { mounted: true }), pikes, { log: round.slice(0, orders) }),
    ruleset: "celesia",
  });
  expect(refused).toBeUndefined();
  const view = ruleset.view(state, viewer(armies));
  const linesOf = (reported) => [reported.text ?? [], reported.causes ?? [], reported.check?.modifiers ?? []].flat();
  const lines = steps
    .map((step) => asSeen(view, step))
    .flatMap(({ headline, report }) => [headline, ...report.flatMap(linesOf)]);
  return {
    enemy: view.state.units[1],
    army: view.state.armies[1],
    words: lines.map((one) => new Narrator(english, view).say(one)).join("\n"),
  };
}

test("the enemy's first strategy is sealed until it is given", () => {
  expect([seenAfter(1).army.strategy, seenAfter(2).army.strategy]).toEqual(["standard", "holdFirm"]);
});

test("a spy shows a tactic to the spying army, for that round, and never a boon", () => {
  expect([3, 4, 10, 11].map((orders) => seenAfter(orders).enemy.tactic)).toEqual([
    "standard",
    "pikeSquare",
    "pikeSquare",
    "standard",
  ]);
  expect([seenAfter(4, []).enemy.tactic, seenAfter(4).enemy.boon]).toEqual(["standard", null]);
  expect(seenAfter(6).words).toContain("The tactic of pikes is Pike Square.");
});

test("no modifier or cause of an attack names a sealed tactic or boon", () => {
  expect(seenAfter(11, ["blue"]).words).toMatch(/Pike Square.*Daring Maneuvers.*Pike Square/s);
  expect(seenAfter(11).words).not.toMatch(/Pike Square|Daring/);
});

test("a player's own orders are open in their view exactly when they are open in truth", () => {
  const property = fc.property(anyCelesiaBattle, fc.integer(), (json, seed) => {
    const { ruleset, start } = readBattle(json);
    for (const { before } of randomPlay(ruleset, start, seed, 40)) {
      const view = ruleset.view(before, viewer(["red"], true));
      const own = [
        armyRef("red"),
        ...piecesOf(before)
          .filter(({ piece }) => piece.army === "red")
          .map(({ ref }) => ref),
      ];
      const offers = own.flatMap((ref) => offersFor(ruleset, view.state, ref));
      expect(offers.filter(({ order, refusal }) => !refusal !== !refusalOf(ruleset, before, order))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 25 });
});

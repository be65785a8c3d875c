import { expect, test } from "vitest";
import { armyRef, unitRef } from "../../../src/engine/phrase.ts";
import mirror from "../../cases/mirror-celesia.json";
import { commanded } from "../../support/commanding.ts";

const initiative = { order: "initiative", dice: [15, 9] };
const strategies = ["blue", "red"].map((army) => ({ order: "strategy", army, strategy: "standard" }));

function next(log, army, pieces?) {
  const { commander, state } = commanded({ ...mirror, log });
  return commander.next(state, { army, pieces })?.order;
}

test("it makes its sealed choices, then stops, and leaves the unsealing to the GM", () => {
  const log = [];
  for (let order = next(log, "red"); order; order = next(log, "red")) log.push(order);
  expect(new Set(log.map(({ order }) => order))).toEqual(new Set(["boon", "tactic"]));
  const { commander, state } = commanded({ ...mirror, log });
  expect(commander.proceed(state)).toEqual({ order: "initiative" });
});

test.each([
  [7, "relentlessBrutality"],
  [1, undefined],
])("it gives up defense for attack only where a unit can take a blow: leadership %i", (leadership, tactic) => {
  const json = structuredClone(mirror);
  json.setup.armies[0].characters[0] = { id: "red-leader-1", leadership, boons: [] };
  const { commander, state } = commanded(json);
  expect(commander.next(state, { army: "red", pieces: [unitRef("red-unit-1")] })?.order.tactic).toBe(tactic);
});

test("it gives a strategy only in its turn, and only where it commands the army", () => {
  expect(next([initiative], "red")).toBeUndefined();
  expect(next([initiative], "blue", [unitRef("blue-unit-1")])).toBeUndefined();
  expect(next([initiative], "blue", [armyRef("blue")])).toMatchObject({ order: "strategy", army: "blue" });
});

test("it spends an edge before the first turn, unless it commands only units", () => {
  const log = [initiative, ...strategies];
  expect(next(log, "red")).toMatchObject({ order: "tactic", edge: true });
  expect(next(log, "red", [unitRef("red-unit-2")])).toMatchObject({ order: "advance", unit: "red-unit-2" });
});

test("it waits while it is the enemy's pick or another unit's turn, and nothing moves the battle on", () => {
  const log = [initiative, ...strategies, { order: "advance", unit: "red-unit-1", to: ["center", 4] }];
  expect([next(log, "blue"), next(log, "red", [unitRef("red-unit-2")])]).toEqual([undefined, undefined]);
  expect(next(log, "red").unit).toBe("red-unit-1");
  const { commander, state } = commanded({ ...mirror, log });
  expect(commander.proceed(state)).toBeUndefined();
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { crusade } from "../../src/rules/crusade/index.ts";
import { battle, expectMorale, rally } from "../support/rallying.ts";
import { seated } from "../support/simulated-table.ts";

test("a damaged entry opens the battle up to it, and is never written over", async () => {
  const { table, gm, ann } = await seated(battle);
  for (const unit of ["guard", "guard", "foot"]) await rally(gm, unit);
  await table.tamper({ entries: { [table.battle.log.played[3].key]: "{ torn" } });
  const before = table.battle.record;
  for (const seat of [gm, ann]) {
    seat.reload();
    expect(seat.header).toContain("after its first 3 orders");
    expect(await rally(seat)).toContain("is damaged");
  }
  expectMorale([gm, ann], 12);
  expect(table.battle.record).toBe(before);
});

const PARTS = ["cues", "queue", "receipt", "declarations", "handed"];

test.each(PARTS.flatMap((part) => ["{ torn", "[7]", ""].map((json) => [part, json])))(
  "with %s damaged to '%s' the GM is told, the battle plays on, and the warning then goes",
  async (part, json) => {
    const { table, gm, ann } = await seated(battle);
    await table.tamper({ [part]: json });
    expect([gm.status.warning, ann.status.warning]).toEqual([expect.stringContaining("damaged"), undefined]);
    expect(await rally(ann)).toBeUndefined();
    expect(gm.status.warning).toBeUndefined();
    await gm.undo();
    await gm.redo();
    expectMorale([gm, ann], 12);
  },
);

test("an order that is just an undo away is reached though the cues are damaged", async () => {
  const { table, gm } = await seated(battle);
  await table.tamper({ cues: "{ torn" });
  await gm.undo();
  expectMorale([gm], 10, 20);
});

test("a battle that is full takes no more orders, but can be ended", async () => {
  const log = Array.from({ length: LIMITS.orders }, () => ({ order: "adjust", unit: "guard", note: "Rain" }));
  const { table, gm, ann } = await seated({ ...battle, log });
  expect(await ann.give({ order: "move", unit: "guard", to: "left" })).toMatch(/10,?000/);
  expect(await gm.give({ order: "end", winner: "red" })).toBeUndefined();
  expect(table.battle.state.winner).toBe("red");
});

const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom("constructor", "__proto__", "guard", "red", "start", "left", -1, []),
);
const fields = (names) => fc.dictionary(fc.constantFrom(...names.split(" ")), value);
const KINDS = "give sweep jump amend roll answer declare hand pick playPiece resolve reorder delegate constructor";
const action = fc
  .tuple(
    fc.constantFrom(...KINDS.split(" ")),
    fields("job to orders place piece user ids entry dice choices id by armies"),
    fields("unit target to character army dice units terrain"),
    fc.constantFrom(...Object.keys(crusade.rules).filter((name) => name !== "end"), "toString"),
  )
  .map(([kind, more, rest, order]) => ({ kind, order: { ...rest, order }, ...more }));
const type = fc.constantFrom("request", "reply", "notice", "digest", "ping", "pong", "compare");
const junk = fc.oneof(value, fc.record({ type, request: value, id: value, reply: value, battle: value }));

test("damaged messages get a refusal or are passed over, and never crash the writer", async () => {
  const { table, gm, ann, assistant } = await seated(battle, { users: ["gm", "assistant", "ann"] });
  for (const seat of [ann, assistant]) {
    for (const message of fc.sample(junk, { numRuns: 200, seed: 2 })) seat.tab.emit(message);
    const keys = [];
    for (const one of fc.sample(fc.oneof({ arbitrary: action, weight: 5 }, value), { numRuns: 400, seed: 1 })) {
      const answer = seat.start(one);
      await table.pass(100);
      keys.push((await answer).refusal?.key);
    }
    expect(keys.filter((key) => key === "error.unexpected" || key === "authority.tooFast")).toEqual([]);
    expect(keys.filter(Boolean).length).toBeGreaterThan(350);
  }
  await ann.does({ kind: "give", order: { order: "move", unit: "guard", to: "right" } });
  expect(gm.piece("Guard").zone).toBe("right");
});

test("a head that a race has left off the tip's line is no damage", async () => {
  const { table, gm, ann } = await seated(battle);
  await rally(gm);
  const { head } = table.battle.log;
  await gm.does({ kind: "jump", to: table.battle.log.undoKey });
  await rally(gm, "foot");
  await table.tamper({ head });
  expect(await rally(ann)).toBeUndefined();
  expectMorale([gm, ann], 14, 10);
});

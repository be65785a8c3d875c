import { describe, expect, test } from "vitest";
import { battle, expectMorale, rally, rallying } from "../support/rallying.ts";
import { seated } from "../support/simulated-table.ts";

const EVERYONE = { users: ["gm", "assistant", "ann", "bo"] };

test.each(["assistant", "gm"])("with a second tab of %s, orders from all sides are each applied once", async (user) => {
  const { table, gm, ann, bo } = await seated(battle);
  const second = await table.sit(user);
  expect(await Promise.all([rally(ann), rally(bo, "foot")])).toEqual([undefined, undefined]);
  expectMorale([gm, second, ann, bo], 12, 12);
  expect(await Promise.all([rally(gm), rally(second, "foot")])).toEqual([undefined, undefined]);
  expectMorale([gm, second, ann, bo], 14, 14);
  expect(second.cards).toHaveLength(4);
});

test("play goes on as the GMs' tabs leave one by one", async () => {
  const { table, gm, assistant, ann } = await seated(battle, EVERYONE);
  for (const leaving of [await table.sit("gm"), gm]) {
    leaving.close();
    expect(await rally(ann)).toBeUndefined();
  }
  expect(assistant.cards).toEqual([expect.stringContaining("10 → 12"), expect.stringContaining("12 → 14")]);
});

test("when three tabs take over from a closed one at once, only one of them carries the order out", async () => {
  const { table, gm, assistant, ann } = await seated(battle, EVERYONE);
  const [second, last] = [await table.sit("gm"), await table.sit("gm")];
  expect(await rally(last, "foot")).toBeUndefined();
  const { writer } = table.battle.record;
  last.reload();
  await table.settle();
  expect(table.battle.record.writer).not.toBe(writer);
  last.close();
  expect(await rally(ann)).toBeUndefined();
  expectMorale([gm, second, assistant, ann], 12, 12);
  expect(Object.keys(table.battle.record.entries)).toHaveLength(4);
});

test("when two writers race, the order that loses is named to its sender", async () => {
  const { table, gm, assistant, ann } = await seated(battle, EVERYONE);
  gm.spoil("hold", "write");
  const slow = ann.start(rallying());
  await gm.untilHeld();
  // The GM's tab seems dead to the assistant, who takes over.
  gm.spoil("lose", "request", "in");
  ann.spoil("hold", "claim", "in");
  const quick = assistant.start(rallying("foot"));
  await table.clock.run(() => assistant.pending.length === 0);
  gm.letThrough();
  await table.settle();
  expect(await Promise.all([slow, quick])).toEqual([{}, {}]);
  expect(assistant.told).toEqual([expect.stringContaining("does not stand. Raise Spirits")]);
  expectMorale([gm, assistant, ann], 12, 10);
});

describe.each([
  ["before", "write"],
  ["after", "card"],
])("just %s the write", (_moment, frame) => {
  test.each(["reload", "close"])("the acting GM's %s costs the order neither its effect nor its card", async (fate) => {
    const { table, gm, ann } = await seated(battle);
    const other = fate === "close" ? await table.sit("assistant") : gm;
    gm.spoil("hold", frame);
    const answer = ann.start(rallying());
    await gm.untilHeld();
    gm[fate]();
    await table.settle();
    expect(await answer).toEqual({});
    expectMorale([other, ann], 12);
    expect(ann.cards).toEqual([expect.stringContaining("10 → 12")]);
  });
});

test("when the only GM leaves in mid-order, the player is told", async () => {
  const { table, gm, ann } = await seated(battle);
  gm.spoil("hold", "write");
  const answer = ann.start(rallying());
  await gm.untilHeld();
  gm.close();
  await table.settle();
  expect(ann.seen.say((await answer).refusal)).toContain("did not answer");
  expectMorale([ann], 10);
});

test("a message that comes twice, late or never costs no order and doubles none", async () => {
  const { table, gm, ann, bo } = await seated(battle);
  ann.spoil("twice", "request");
  expect(await rally(ann)).toBeUndefined();
  gm.spoil("lose", "received");
  gm.spoil("lose", "reply");
  expect(await rally(ann)).toBeUndefined();
  ann.spoil("hold", "request");
  expect(await rally(ann)).toBeUndefined();
  expectMorale([gm, ann, bo], 16);

  // The first copy arrives after its order has been undone and written over, at a writer who never saw it.
  await gm.undo();
  await rally(gm, "foot");
  gm.reload();
  await table.settle();
  ann.letThrough();
  expect(await rally(bo, "foot")).toBeUndefined();
  expectMorale([gm, ann, bo], 14, 14);
});

test("a tab that has missed an order writes nothing until it is reloaded", async () => {
  const { table, gm, assistant, ann } = await seated(battle, EVERYONE);
  gm.cutOff();
  expect(await rally(ann)).toBeUndefined();
  gm.reconnect();
  expect(await rally(ann)).toBeUndefined();
  expect(await rally(gm, "foot")).toContain("Reload it");
  expect(gm.header).toMatch(/connection to the server was lost.*Reload$/);
  gm.reload();
  await table.settle();
  expectMorale([gm, assistant, ann], 14);
});

test("a writer that drops in mid-write and has missed nothing plays on", async () => {
  const { table, gm, ann } = await seated(battle);
  gm.spoil("hold", "write");
  const answer = gm.start(rallying());
  await gm.untilHeld();
  gm.cutOff();
  expect((await answer).refusal.key).toBe("connection.dropped");
  gm.reconnect();
  await table.settle();
  expect(gm.status.trouble).toBeUndefined();
  expect(await rally(ann)).toBeUndefined();
  expectMorale([gm, ann], 12);
});

test("a rejected write is reported and changes nothing, and a card that fails or is deleted costs no order", async () => {
  const { table, gm, ann } = await seated(battle);
  gm.spoil("reject", "write");
  expect(await rally(ann)).toBe("The server turned it down.");
  expectMorale([gm, ann], 10);

  gm.spoil("reject", "card");
  expect(await rally(ann)).toBeUndefined();
  expect(gm.told).toEqual([expect.stringContaining("The order stands, but its chat card")]);
  expect(await rally(ann)).toBeUndefined();
  await table.deleteMessage(table.messages[0].id);
  gm.reload();
  await table.settle();
  expect(ann.cards).toEqual([]);
  expectMorale([gm, ann], 14);
});

test("when the server stops, what was answered is kept and what was not is reported", async () => {
  const { table, gm, ann } = await seated(battle, { users: ["gm", "ann"] });
  await rally(ann);
  gm.spoil("hold", "write");
  const answer = ann.start(rallying());
  await gm.untilHeld();
  for (const seat of [gm, ann]) seat.cutOff();
  expect((await answer).refusal.key).toBe("connection.dropped");
  for (const seat of [gm, ann]) {
    expect(seat.status.trouble.mayReload).toBe(true);
    seat.reload();
  }
  await table.settle();
  expect(await rally(ann)).toBeUndefined();
  expectMorale([gm, ann], 14);
});

test("a GM who reloads while applying the aftermath finishes it from another seat", async () => {
  const { table, gm, assistant } = await seated(battle, EVERYONE);
  await gm.give({ order: "end", winner: "red" });
  const applying = (value) => ({
    kind: "applyAftermath",
    carried: ["guard", "foot"].map((id) => ({ piece: { kind: "unit", id }, field: "soldiers", value })),
  });
  gm.spoil("late", "actor");
  gm.spoil("hold", "actor");
  void gm.start(applying(49));
  await gm.untilHeld();
  gm.reload();
  await assistant.does(applying(48));
  expect([table.server.world.actors, table.battle.receipt.finished]).toEqual([{ guard: 49, foot: 49 }, true]);
  expect(await gm.ask(applying(48))).toContain("applied");
});

test("a late copy of a refused request is not carried out by the next writer", async () => {
  const { table, gm, assistant, ann } = await seated(battle, EVERYONE);
  gm.spoil("reject", "write");
  assistant.spoil("hold", "request", "in");
  expect(await rally(ann)).toBe("The server turned it down.");
  gm.close();
  await table.settle();
  assistant.letThrough();
  await table.settle();
  expectMorale([assistant, ann], 10);
});

test("an order that the queue refused is not taken for done when the reply is lost", async () => {
  const { gm, ann } = await seated(battle, { opening: true });
  gm.spoil("lose", "received");
  gm.spoil("lose", "reply");
  expect(await ann.give({ order: "charge", unit: "guard", target: "foot" })).toContain("rolled or skipped first");
});

test("a GM whose claim is turned down is not told that an order failed which has been stored", async () => {
  const { gm, assistant } = await seated(battle, EVERYONE);
  assistant.spoil("stall", "received", "in");
  assistant.spoil("reject", "claim");
  expect(await rally(assistant)).toBeUndefined();
  expectMorale([gm, assistant], 12);
});

test("a tab's orders keep their order when the first has to be sent again", async () => {
  const { table, ann } = await seated(battle);
  ann.spoil("lose", "request");
  await Promise.all([rally(ann), ann.give({ order: "lead", unit: "guard", fromFront: true })]);
  expect(table.battle.log.played.slice(-2).map(({ order }) => order.order)).toEqual(["raiseSpirits", "lead"]);
});

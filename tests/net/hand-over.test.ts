// Whatever a writer leaves undone, the next one does.
import { expect, test } from "vitest";
import { battleFile, seated, troops } from "../support/simulated-table.ts";

const battle = battleFile([troops("Guard", { owner: "ann" })], [troops("Foot", { owner: "bo" }), troops("Mob")]);
const chatRolls = { settings: { acceptChatRolls: true } };
const charged = [expect.stringMatching(/^Guard charged Mob.*8 → 4/)];
const isWriter = (seat) => seat.tab.station.claim.isWriter(seat.battle);

async function awaitingAnn(options = chatRolls) {
  const seats = await seated(battle, options);
  await seats.ann.order("Guard", "Charge", "Mob");
  seats.table.loadDice(5);
  return seats;
}

test("after a GM's second tab is closed, the first hears a roll in chat", async () => {
  const { table, ann } = await awaitingAnn();
  (await table.sit("gm")).close();
  await ann.type("1d10", 9);
  expect(ann.cards).toEqual(charged);
});

test("after a GM's second tab is closed, a change of setting finds the first in charge", async () => {
  const { table, gm } = await seated(battle);
  (await table.sit("gm")).close();
  await table.set("hideEnemyNames");
  expect(isWriter(gm)).toBe(true);
});

test("two tabs that are both open do not take the battle from each other", async () => {
  const { table, ann } = await seated(battle);
  await table.sit("gm");
  const { writer } = table.battle.record;
  await ann.order("Guard", "Move", "Left wing");
  expect(table.battle.record.writer).toBe(writer);
});

test("a roll that is typed while the GM reloads counts when they are back, and only once", async () => {
  const { table, gm, ann } = await awaitingAnn();
  gm.close();
  await ann.type("1d10", 9);
  await ann.type("1d10", 10);
  gm.reload();
  await table.settle();
  expect(ann.cards).toEqual(charged);
  await gm.undo();
  await ann.order("Guard", "Charge", "Mob");
  gm.reload();
  await table.settle();
  expect(gm.header).toContain("Waiting for Ann");
});

test("a roll still counts through a reload when the chat log was cleared after the die was asked for", async () => {
  const { table, gm, ann, bo } = await seated(battle, chatRolls);
  await bo.type("1d20", 3);
  await ann.order("Guard", "Charge", "Mob");
  await table.deleteMessage(table.messages[0].id);
  table.loadDice(5);
  gm.close();
  await ann.type("1d10", 9);
  gm.reload();
  await table.settle();
  expect(ann.cards).toEqual(charged);
});

test("a roll whose write is turned down is not tried without end, and the player can roll again", async () => {
  const { table, gm, ann } = await awaitingAnn();
  table.loadDice(5, 5);
  gm.spoil("reject", "write");
  await ann.type("1d10", 9);
  expect(gm.told).toEqual(["The server turned it down."]);
  await ann.type("1d10", 9);
  expect(ann.cards).toEqual(charged);
});

test("a deposed writer's late write does not queue again an order that was played meanwhile", async () => {
  const { table, ann, bo } = await awaitingAnn();
  const [charge] = table.battle.queue;
  await bo.order("Foot", "Move", "Left wing");
  const { queue } = table.battle.record;
  await table.tamper({ queue: JSON.stringify([charge]) });
  table.loadDice(9, 5);
  await ann.roll();

  await table.tamper({ queue });
  expect(table.battle.log.played.filter(({ batch }) => batch === charge.batch)).toHaveLength(1);
  expect([table.battle.record.queue, bo.piece("Foot").zone, ann.told]).toEqual(["[]", "left", []]);
});

test("an order whose entry a deposed writer's late write displaces waits again, if that writer had it waiting", async () => {
  const { table, ann } = await awaitingAnn();
  const { queue, head, tip } = table.battle.record;
  table.loadDice(9, 5);
  await ann.roll();

  await table.tamper({ queue, head, tip });
  expect(table.battle.queue).toMatchObject([{ order: { order: "charge" } }]);
});

test("a deposed writer's late write does not bring back an order that was cancelled meanwhile", async () => {
  const { table, gm, ann, bo } = await awaitingAnn();
  await bo.order("Foot", "Move", "Left wing");
  const { queue } = table.battle.record;
  await gm.does({ kind: "cancel", job: table.battle.queue[0].id });

  await table.tamper({ queue });
  expect([table.battle.record.queue, table.battle.log.played.length]).toEqual(["[]", 1]);
  expect(ann.cards).toEqual([expect.stringContaining("Foot")]);
});

test("a deposed writer's late write lists no declaration that was withdrawn or resolved meanwhile", async () => {
  const { table, gm, ann } = await seated(battle, { settings: { declareFirst: true } });
  for (const unit of ["guard", "foot", "mob"])
    await gm.does({ kind: "declare", order: { order: "move", unit, to: "left" } });
  const { declarations } = table.battle.record;
  const [guard, foot, mob] = table.battle.declarations;
  await gm.does({ kind: "withdraw", id: guard.id });
  await gm.does({ kind: "resolve", ids: [foot.id] });

  await table.tamper({ declarations });
  ann.reload();
  await table.settle();
  expect([gm.battle.declarations, ann.battle.declarations]).toEqual([[mob], [mob]]);
});

test("a prompt that another tab took away comes back, and one that a GM deleted does not", async () => {
  const { table, gm, assistant, ann } = await awaitingAnn({ ...chatRolls, users: ["gm", "assistant", "ann"] });
  gm.close();
  await table.settle();
  gm.reload();
  await table.settle();
  expect(isWriter(assistant)).toBe(true);
  await table.set("activeBattle", "");
  expect(ann.cards).toEqual([]);
  await table.set("activeBattle", "battle");
  expect(ann.cards).toEqual([expect.stringContaining("Roll d10")]);
  await table.deleteMessage(table.messages[0].id);
  expect(ann.cards).toEqual([]);
});

test("a prompt that a deposed writer posts after its order was cancelled is taken away", async () => {
  const { table, gm, ann } = await seated(battle, chatRolls);
  gm.spoil("hold", "card");
  void ann.start({ kind: "give", order: { order: "charge", unit: "guard", target: "mob" } });
  await gm.untilHeld();
  const second = await table.sit("gm");
  await second.does({ kind: "cancel", job: table.battle.queue[0].id });
  gm.letThrough();
  await table.settle();
  expect(ann.cards).toEqual([]);
});

test("a tab that has missed only a prompt must reload", async () => {
  const { table, gm, ann, bo } = await seated(battle, chatRolls);
  gm.spoil("hold", "card");
  void ann.start({ kind: "give", order: { order: "charge", unit: "guard", target: "mob" } });
  await gm.untilHeld();
  await table.pass(50);
  bo.cutOff();
  gm.letThrough();
  await table.settle();
  bo.reconnect();
  await table.settle();
  expect(bo.status.trouble).toMatchObject({ mayReload: true });
});

test("a GM who reloads between the write and the card posts the card, and takes the prompt away", async () => {
  const { table, gm, ann } = await awaitingAnn();
  expect(ann.cards).toEqual([expect.stringContaining("Roll d10")]);
  table.loadDice(9, 5);
  gm.spoil("hold", "card");
  void ann.start({ kind: "roll", job: ann.status.prompt.job, place: 0 });
  await gm.untilHeld();
  gm.reload();
  await table.settle();
  expect(ann.cards).toEqual(charged);
});

test("a GM who reloads before the prompt is posted posts it", async () => {
  const { table, gm, ann } = await seated(battle, chatRolls);
  gm.spoil("hold", "card");
  void ann.start({ kind: "give", order: { order: "charge", unit: "guard", target: "mob" } });
  await gm.untilHeld();
  gm.reload();
  await table.settle();
  expect(ann.cards).toEqual([expect.stringContaining("Roll d10")]);
});

test("an order shows as pending at once, and a closed tab holds it up for less than three seconds", async () => {
  const { table, ann } = await seated(battle);
  (await table.sit("gm")).close();
  void ann.start({ kind: "give", order: { order: "move", unit: "guard", to: "left" } });
  expect(ann.pending).toEqual(["Sending… Move: Guard to Left wing"]);
  await table.pass(2999);
  expect([ann.pending, ann.piece("Guard").zone]).toEqual([[], "left"]);
});

test("a player is told when the GM leaves, and when their own connection is lost", async () => {
  const { table, gm, ann } = await seated(battle);
  gm.close();
  await table.settle();
  expect(ann.status.warning).toContain("No GM is connected");
  ann.cutOff();
  expect(ann.status).toMatchObject({ warning: undefined, trouble: { mayReload: true } });
});

test("a prompt cannot be answered once another battle is on the table, and comes back with its own", async () => {
  const { table, gm, ann } = await awaitingAnn();
  const [earlier, roll] = [ann.battle, { kind: "roll", job: ann.status.prompt.job, place: 0 }];
  table.addBattle("other", battle);
  await table.set("activeBattle", "other");
  expect(ann.cards).toEqual([]);
  for (const seat of [ann, gm]) expect(await seat.ask(roll, earlier)).toBe("That battle is no longer on the table.");
  await ann.type("1d10", 10);
  await table.set("activeBattle", "battle");
  expect(ann.cards).toEqual([expect.stringContaining("Roll d10")]);
});

test("a prompt leaves the chat log when the table is cleared", async () => {
  const { table } = await awaitingAnn();
  await table.set("activeBattle", "");
  expect(table.messages).toEqual([]);
});

test("the commander plays on under the next writer", async () => {
  const { table, gm, assistant } = await seated(battle, { users: ["gm", "assistant"] });
  gm.spoil("late", "write");
  gm.spoil("hold", "write");
  void gm.start({ kind: "delegate", armies: ["blue"] });
  await gm.untilHeld();
  gm.close();
  await table.settle();
  expect(assistant.cards).toEqual([expect.stringContaining("Mob against Guard")]);
});

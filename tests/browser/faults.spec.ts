import { CARD, cutOff, JOURNAL_WRITE, letThrough, reconnect, REQUEST, spoil, untilHeld } from "./support/network.js";
import { button, expect, test } from "./support/table.ts";
import { battleFile, person, troops } from "./support/worlds.ts";

// Raising spirits can be repeated and gives 2 each time, so the Morale shows how often an order was applied.
const army = (unit, leader, owner) => ({
  characters: [person(leader, { owner, mentalStress: 18, fatePoints: 9 })],
  units: [troops(unit, { soldiers: 50, commander: leader.toLowerCase(), linked: {} })],
});
const log = ["guard", "foot"].map((unit) => ({ order: "adjust", unit, morale: -10 }));
const battle = battleFile(army("Guard", "Ada", "ann"), army("Foot", "Ben", "bo"), { log });

async function seated(table, users, more = {}) {
  const sit = await table({ battle, faults: true, ...more });
  const seats = [];
  for (const user of users) seats.push(await sit(user));
  await expect.poll(async () => (await seats.at(-1).record()).writer).not.toBeNull();
  return Object.assign(seats, { sit });
}

/** Gives the refusal, if there is one. */
const rally = ({ page }, unit = "guard") =>
  page.evaluate(
    (id) =>
      game.modules
        .get("battleline")
        .api.giveOrder({ order: "raiseSpirits", unit: id })
        .catch(({ message }) => message),
    unit,
  );

async function allShow(seats, guard, foot = 10) {
  for (const seat of seats) {
    await expect(seat.morale("Guard")).toHaveText(`Morale ${guard}/20`);
    await expect(seat.morale("Foot")).toHaveText(`Morale ${foot}/20`);
  }
  const states = await Promise.all(seats.map((seat) => seat.api("getState")));
  expect(states).toEqual(seats.map(() => states[0]));
}

for (const [who, other] of [
  ["two GMs", "assistant"],
  ["two tabs of one GM", "gm"],
]) {
  test(`with ${who}, orders from all sides at the same moment are each applied once`, async ({ table }) => {
    const seats = await seated(table, ["gm", other, "ann", "bo"]);
    const [first, second, ann, bo] = seats;
    expect(await Promise.all([rally(ann), rally(bo, "foot")])).toEqual([undefined, undefined]);
    await allShow(seats, 12, 12);
    expect(await Promise.all([rally(first), rally(second, "foot")])).toEqual([undefined, undefined]);
    await allShow(seats, 14, 14);
  });
}

test("when three tabs take over from a closed one at once, only one of them carries the order out", async ({
  table,
}) => {
  const seats = await seated(table, ["gm", "gm", "assistant", "ann"]);
  const last = await seats.sit("gm");
  const { writer } = await seats[0].record();
  expect(await rally(last, "foot")).toBeUndefined();
  await last.reload();
  await expect.poll(async () => (await last.record()).writer).not.toBe(writer);
  await last.page.close();
  expect(await rally(seats[3])).toBeUndefined();
  await allShow(seats, 12, 12);
  expect(Object.keys((await seats[0].record()).entries)).toHaveLength(log.length + 2);
});

test("when two writers race, the order that loses is named to its sender", async ({ table }) => {
  const seats = await seated(table, ["gm", "assistant", "ann"]);
  const [gm, assistant, ann] = seats;
  await spoil(gm, "hold", JOURNAL_WRITE);
  const slow = rally(ann);
  await untilHeld(gm);
  // The GM's tab seems dead to the assistant, who takes over.
  await spoil(gm, "lose", REQUEST, "in");
  await spoil(ann, "hold", ['"writer"'], "in");
  expect(await rally(assistant, "foot")).toBeUndefined();
  await letThrough(gm);
  expect(await slow).toBeUndefined();
  await expect(assistant.notifications).toContainText("does not stand. Raise Spirits");
  await letThrough(ann);
  await allShow(seats, 12, 10);
});

for (const [moment, frame] of Object.entries({ before: JOURNAL_WRITE, after: CARD })) {
  for (const [fate, befall] of Object.entries({ reloads: (gm) => gm.reload(), leaves: (gm) => gm.page.close() })) {
    test(`the acting GM ${fate} just ${moment} the write, and the order is applied once`, async ({ table }) => {
      const [gm, ...rest] = await seated(table, fate === "leaves" ? ["gm", "assistant", "ann"] : ["gm", "ann"]);
      await spoil(gm, "hold", frame, "out");
      const answer = rally(rest.at(-1));
      await untilHeld(gm);
      await befall(gm);
      expect(await answer).toBeUndefined();
      await allShow(fate === "leaves" ? rest : [gm, ...rest], 12);
    });
  }
}

test("when the only GM leaves in mid-order, the player is told", async ({ table }) => {
  const [gm, ann] = await seated(table, ["gm", "ann"]);
  await spoil(gm, "hold", JOURNAL_WRITE);
  const answer = rally(ann);
  await untilHeld(gm);
  await gm.page.close();
  expect(await answer).toContain("did not answer");
  await allShow([ann], 10);
});

test("a message that comes twice, late or never costs no order and doubles none", async ({ table }) => {
  const seats = await seated(table, ["gm", "ann", "bo"]);
  const [gm, ann] = seats;
  await spoil(ann, "twice", REQUEST);
  expect(await rally(ann)).toBeUndefined();
  await spoil(gm, "lose", ['"type":"received"']);
  await spoil(gm, "lose", ['"type":"reply"']);
  expect(await rally(ann)).toBeUndefined();
  await spoil(ann, "hold", REQUEST);
  expect(await rally(ann)).toBeUndefined();
  await allShow(seats, 16);

  // The first copy arrives after its order has been undone and written over, at a writer who never saw it.
  await gm.api("undo");
  await rally(gm, "foot");
  await gm.reload();
  await letThrough(ann);
  expect(await rally(seats[2], "foot")).toBeUndefined();
  await allShow(seats, 14, 14);
});

test("a client that has missed an order writes nothing until it is reloaded", async ({ table }) => {
  const seats = await seated(table, ["gm", "assistant", "ann"]);
  const [gm, , ann] = seats;
  await cutOff(gm);
  expect(await rally(ann)).toBeUndefined();
  await reconnect(gm);
  expect(await rally(ann)).toBeUndefined();
  expect(await rally(gm, "foot")).toContain("Reload it");
  await Promise.all([gm.page.waitForEvent("load"), button(gm.tracker, "Reload").click()]);
  await gm.ready();
  await allShow(seats, 14);
});

test("a writer that drops in mid-write and has missed nothing plays on", async ({ table }) => {
  const seats = await seated(table, ["gm", "ann"]);
  const [gm, ann] = seats;
  await spoil(gm, "hold", JOURNAL_WRITE);
  const answer = rally(gm);
  await untilHeld(gm);
  await cutOff(gm);
  expect(await answer).toContain("connection was lost");
  await reconnect(gm);
  await expect(button(gm.tracker, "Reload")).toHaveCount(0);
  expect(await rally(ann)).toBeUndefined();
  await allShow(seats, 12);
});

test("a rejected write is reported and changes nothing, and a card that fails or is deleted costs no order", async ({
  table,
}) => {
  const seats = await seated(table, ["gm", "ann"]);
  const [gm, ann] = seats;
  await spoil(gm, "reject", JOURNAL_WRITE);
  expect(await rally(ann)).toContain("does not exist");
  await allShow(seats, 10);

  await spoil(gm, "reject", CARD);
  expect(await rally(ann)).toBeUndefined();
  await expect(gm.notifications).toContainText("The order stands, but its chat card");
  expect(await rally(ann)).toBeUndefined();
  await gm.page.evaluate(() => game.messages.contents[0].delete());
  await expect(ann.cards).toHaveCount(0);
  await allShow(seats, 14);
});

test("a GM who reloads while applying the aftermath finishes it from another seat, once", async ({ table }) => {
  const [gm, assistant] = await seated(table, ["gm", "assistant"]);
  await gm.api("giveOrder", { order: "end", winner: "red" });
  await spoil(gm, "hold", ['"modify"', '"_id":"foot"']);
  await button(gm.next, "Aftermath").click();
  await button(gm.aftermath, "Apply to actors").click();
  await button(gm.form, "Apply").click();
  await untilHeld(gm);
  await gm.reload();
  await button(assistant.next, "Aftermath").click();
  await button(assistant.aftermath, "Finish applying").click();
  await expect(assistant.aftermath.getByRole("status")).toContainText("has been applied");
  for (const seat of [gm, assistant])
    expect([await seat.actorData("Guard", "system.soldiers"), await seat.actorData("Foot", "system.soldiers")]).toEqual(
      [49, 49],
    );
});

test("when the server is killed, what was answered is kept and what was not is reported", async ({ table }) => {
  const seats = await seated(table, ["gm", "ann"]);
  const [gm, ann] = seats;
  expect(await rally(ann)).toBeUndefined();
  await spoil(gm, "hold", JOURNAL_WRITE);
  const answer = rally(ann);
  await untilHeld(gm);
  await seats.sit.server.kill();
  expect(await answer).toContain("connection was lost");
  await seats.sit.server.revive();
  for (const seat of seats) {
    await expect(button(seat.tracker, "Reload")).toBeVisible();
    await seat.reload();
  }
  expect(await rally(ann)).toBeUndefined();
  await allShow(seats, 14);
});

test("a damaged entry opens the battle up to it, is never written over, and a copy plays on", async ({ table }) => {
  const seats = await seated(table, ["gm", "ann"]);
  const [gm, ann] = seats;
  for (const unit of ["guard", "guard", "foot"]) await rally(gm, unit);
  await gm.page.evaluate(() => {
    const { entries } = game.journal.get("battle").flags.battleline;
    return game.journal.get("battle").update({ [`flags.battleline.entries.${Object.keys(entries)[3]}`]: "{ torn" });
  });
  const before = await gm.record();
  for (const seat of seats) {
    await seat.reload();
    await expect(seat.tracker.getByRole("alert")).toContainText("after its first 3 orders");
    expect(await rally(seat)).toContain("is damaged");
  }
  await allShow(seats, 12);
  expect(await gm.record()).toEqual(before);

  await button(gm.tracker, "Battles").click();
  await button(gm.list, "Copy").click();
  await button(gm.list.getByRole("listitem").filter({ hasText: "(copy)" }), "Open").click();
  await expect(ann.tracker.getByRole("alert")).toHaveCount(0);
  expect(await rally(ann)).toBeUndefined();
  await allShow(seats, 14);
});

test("a flood is refused past 20 requests a second, and holds nobody else up", async ({ table }) => {
  const seats = await seated(table, ["gm", "ann", "bo"]);
  const [gm, ann, bo] = seats;
  // The writer's clock stands still, so that all of them arrive in one second however slow the machine is.
  await gm.page.evaluate(() => (performance.now = () => 1));
  const refusals = await Promise.all(Array.from({ length: 25 }, () => ann.request({ kind: "skipOpening" })));
  expect(refusals.filter((key) => key === "authority.tooFast")).toHaveLength(5);
  expect(await rally(bo, "foot")).toBeUndefined();
  await allShow(seats, 10, 12);
});

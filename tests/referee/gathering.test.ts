import { describe, expect, test } from "vitest";
import { fight } from "../../src/engine/fight.ts";
import { entriesOn } from "../../src/referee/card-flags.ts";
import mirror from "../cases/mirror-celesia.json";
import { celesiaFile, toAction } from "../support/celesia-battles.ts";
import { commanderFor } from "../support/commanders.ts";
import { battleFile, seated, troops } from "../support/simulated-table.ts";

const lengths = ({ messages }) => messages.map(({ flags }) => (flags ? entriesOn(flags).length : "chat"));

test("the first round of Celesia's mirror battle, given one order at a time, leaves at most 30 messages", async () => {
  const { table, gm } = await seated(mirror, { users: ["gm"] });
  const { rules, state } = table.battle;
  for (const { step } of fight(commanderFor(rules), state, { seed: 1 })) {
    if (step.round > 1) break;
    table.loadDice(...step.dice);
    await gm.does({ kind: "give", order: step.order });
    if (gm.status.prompt) await gm.does({ kind: "divide", job: gm.status.prompt.job, shares: null });
  }
  const { played } = table.battle.log;
  expect([table.battle.state.round, played.length > 80]).toEqual([2, true]);
  expect(table.messages.length).toBeLessThanOrEqual(30);
  expect(table.messages.flatMap(({ flags }) => entriesOn(flags))).toEqual(played.map(({ key }) => key));
  expect(table.messages.flatMap(({ rolls }) => rolls)).toHaveLength(played.flatMap(({ dice }) => dice).length);
  expect(gm.cards.at(-1)).toMatch(/^Round 1: rout checks /);
});

const toRout = [...toAction(), { order: "done", unit: "a" }, { order: "done", unit: "b" }, { order: "settle" }];
const check = (seat, unit) => seat.does({ kind: "give", order: { order: "rout", unit } });

/** A table at which `a` has made its rout check, and `b` still owes one. */
async function afterOneCheck(options?) {
  const seats = await seated(celesiaFile(toRout), { users: ["gm", "assistant", "ann"], ...options });
  seats.table.loadDice(18, 19, 17);
  await check(seats.gm, "a");
  return seats;
}

describe("a phase's card", () => {
  test("grows with each check and its dice, and an undo strikes out only that check", async () => {
    const { table, gm, ann } = await afterOneCheck();
    await check(gm, "b");
    expect(table.messages.map(({ rolls }) => rolls)).toEqual([["d20: 18", "d20: 19"]]);
    expect(ann.cards).toEqual([expect.stringMatching(/^Round 1: rout checks A held together\..*B held together\./)]);
    await gm.undo();
    expect(ann.cards[0].match(/. held together\. Undone/g)).toEqual(["B held together. Undone"]);
    await check(gm, "b");
    expect(lengths(table)).toEqual([2, 1]);
  });

  test.each([
    ["other chat", ({ ann }) => ann.type("1d6", 3), [1, "chat", 1]],
    ["its deletion", ({ table }) => table.deleteMessage(table.messages[0].id), [1]],
    ["a change of roll mode", ({ gm }) => (gm.audience = { whisper: ["gm"], blind: false }), [1, 1]],
  ])("is not added to after %s", async (_name, between, expected) => {
    const seats = await afterOneCheck();
    await between(seats);
    await check(seats.gm, "b");
    expect(lengths(seats.table)).toEqual(expected);
  });

  test("stays deleted once it has grown, also under the next writer", async () => {
    const { table, gm } = await afterOneCheck();
    await check(gm, "b");
    await table.deleteMessage(table.messages[0].id);
    gm.close();
    await table.settle();
    gm.reload();
    await table.settle();
    expect(table.messages).toEqual([]);
  });

  test.each([
    ["is finished by the next writer", ({ gm }) => gm.close(), [2]],
    [
      "leaves a card of its own if the message has gone",
      ({ table, gm }) => {
        table.server.store({ kind: "removal", id: table.messages[0].id });
        gm.letThrough();
      },
      [1],
    ],
  ])("whose growth is held up %s", async (_name, meanwhile, expected) => {
    const seats = await afterOneCheck();
    const { table, gm } = seats;
    gm.spoil("hold", "card");
    void gm.start({ kind: "give", order: { order: "rout", unit: "b" } });
    await gm.untilHeld();
    meanwhile(seats);
    await table.settle();
    expect(lengths(table)).toEqual(expected);
    expect(entriesOn(table.messages[0].flags).at(-1)).toBe(table.battle.log.head);
  });

  test("gives way to the setting for one card a round", async () => {
    const { table, gm } = await afterOneCheck({ settings: { cardPerRound: true } });
    await check(gm, "b");
    expect(table.messages.map(({ flags }) => flags.kind)).toEqual(["round"]);
  });
});

test("Crusade's moves share a card, and each attack has its own", async () => {
  const { table, gm } = await seated(battleFile([troops("A"), troops("B"), troops("C")], [troops("X")]));
  for (const unit of ["a", "b"]) await gm.does({ kind: "give", order: { order: "move", unit, to: "left" } });
  await gm.order("C", "Charge", "X");
  expect(lengths(table)).toEqual([2, 1]);
});

test("an undone spy's card still tells what it told, and an onlooker's never does", async () => {
  const file = celesiaFile(toAction({}, [20, 2]), {
    a: { owner: "ann" },
    b: { tactics: ["defensiveWall"], tactic: "defensiveWall" },
  });
  const { gm, ann, bo } = await seated(file);
  await gm.does({ kind: "give", order: { order: "spy", target: "b" } });
  await gm.undo();
  expect(ann.cards[0]).toMatch(/^A spy found b in the tactic Defensive Wall\. Undone .* is Defensive Wall\.$/);
  expect(bo.cards[0]).toMatch(/^A spy learned the tactic of b\./);
  expect(bo.cards[0]).not.toMatch(/Unseen|Wall/);
});

test("a card stops growing at 30 orders, so that what an order sends does not grow with the battle", async () => {
  const red = Array.from({ length: 32 }, (_, number) => troops(`U${number}`));
  const { table, gm } = await seated(battleFile(red, [troops("X")]), { users: ["gm"] });
  const sizes = new Set();
  table.server.onStored = ({ later }) => later && sizes.add(JSON.stringify(later).length);
  for (const { id } of red) await gm.does({ kind: "give", order: { order: "move", unit: id, to: "left" } });
  expect(lengths(table)).toEqual([30, 2]);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
});

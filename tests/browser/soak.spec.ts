import fc from "fast-check";
import { SeededDice } from "../../src/engine/dice.ts";
import { Log } from "../../src/engine/log.ts";
import { replay } from "../../src/engine/replay.ts";
import { crusade } from "../../src/rules/crusade/index.ts";
import { CARD, cutOff, JOURNAL_WRITE, reconnect, REQUEST, spoil } from "./support/network.js";
import { expect, test } from "./support/table.ts";
import { battleFile, troops } from "./support/worlds.ts";

const army = (owner) =>
  ["left", "center", "right"].map((section) =>
    troops(`${owner} ${section}`, { owner, section, type: "cavalry", baseMorale: 5000 }),
  );
const battle = battleFile(army("ann"), army("bo"));

const STEPS = 2000;

/** Runs in a page: one of a unit's open orders, or what moves the round on. Gives what came of it. */
async function act({ unit, pick, undo }) {
  const { api } = game.modules.get("battleline");
  try {
    if (undo) return await api[undo]().then(() => "moved");
    const ordersOf = (kind, id) => api.getOrders({ kind, id });
    const open = [...ordersOf("army", "red"), ...ordersOf("unit", unit)];
    const order = open[pick % (open.length || 1)] ?? (game.user.isGM && { order: "endRound" });
    return order ? await api.giveOrder(order).then(() => "given") : "idle";
  } catch ({ message }) {
    return /did not answer|before the answer/.test(message) ? "unsure" : "refused";
  }
}

test("2,000 seeded orders, undos and faults leave every client with one battle, and no order twice", async ({
  table,
}) => {
  test.setTimeout(900_000);
  const sit = await table({ battle, faults: true, settings: { cardPerRound: true } });
  const users = ["gm", "assistant", "ann", "bo"];
  const seats = [];
  for (const user of users) seats.push(await sit(user));
  for (const seat of [seats[1], seats[2], seats[3]]) await seat.closeWindow(seat.tracker);

  const dice = new SeededDice(7);
  const anyOf = (list) => list[dice.roll(list.length) - 1];
  const outcomes = { given: 0, moved: 0, refused: 0, unsure: 0, idle: 0 };
  function start(index, undo) {
    const owner = index < 2 ? anyOf(["ann", "bo"]) : users[index];
    const step = { unit: `${owner}-${anyOf(["left", "center", "right"])}`, pick: dice.roll(100), undo };
    // A page that reloads takes its answer with it.
    const outcome = seats[index].page.evaluate(act, step).catch(() => "unsure");
    return outcome.then((name) => (outcomes[name] += 1));
  }

  const smallFaults = [
    () => spoil(anyOf(seats), anyOf(["twice", "late"]), REQUEST),
    () => spoil(anyOf(seats.slice(0, 2)), "twice", ['"type":"reply"']),
    () => spoil(anyOf(seats.slice(0, 2)), "reject", anyOf([JOURNAL_WRITE, CARD])),
  ];
  const largeFaults = [
    () => anyOf(seats.slice(0, 2)).reload(),
    async (underWay) => {
      const seat = anyOf(seats);
      await cutOff(seat);
      await underWay;
      await reconnect(seat);
      await seat.reload();
    },
  ];

  for (let step = 0; step < STEPS;) {
    const kind = dice.roll(200);
    const pair = [dice.roll(4) - 1, dice.roll(4) - 1];
    const underWay = Promise.all(
      pair.map((index) => start(index, index < 2 && kind <= 30 ? anyOf(["undo", "undo", "redo"]) : undefined)),
    );
    if (kind > 180) await (kind > 197 ? anyOf(largeFaults) : anyOf(smallFaults))(underWay);
    await underWay;
    step += kind > 180 ? 3 : 2;
  }

  const lineOf = async (seat) => {
    const { head, tip, entries } = await seat.record();
    return { head, tip, entries: Object.keys(entries), state: await seat.api("getState") };
  };
  // Each user has secrets of their own, so each is held against a fresh client of that user.
  for (const [index, user] of users.entries()) {
    const newcomer = await sit(user);
    await expect.poll(() => lineOf(seats[index])).toEqual(await lineOf(newcomer));
  }

  const record = await seats[0].record();
  const log = new Log(JSON.parse(record.start), (key) => JSON.parse(record.entries[key]), record);
  const requests = new Set(Object.values(record.entries).map((json) => JSON.parse(json).batch));
  expect(new Set(log.line.map(({ batch }) => batch)).size).toBe(log.line.length);
  expect(requests.size).toBeGreaterThanOrEqual(outcomes.given);
  expect(requests.size).toBeLessThanOrEqual(outcomes.given + outcomes.unsure);
  expect(
    replay(
      crusade,
      log.start,
      log.played.map(({ order, dice: faces }) => ({ ...order, dice: faces })),
    ).state,
  ).toEqual(log.state);
  expect([outcomes.given > STEPS / 4, outcomes.moved > 20, outcomes.refused > 20]).toEqual([true, true, true]);
});

test("damaged socket messages get a refusal or are passed over, and never crash the writer", async ({ table }) => {
  const sit = await table({ battle });
  const [gm, ann, assistant] = [await sit("gm"), await sit("ann"), await sit("assistant")];
  await gm.page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 1000);
  });
  const { head } = await gm.record();
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("constructor", "__proto__", "ann-left", "red", "start", "left", -1, []),
  );
  const fields = (names) => fc.dictionary(fc.constantFrom(...names), value);
  const order = fc.tuple(
    fields(["unit", "target", "to", "character", "army", "dice", "units", "terrain"]),
    fc.constantFrom(...Object.keys(crusade.rules), "toString"),
  );
  const kinds = [
    "give",
    "sweep",
    "jump",
    "amend",
    "roll",
    "answer",
    "declare",
    "hand",
    "pick",
    "playPiece",
    "resolve",
    "constructor",
  ];
  const action = fc
    .tuple(
      fc.constantFrom(...kinds),
      fields(["job", "to", "orders", "place", "piece", "user", "ids", "entry", "dice", "choices"]),
      order,
    )
    .map(([kind, more, [rest, name]]) => ({
      kind,
      order: { ...rest, order: name === "end" ? "move" : name },
      ...more,
    }));
  const actions = fc.sample(fc.oneof({ arbitrary: action, weight: 5 }, value), { numRuns: 400, seed: 1 });
  const junk = fc.sample(
    fc.oneof(
      value,
      fc.record({
        type: fc.constantFrom("request", "reply", "notice", "digest"),
        request: value,
        id: value,
        reply: value,
      }),
    ),
    { numRuns: 200, seed: 2 },
  );

  for (const seat of [ann, assistant]) {
    const refusals = await seat.page.evaluate(
      ([json, at]) => {
        const [sent, noise] = JSON.parse(json);
        for (const message of noise) game.socket.emit("module.battleline", message);
        const answerTo = (one, index) =>
          new Promise((resolve) => {
            const id = `${game.user.id}${index}`;
            game.socket.on(
              "module.battleline",
              (data) => data?.type === "reply" && data.id === id && resolve(data.reply.refusal?.key),
            );
            game.socket.emit("module.battleline", {
              type: "request",
              request: { id, battle: "battle", head: at, action: one },
              takeOver: false,
            });
          });
        return Promise.all(sent.map(answerTo));
      },
      [JSON.stringify([actions, junk]), head],
    );
    expect(refusals.filter((key) => key === "error.unexpected" || key === "authority.tooFast")).toEqual([]);
    expect(refusals.filter(Boolean).length).toBeGreaterThan(350);
  }
  await ann.give("ann left", "Move", "Center");
  await expect(gm.zone("Center")).toContainText("ann left");
});

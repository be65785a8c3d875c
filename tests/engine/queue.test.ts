import { expect, test } from "vitest";
import { advance, attemptJob, newJob, withDie } from "../../src/engine/queue.ts";
import { battleFile, inEnglish, play, unit } from "../support/battles.ts";

const { ruleset, state } = play(
  battleFile([unit("guard"), unit("bows", { type: "ranged" })], [unit("foot"), unit("guns", { type: "ranged" })]),
);
const job = (order, more = {}) =>
  newJob({ id: order.order, batch: "b", user: "u", round: 1, order, origin: "given", ...more });
const charge = { order: "charge", unit: "guard", target: "foot" };
const shoot = { order: "shoot", unit: "bows", target: "guns" };
const move = { order: "move", unit: "bows", to: "left" };

function table({ faces = [], players = [], skipped = true } = {}) {
  return {
    roll: () => Promise.resolve({ face: faces.shift(), roll: "rolled" }),
    isRolledByPlayer: (_state, { by }) => players.includes(by.id),
    hasSkippedOpening: () => skipped,
  };
}

test("typed faces are kept, and only the blanks are rolled", async () => {
  const { done } = await advance(ruleset, state, [job(charge, { dice: [null, 4] })], table({ faces: [9] }));
  expect([done[0].step.dice, done[0].job.rolls]).toEqual([[9, 4], ["rolled"]]);
});

test("an order waits for a player's die before the GM's is rolled, and others queue behind it", async () => {
  const waiting = await advance(ruleset, state, [job(charge), job(move)], table({ players: ["foot"] }));
  expect(waiting.queue.map(({ id, dice, asked }) => [id, dice, asked])).toEqual([
    ["charge", [], [1]],
    ["move", [], []],
  ]);

  const [front, behind] = waiting.queue;
  const { done, queue } = await advance(
    ruleset,
    state,
    [withDie(front, 1, { face: 3 }), behind],
    table({ faces: [6] }),
  );
  expect([done.map(({ step }) => step.dice), queue]).toEqual([[[6, 3], []], []]);
});

test("a die that one player has rolled still counts as asked while another's is awaited", async () => {
  const { queue } = await advance(ruleset, state, [job(charge, { asked: [0, 1], dice: [7] })], table());
  expect(queue[0].asked).toEqual([0, 1]);
});

test("a die that a player was asked for stays theirs while they are away", async () => {
  const { done, queue } = await advance(ruleset, state, [job(charge, { asked: [0] })], table());
  expect([done.length, queue.length]).toEqual([0, 1]);
});

test("a question comes before the dice, and its answer becomes a field of the order", async () => {
  const { queue } = await advance(ruleset, state, [job(shoot)], table());
  expect(attemptJob(ruleset, state, queue[0]).need.question.field).toBe("returnFire");
  const { done } = await advance(
    ruleset,
    state,
    [job(shoot, { choices: { returnFire: true } })],
    table({ faces: [5, 5] }),
  );
  expect(done[0].step.order).toEqual({ ...shoot, returnFire: true });
});

test("before the opening is rolled or skipped, an order that rolls is refused and a move is not", async () => {
  const { done, refused } = await advance(ruleset, state, [job(charge), job(move)], table({ skipped: false }));
  expect(inEnglish(refused[0].reason)).toBe("Command the Army must be rolled or skipped first.");
  expect(done.map(({ step }) => step.order)).toEqual([move]);
});

test("an order queued behind the end of its round is refused", async () => {
  const { refused } = await advance(ruleset, state, [job({ order: "endRound" }), job(move)], table());
  expect(refused.map(({ reason }) => inEnglish(reason))).toEqual(["The round for that order has ended."]);
});

test("an amended order asks nobody, and leaves spare dice unused", async () => {
  const { done } = await advance(
    ruleset,
    state,
    [job(shoot, { origin: "amended", dice: [5, 5, 6] })],
    table({ players: ["bows"], skipped: false }),
  );
  expect(done[0].step).toMatchObject({ order: shoot, dice: [5, 5] });
});

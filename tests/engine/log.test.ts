import { expect, test } from "vitest";
import { chain, Log, START } from "../../src/engine/log.ts";
import { sampleByRound } from "../../src/engine/step.ts";
import { battleFile, play, unit } from "../support/battles.ts";

const hurt = (morale) => ({ order: "adjust", unit: "foot", morale });
const { start, steps } = play(
  battleFile([unit("guard")], [unit("foot")], { log: [hurt(-1), hurt(-2), { order: "endRound" }, hurt(-3)] }),
);

const keys = ["a", "b", "c", "d"];
const entries = chain(
  START,
  steps.map((step, index) => ({ step, batch: ["one", "two", "two", "three"][index] })),
  () => keys.shift(),
);
const logAt = (head, tip = "d", known = entries, previous?) =>
  new Log(start, (key) => known.find((entry) => entry.key === key), { head, tip }, previous);

test("a batch is one undo and one redo", () => {
  expect(["d", "c", "a", START].map((head) => logAt(head).undoKey)).toEqual(["c", "a", START, undefined]);
  expect([START, "a", "c", "d"].map((head) => logAt(head).redoKey)).toEqual(["a", "c", "d", undefined]);
});

test("an order given after an undo leaves the undone ones off the line", () => {
  const other = { ...entries[0], key: "x", parent: "a", batch: "four" };
  const log = logAt("x", "x", [...entries, other], logAt("d"));
  expect(log.line.map(({ key }) => key)).toEqual(["a", "x"]);
  expect([log.reaches("b"), log.state.round]).toEqual([false, 1]);
});

test("the round begins at the entry that ended the one before", () => {
  expect([logAt("b").roundKey, logAt("d").roundKey]).toEqual([START, "c"]);
  expect(["b", "c", "d"].map((key) => logAt("d").isInPresentRound(key))).toEqual([false, true, true]);
});

test("a log that runs in a circle is an error, not a hang", () => {
  expect(() => logAt("a", "a", [{ ...entries[0], parent: "a" }])).toThrow("own ancestor");
});

test("a battle is sampled at its start and after each round", () => {
  expect(sampleByRound(start, steps, (state) => state.units[1].morale)).toEqual([8, 5, 2]);
});

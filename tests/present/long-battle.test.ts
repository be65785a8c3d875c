import { expect, test } from "vitest";
import { summaryOf } from "../../src/present/aftermath/summary.ts";
import { chronicleOf } from "../../src/present/chronicle/index.ts";
import { battleFile, unit } from "../support/battles.ts";
import { perspective, recordOfFile } from "../support/perspectives.ts";

/** A unit breaks in each round, the last among them. */
function worn(rounds: number) {
  const blue = Array.from({ length: rounds + 1 }, (_unit, place) => unit(`b${place}`));
  const log = blue.slice(1).flatMap(({ id }) => [{ order: "endRound" }, { order: "adjust", unit: id, morale: -9 }]);
  const ended = [...log.slice(1), { order: "end", winner: "red" }];
  return perspective(recordOfFile(battleFile([unit("Guard")], blue, { log: ended })));
}

const long = worn(42);

test("a long battle is told from its first round to its last, with word of what is left out", () => {
  const { course, untold, tide } = chronicleOf(long);
  expect(course.map(({ round }) => round)).toEqual([1, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 42]);
  expect(untold).toBe("Another 30 moments of the battle go untold here.");
  expect(tide.caption).toBe("Each army's strength in the field after each round. One round in 5 is shown.");
});

test("a short battle is told whole", () => {
  const { course, untold, tide } = chronicleOf(worn(3));
  expect([course.length, untold, tide.caption]).toEqual([3, "", expect.not.stringContaining("is shown")]);
});

test("the aftermath and the chronicle both count a last round in which a unit only fell", () => {
  expect([summaryOf(long).duration, chronicleOf(long).outcome.why]).toEqual([
    expect.stringContaining("42 rounds"),
    expect.stringContaining("42 rounds"),
  ]);
});

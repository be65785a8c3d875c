import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { oddsOf } from "../../src/engine/odds.ts";
import { readOrder } from "../../src/engine/order.ts";
import { armyRef, phrase, reasonAgainst } from "../../src/engine/phrase.ts";
import { attempt } from "../../src/engine/play.ts";
import { advance, newJob } from "../../src/engine/queue.ts";
import { type Check, type Keep, note, term } from "../../src/engine/report.ts";
import type { Rule, Ruleset } from "../../src/engine/ruleset.ts";
import { Sandbox } from "../../src/engine/sandbox.ts";
import { idOf } from "../../src/engine/schema.ts";
import type { BattleState } from "../../src/engine/state.ts";
import { plainView } from "../../src/engine/view.ts";
import { celesia } from "../../src/rules/celesia/index.ts";

const state: BattleState = {
  round: 1,
  over: false,
  winner: null,
  armies: [
    { id: "red", name: "Red" },
    { id: "blue", name: "Blue" },
  ],
  units: [],
  characters: [],
};
const order = { order: "race" };
const die = (sides: number, keep?: Keep): Check => ({
  sides,
  keep,
  by: armyRef("red"),
  label: phrase("race"),
  modifiers: [term("bonus", 1)],
});

/** A rule set with an order that succeeds when one check beats another. */
function racing(own: Check, other: Check): Ruleset {
  const race: Rule = {
    schema: v.object({ armies: v.optional(v.array(idOf("army"))) }),
    refusal: () => undefined,
    headline: () => phrase("race"),
    resolve(_state, _order, play) {
      const [first, second] = play.roll([own, other]);
      if (first.total > second.total) play.report(note(phrase("won")));
    },
    contest: (trimmedState) => ({
      goal: phrase("won"),
      succeeded: (report) => report.some(({ kind }) => kind === "note"),
      stakes: [],
      trimmedState,
    }),
  };
  const base: Ruleset = celesia;
  return { ...base, turn: undefined, rules: { ...base.rules, race } };
}

const falls = (sides: number[]): number[][] =>
  sides.reduce<number[][]>(
    (sofar, most) => sofar.flatMap((faces) => Array.from({ length: most }, (_, at) => [...faces, at + 1])),
    [[]],
  );

describe("a check that keeps one of several dice", () => {
  const rules = racing(die(6, { which: "highest", of: 3 }), die(4, { which: "lowest", of: 2 }));

  test("takes its faces in order, and counts one", () => {
    expect(attempt(rules, state, order, { dice: [2, 5, 3, 4, 1] })).toMatchObject({
      step: {
        dice: [2, 5, 3, 4, 1],
        report: [{ faces: [2, 5, 3], face: 5, total: 6 }, { faces: [4, 1], face: 1, total: 2 }, { kind: "note" }],
      },
    });
  });

  test("refuses an impossible face on a die that would be dropped", () => {
    expect(attempt(rules, state, order, { dice: [2, 5, 3, 9, 1] }).status).toBe("refused");
  });

  test("asks a player for each die", async () => {
    const job = newJob({ id: "j", batch: "b", user: "u", round: 1, order, headline: phrase("race"), origin: "given" });
    const { queue } = await advance(rules, state, [job], {
      roll: () => Promise.resolve({ face: 1 }),
      isRolledByPlayer: (_state, { sides }) => sides === 4,
      hasSkippedOpening: () => false,
    });
    expect(queue[0]?.asked).toEqual([3, 4]);
  });

  test("has the odds that rolling every die gives", () => {
    const all = falls([6, 6, 6, 4, 4]);
    const won = all.filter((faces) => Math.max(...faces.slice(0, 3)) > Math.min(...faces.slice(3)));
    expect(oddsOf(rules, plainView(state), order)?.chance).toBeCloseTo(won.length / all.length, 10);
  });
});

test("every id in an order's list is checked", () => {
  const reason = reasonAgainst(() => readOrder(racing(die(6), die(6)), state, { ...order, armies: ["red", "green"] }));
  expect(reason).toEqual(phrase("refusal.unknown.army", { id: "green" }));
});

test("a sandbox forgets the keys that a battle added", () => {
  const sandbox = new Sandbox(state);
  Object.assign(sandbox.reset().armies[0], { ambushed: true });
  expect(sandbox.reset()).toStrictEqual(state);
});

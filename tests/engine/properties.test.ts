import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { chain, Log, START } from "../../src/engine/log.ts";
import { playInPlace } from "../../src/engine/play.ts";
import { eachDie } from "../../src/engine/report.ts";
import { SCENARIO_ORDERS } from "../../src/engine/scenario/index.ts";
import { readExactly } from "../../src/engine/schema.ts";
import { fold, StepSchema } from "../../src/engine/step.ts";
import { readBattle, readBattleFile, writeBattleFile } from "../../src/files/battle-file.ts";
import { importBattle } from "../../src/files/import.ts";
import { accountOf } from "../../src/text/account.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import { bytesOf, inEnglish } from "../support/battles.ts";
import { anyCelesiaBattle, anyCrusadeBattle } from "../support/random-battles.ts";
import { randomPlay } from "../support/random-play.ts";
import { sized } from "../support/samples.ts";

const SEED = 20_261_225;
const TRIES = 70;
const stored = (value) => JSON.parse(JSON.stringify(value));

/** Node's comparison is many times quicker than Vitest's, which is wanted only to show a difference. */
function expectSame(found, wanted) {
  if (!isDeepStrictEqual(found, wanted)) expect(found).toEqual(wanted);
}

describe.each([
  ["Crusade", anyCrusadeBattle],
  ["Celesia", anyCelesiaBattle],
])("%s", (_name, anyBattle) => {
  /** Playing the battles is most of the work, so every property is checked on the same ones. */
  const played = [];
  beforeAll(() => {
    for (const [json, seed] of fc.sample(fc.tuple(anyBattle, fc.integer()), { seed: SEED, numRuns: sized(24, 40) })) {
      const file = readBattle(json);
      const tries = [];
      for (const one of randomPlay(file.ruleset, file.start, seed, TRIES))
        tries.push({ ...one, snapshot: stored(one.before) });
      const done = tries.filter(({ result }) => result.status === "done").map(({ result }) => result);
      played.push({ ...file, tries, done, steps: done.map(({ step }) => stored(step)) });
    }
  }, 120_000);

  /** `check` gets each seeded battle's file, and all that was tried in it at random. */
  const forAllBattles = (check, count = sized(6, 40)) => played.slice(0, count).forEach(check);

  test("random play gives every order but `end`, a scenario's and those after the battle, and has some refused", () => {
    const given = new Set();
    let refused = 0;
    let rules;
    forAllBattles(({ ruleset, steps, tries }) => {
      rules = Object.keys(ruleset.rules).filter((name) => ![...SCENARIO_ORDERS, "aftermath", "learn"].includes(name));
      for (const { order } of steps) given.add(order.order);
      refused += tries.length - steps.length;
    }, played.length);
    expect(rules.filter((name) => !given.has(name))).toEqual(["end"]);
    expect(refused).toBeGreaterThan(100);
  });

  test("no order, refused or not, changes the state that it was tried on", () => {
    forAllBattles(({ start, tries }) => {
      let expected = stored(start);
      for (const { snapshot, before, result } of tries) {
        expectSame(snapshot, expected);
        expectSame(before, expected);
        if (result.status === "done") expected = stored(result.state);
      }
    });
  });

  test("folding the stored changes gives what the rules gave, after every order", () => {
    forAllBattles(({ start, steps, done }) => {
      const states = [];
      fold(stored(start), steps, (state) => states.push(structuredClone(state)));
      const given = done.map(({ state }) => state);
      if (!isDeepStrictEqual(states, given)) expect(states).toStrictEqual(given);
      expectSame(
        steps,
        done.map(({ step }) => stored(step)),
      );
    });
  });

  test("playing in place gives what a live order gives", () => {
    forAllBattles(({ ruleset, start, done }) => {
      const state = structuredClone(start);
      for (const { step, state: live } of done) {
        const dice = [...step.dice];
        playInPlace(ruleset, state, stored(step.order), {
          faces: (checks) => dice.splice(0, eachDie(checks).length),
          answer: () => undefined,
        });
        expectSame(state, live);
      }
    });
  });

  test("undo then redo gives the same state, after every order", () => {
    forAllBattles(
      ({ start, steps, done }) => {
        let count = 0;
        const entries = chain(
          START,
          steps.map((step, index) => ({ step, batch: `b${index}` })),
          () => `k${count++}`,
        );
        const logAt = (head, tip, previous?) =>
          new Log(start, (key) => entries.find((entry) => entry.key === key), { head, tip }, previous);
        let log = logAt(START, START);
        entries.forEach(({ key }, index) => {
          const undone = logAt(logAt(key, key, log).undoKey, key, logAt(key, key, log));
          expectSame(undone.state, done[index - 1]?.state ?? start);
          log = logAt(undone.redoKey, key, undone);
          expectSame(log.state, done[index].state);
        });
      },
      sized(3, 20),
    );
  });

  test("export then import gives the same state, after every order", () => {
    forAllBattles(
      ({ ruleset, plan, start, steps, done }) => {
        done.forEach(({ state }, index) => {
          const file = readBattleFile(
            bytesOf(writeBattleFile({ name: "Test", ruleset, plan, start, steps: steps.slice(0, index + 1) })),
          );
          const { status, history } = importBattle(file);
          expect([status, file.warnings]).toEqual(["agreed", []]);
          expectSame(fold(history.start, history.steps), state);
        });
      },
      sized(2, 10),
    );
  });

  test("every state and every step can be read back whole from storage", () => {
    forAllBattles(
      ({ ruleset, done }) => {
        for (const { state, step } of done) {
          expectSame(readExactly(ruleset.schemas.state, stored(state)), state);
          expectSame(readExactly(StepSchema, stored(step)), stored(step));
        }
      },
      sized(3, 20),
    );
  });

  test("every report and refusal has words, with each slot filled", () => {
    forAllBattles(({ ruleset, start, steps, tries, done }) => {
      const refusals = tries.filter(({ result }) => result.reason).map(({ result }) => inEnglish(result.reason));
      const account = accountOf(new Narrator(english), ruleset, { steps, state: done.at(-1)?.state ?? start });
      expect([...refusals, ...account].filter((text) => /[{}]|[a-z]\.[a-z]/.test(text))).toEqual([]);
    });
  });
});

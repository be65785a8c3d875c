import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SeededDice } from "../../src/engine/dice.ts";
import { Forecaster } from "../../src/engine/forecast.ts";
import { Sandbox } from "../../src/engine/sandbox.ts";
import { countIn, estimate, spreadOf } from "../../src/engine/statistics.ts";
import celesia from "../cases/mirror-celesia.json";
import crusade from "../cases/mirror-crusade.json";
import { battleFile, unit } from "../support/battles.ts";
import { fightInPlace } from "../support/commanders.ts";
import { commanded, forecaster, fought } from "../support/commanding.ts";
import { anyCelesiaBattle, anyCrusadeBattle } from "../support/random-battles.ts";
import { sized } from "../support/samples.ts";

const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);

describe.each([
  ["Crusade", crusade, anyCrusadeBattle],
  ["Celesia", celesia, anyCelesiaBattle],
])("%s", (_name, mirror, anyBattle) => {
  test("a forecast depends on its seed, and not on its slices", () => {
    const whole = forecaster(mirror, { seed: 4, defender: "random" }).run(3).result;
    expect(forecaster(mirror, { seed: 4, defender: "random" }).run(1).run(2).result).toEqual(whole);
    expect(forecaster(mirror, { seed: 5, defender: "random" }).run(3).result.orders).not.toBe(whole.orders);
  });

  test("a mirror battle is even, and its figures add up and are plain JSON", () => {
    const battles = sized(100, 400);
    const result = forecaster(mirror, { seed: 1 }).run(battles).result;
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(result.wins.red + result.wins.blue + result.draws + result.undecided).toBe(battles);
    // Three standard deviations.
    expect(Math.abs(result.wins.red - result.wins.blue)).toBeLessThan(3 * Math.sqrt(battles));
    for (const { counts } of [result.rounds, ...result.armies.map(({ casualties }) => casualties)]) {
      expect(total(counts.map(({ runs }) => runs))).toBe(battles);
    }
    expect(result.units).toHaveLength(20);
  });

  test("a battle fought in place is the one fought live, and its sandbox is wound back whole", () => {
    const leader = fc.constantFrom("commander", "random");
    const matchups = fc.record({ seed: fc.nat(), attacker: leader, defender: leader });
    const property = fc.property(anyBattle, matchups, (json, matchup) => {
      const { commander, state } = commanded(json);
      const { steps, end } = fought(json, matchup);
      const sandbox = new Sandbox(state);
      const played = sandbox.reset();
      expect(fightInPlace(commander, played, matchup, new SeededDice(matchup.seed))).toBe(steps.length);
      expect(played).toEqual(end);
      expect(sandbox.reset()).toEqual(state);
    });
    fc.assert(property, { seed: 6, numRuns: sized(6, 16) });
  });

  test("a forecast of one battle tells of the battle that is fought with its seed", () => {
    const { ruleset } = commanded(mirror);
    const { steps, end } = fought(mirror, { seed: 9 });
    const result = forecaster(mirror, { seed: 9 }).run(1).result;
    const tolls = end.units.map(({ id }) => ruleset.tollOn(end, id));
    expect([result.orders, result.rounds.median, result.wins[end.winner]]).toEqual([steps.length, end.round, 1]);
    expect(result.units.map(({ survival }) => survival)).toEqual(tolls.map(({ survives }) => Number(survives)));
    expect(result.armies[0].casualties.mean).toBe(total(tolls.slice(0, 10).map(({ casualties }) => casualties)));
  });
});

test("an army may have any lawful id", () => {
  const json = battleFile(
    { id: "constructor", units: [unit("a", { soldiers: 5000 })] },
    { id: "2", units: [unit("b")] },
  );
  const { wins, armies } = forecaster(json, { seed: 1 }).run(10).result;
  expect([wins.constructor, wins[2], armies.map(({ id }) => id)]).toEqual([10, 0, ["constructor", "2"]]);
});

test("a battle that is still open after 100 rounds is undecided", () => {
  const endless = battleFile([unit("a", { baseMorale: 9000 })], [unit("b", { baseMorale: 9000 })]);
  expect(forecaster(endless, { seed: 1 }).run(3).result).toMatchObject({
    undecided: 3,
    draws: 0,
    rounds: { median: 100 },
  });
  expect(fought(endless, { seed: 1 }).end).toMatchObject({ over: false, round: 101 });
});

test("a battle that is over needs no orders", () => {
  const drawn = battleFile([unit("a")], [unit("b")], { log: [{ order: "end" }] });
  expect(forecaster(drawn, { seed: 1 }).run(3).result).toMatchObject({ draws: 3, orders: 0 });
});

test("a forecast leaves the state that it starts from alone", () => {
  const { commander, state } = commanded(crusade);
  const snapshot = structuredClone(state);
  expect(new Forecaster(commander, state, { seed: 1 }).run(2).runs).toBe(2);
  expect(state).toEqual(snapshot);
});

test("each run has dice of its own, and the first has those of the seed", () => {
  const faces = (...given) => {
    const dice = new SeededDice(...given);
    return Array.from({ length: 8 }, () => dice.roll(20)).join();
  };
  const numbers = Array.from({ length: 30 }, (_number, index) => index);
  expect(new Set(numbers.flatMap((seed) => numbers.map((run) => faces(seed, run)))).size).toBe(900);
  expect(faces(7, 0)).toBe("10,2,14,16,16,18,14,5");
});

test("the margin of error is Wilson's, so it is never 0", () => {
  expect(estimate(500, 1000).margin).toBeCloseTo(0.0309, 4);
  expect(estimate(10, 10).margin).toBeCloseTo(0.2775, 4);
});

test("a spread has its percentiles, and its values in order", () => {
  const histogram = new Map();
  for (let value = 100; value > 0; value--) countIn(histogram, value);
  expect(spreadOf(histogram)).toMatchObject({ mean: 50.5, low: 5, median: 50, high: 95 });
  expect(spreadOf(histogram).counts[0]).toEqual({ value: 1, runs: 1 });
});

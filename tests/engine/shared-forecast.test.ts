import fc from "fast-check";
import { expect, test } from "vitest";
import { lotFighter } from "../../src/engine/forecast-thread.ts";
import { SharedForecast } from "../../src/engine/shared-forecast.ts";
import { addTally, emptyTally, forecastFrom } from "../../src/engine/tally.ts";
import { forecastContext } from "../../src/present/forecast.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";
import siege from "../../packs/battles/crusade-siege.json";
import celesia from "../cases/mirror-celesia.json";
import { battleFile, inEnglish, unit } from "../support/battles.ts";
import { commanded, forecaster } from "../support/commanding.ts";

const matchup = { seed: 3 };
const duel = battleFile([unit("a")], [unit("b")]);
const heavy = (fields) => battleFile([unit("a", fields)], [unit("b", fields)]);

/** A forecast whose threads take a step only when the test says, and whose clock moves on by `tick` at each look. */
function shared(json, runs, { cores = 4, tick = 1000, change = (commander) => commander } = {}) {
  const { commander, state } = commanded(json);
  const threads = [];
  function startThread(request, tell) {
    let time = 0;
    const fightLot = lotFighter(change(commander), request, () => (time += tick));
    const jobs = [[{ kind: "ready" }].values()];
    const thread = { jobs, ended: false, give: (lot) => jobs.push(fightLot(lot)), end: () => (thread.ended = true) };
    thread.step = () => {
      const { done, value } = jobs[0].next();
      if (done) jobs.shift();
      else tell(structuredClone(value));
    };
    threads.push(thread);
    return thread;
  }
  const forecast = new SharedForecast({ ruleset: json.ruleset, state, matchup, runs }, startThread, cores);
  function stepUntil(isThere, pick = () => 0) {
    for (let turn = 0; forecast.isRunning && !isThere(); turn++) {
      const busy = threads.filter(({ jobs }) => jobs.length > 0);
      busy[(turn + pick(turn)) % busy.length].step();
    }
  }
  const shown = () => forecastContext(forecast, commander.stamina, new Narrator(english));
  return { forecast, threads, stepUntil, shown, finish: (pick) => stepUntil(() => false, pick) };
}

test.each([
  ["a Crusade scenario", siege],
  ["Celesia", celesia],
  ["undecided battles", heavy({ baseMorale: 340 })],
])("any split of the runs, fought and added up in any order, gives the same forecast: %s", (_name, json) => {
  const RUNS = 6;
  const { commander, state } = commanded(json);
  const whole = JSON.stringify(forecaster(json, matchup).run(RUNS).result);
  const splits = fc.subarray([1, 2, 3, 4, 5]).chain((cuts) => {
    const lots = [0, ...cuts].map((from, place) => ({ from, count: (cuts[place] ?? RUNS) - from }));
    return fc.shuffledSubarray(lots, { minLength: lots.length });
  });
  const property = fc.property(splits, fc.integer({ min: 1, max: 3 }), (lots, threads) => {
    const fighters = Array.from({ length: threads }, () => lotFighter(commander, { state, matchup }, () => 0));
    const tally = emptyTally(state);
    lots.forEach((lot, place) => addTally(tally, fighters[place % threads](lot).next().value.tally));
    expect(JSON.stringify(forecastFrom(tally, matchup))).toBe(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 5 });
});

test("however many threads there are and whichever is quicker, the figures are those of the first so many runs", () => {
  const picks = fc.array(fc.nat(7), { minLength: 1 });
  const sizes = fc.record({ runs: fc.integer({ min: 1, max: 40 }), cores: fc.integer({ min: 1, max: 8 }) });
  const property = fc.property(sizes, fc.constantFrom(0, 15, 1000), picks, ({ runs, cores }, tick, turns) => {
    const { forecast, threads, stepUntil } = shared(duel, runs, { cores, tick });
    for (const goal of [runs / 2, runs]) {
      stepUntil(
        () => forecast.runs >= goal,
        (turn) => turns[turn % turns.length],
      );
      expect(forecast.result).toEqual(forecaster(duel, matchup).run(forecast.runs).result);
    }
    expect([forecast.runs, forecast.isRunning]).toEqual([runs, false]);
    expect(threads.length).toBeLessThanOrEqual(cores);
    expect(threads.filter(({ ended }) => !ended)).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

test("a long forecast takes every core, and a short one starts no second thread", () => {
  const threadsAt = (tick) => {
    const { threads, finish } = shared(duel, 100, { tick });
    finish();
    return threads.length;
  };
  expect([threadsAt(1000), threadsAt(5)]).toEqual([4, 1]);
});

test("it shows the first battle until that ends, then the chances, and a stop keeps them", async () => {
  const { forecast, threads, stepUntil, shown } = shared(celesia, 50);
  stepUntil(() => forecast.glimpse);
  expect(shown()).toMatchObject({ result: undefined, basis: expect.stringContaining("after 16 orders") });
  expect(shown().glimpse.sides[0].units).toBe("10 of 10 units in good order");

  stepUntil(() => forecast.runs > 1);
  const { runs, result } = forecast;
  expect(shown()).toMatchObject({ glimpse: undefined, basis: expect.stringContaining(`${runs} of 50 battles so far`) });
  forecast.stop();
  await forecast.ended;
  for (const thread of threads) while (thread.jobs.length > 0) thread.step();
  expect([forecast.result, threads.every(({ ended }) => ended)]).toEqual([result, true]);
  expect(shown().basis).toContain(`Stopped short of 50 battles. From ${runs} battles`);
});

test("a thread that throws ends them all, and says why", async () => {
  let made = 0;
  const next = () => {
    throw new Error("No map.");
  };
  const change = (commander) => (++made === 3 ? { ...commander, next } : commander);
  const { forecast, threads, finish } = shared(duel, 100, { change });
  finish();
  expect(await forecast.ended.catch(({ reason }) => inEnglish(reason))).toBe("The forecast could not be run. No map.");
  expect(threads.map(({ ended }) => ended)).toEqual([true, true, true, true]);
});

function stallsOf(json, change) {
  const { finish, shown } = shared(json, 2, { tick: 0, change });
  finish();
  return shown().stalls;
}

test("undecided battles are explained by what happened in them, and the rule on numbers is blamed only where it is the cause", () => {
  const slow = /^2 battles were still being fought.* lost \d\.\d Morale a round.* of an average 2006 at the start\.$/;
  expect(stallsOf(heavy({ soldiers: 100_000 }))).toEqual([
    expect.stringMatching(slow),
    expect.stringContaining("every 50 soldiers"),
  ]);
  expect(stallsOf(heavy({ baseMorale: 2004 }))).toEqual([expect.stringMatching(slow)]);
  const idle = (commander) => ({ ...commander, next: () => undefined });
  expect(stallsOf(heavy({ soldiers: 100_000 }), idle)).toEqual([
    expect.stringContaining("2 battles came to a standstill"),
  ]);
  expect(stallsOf(duel)).toEqual([]);
});

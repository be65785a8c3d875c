import { Forecaster } from "../src/engine/forecast.ts";
import { readBattle } from "../src/files/battle-file.ts";
import celesia from "../tests/cases/mirror-celesia.json";
import crusade from "../tests/cases/mirror-crusade.json";
import { commanderFor } from "../tests/support/commanders.ts";

export const MIRRORS = { crusade, celesia };

export function forecastOf(json, runs, matchup = {}) {
  const { ruleset, start } = readBattle(json);
  return new Forecaster(commanderFor(ruleset), start, { seed: 1, ...matchup }).run(runs).result;
}

export function timed(work) {
  const began = performance.now();
  const result = work();
  return { result, seconds: (performance.now() - began) / 1000 };
}

export const median = (figures) => figures.toSorted((one, other) => one - other)[Math.floor(figures.length / 2)];

export const rounded = (figure, places = 1) => Number(figure.toFixed(places));

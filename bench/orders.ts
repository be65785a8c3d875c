// Orders a second, live and in place. docs/performance.md has the method and the figures.

import { refusalOf } from "../src/engine/order.ts";
import { attempt, playInPlace } from "../src/engine/play.ts";
import { eachDie } from "../src/engine/report.ts";
import { fold } from "../src/engine/step.ts";
import { readBattle } from "../src/files/battle-file.ts";
import mirror from "../tests/cases/mirror-crusade.json";
import { randomPlay } from "../tests/support/random-play.ts";
import { median, timed } from "./measure.ts";

const BATTLES = 100;
const LONGEST_BATTLE = 2000;
const RUNS = 7;

const { ruleset, start } = readBattle(mirror);
const battles = Array.from({ length: BATTLES }, (_battle, seed) =>
  [...randomPlay(ruleset, start, seed, LONGEST_BATTLE, { strays: false })].map(({ result }) => result.step),
);
const orders = battles.flat().length;

function live(steps) {
  return steps.reduce((state, { order, dice }) => attempt(ruleset, state, order, { dice }).state, start);
}

function inPlace(steps) {
  const state = structuredClone(start);
  for (const { order, dice } of steps) {
    if (refusalOf(ruleset, state, order)) throw new Error("A recorded order was refused.");
    let used = 0;
    playInPlace(ruleset, state, order, {
      faces: (checks) => dice.slice(used, (used += eachDie(checks).length)),
      answer: () => undefined,
    });
  }
  return state;
}

function medianRate(playBattle) {
  const seconds = Array.from(
    { length: RUNS },
    () => timed(() => battles.forEach((steps) => playBattle(steps))).seconds,
  );
  return Math.round(orders / median(seconds));
}

console.log(`${orders} orders in ${BATTLES} battles`);
console.table({
  live: { "orders a second": medianRate(live) },
  "in place": { "orders a second": medianRate(inPlace) },
  "folding stored changes": { "orders a second": medianRate((steps) => fold(start, steps)) },
});

// Orders a second in a warm forecast on one thread, commander included, beside the moves a second of boardgame.io's reducer.
import { forecastOf, median, MIRRORS, rounded, timed } from "./measure.ts";
import { playRival } from "./rival.ts";

const PASSES = 5;
const BATTLES = 500;

const PLAYERS = {
  "boardgame.io 0.50": playRival,
  "Crusade forecast": () => forecastOf(MIRRORS.crusade, BATTLES).orders,
  "Celesia forecast": () => forecastOf(MIRRORS.celesia, BATTLES).orders,
};

// They take turns, so that a busy moment on the machine falls on all of them alike. The first pass only warms up.
const passes = Array.from({ length: 1 + PASSES }, () =>
  Object.values(PLAYERS)
    .map(timed)
    .map(({ result, seconds }) => result / seconds),
);
const rates = Object.keys(PLAYERS).map((name, index) => ({ name, all: passes.slice(1).map((pass) => pass[index]) }));
console.table(
  Object.fromEntries(
    rates.map(({ name, all }) => [
      name,
      {
        "a second, median": Math.round(median(all)),
        times: rounded(median(all) / median(rates[0].all)),
      },
    ]),
  ),
);

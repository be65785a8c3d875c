// What an order of a forecast costs with 100 units a side, over what it costs with 10.
import { Forecaster } from "../src/engine/forecast.ts";
import { readBattle } from "../src/files/battle-file.ts";
import { commanderFor } from "../tests/support/commanders.ts";
import { largeBattle } from "../tests/support/mirror-battles.ts";
import { median, MIRRORS, rounded } from "./measure.ts";

const PASSES = 3;
const SECONDS_A_PASS = 0.4;

/** Processor time, which other work on the machine disturbs less than it does the clock. */
const secondsUsed = () => process.cpuUsage().user / 1e6;

/** Gives a function that fights on for a while, and says how many microseconds an order took. */
function meter(id, timesTheMirror) {
  const { ruleset, start } = readBattle(largeBattle(id, timesTheMirror));
  const forecaster = new Forecaster(commanderFor(ruleset), start, { seed: 1 });
  return () => {
    const [before, began] = [forecaster.result.orders, secondsUsed()];
    do forecaster.run(1);
    while (secondsUsed() - began < SECONDS_A_PASS);
    return (1e6 * (secondsUsed() - began)) / (forecaster.result.orders - before);
  };
}

const rows = Object.keys(MIRRORS).map((id) => {
  const meters = [meter(id, 1), meter(id, 10)];
  // The first two passes compile the rules, and do not count.
  const passes = Array.from({ length: 2 + PASSES }, () => meters.map((measure) => measure())).slice(2);
  const [small, large] = meters.map((_meter, index) => median(passes.map((pass) => pass[index])));
  return [
    id,
    { "µs an order, 10 a side": rounded(small), "100 a side": rounded(large), times: rounded(large / small) },
  ];
});
console.table(Object.fromEntries(rows));

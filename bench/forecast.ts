// The built `battleline forecast` of a mirror battle, from its start to its exit, beside boardgame.io's moves a second.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { median, MIRRORS, rounded, timed } from "./measure.ts";
import { playRival } from "./rival.ts";

const RUNS = 5000;
const PASSES = 3;

/** Loaded ahead of the command, so that it says at its exit how large it grew and how many threads it fought on. */
const PROBE = `import { isMainThread } from "node:worker_threads";
  let threads = 1;
  process.on("worker", () => (threads += 1));
  if (isMainThread) process.on("exit", () => console.error(JSON.stringify({ threads, ...process.resourceUsage() })));`;

function command(id, runs) {
  const node = ["--import", `data:text/javascript,${encodeURIComponent(PROBE)}`, "dist/cli/battleline.js"];
  const args = [...node, "forecast", `tests/cases/mirror-${id}.json`, "--json", "--runs", String(runs)];
  const { result, seconds } = timed(() => spawnSync(process.execPath, args, { encoding: "utf8" }));
  if (result.status !== 0) throw new Error(result.stderr);
  return { seconds, orders: JSON.parse(result.stdout).orders, ...JSON.parse(result.stderr) };
}

function rivalRate() {
  const { result, seconds } = timed(playRival);
  return result / seconds;
}

// Only boardgame.io is warmed up.
rivalRate();
const rows = Object.keys(MIRRORS).map((id) => {
  const passes = Array.from({ length: PASSES }, () => ({ rival: rivalRate(), ...command(id, RUNS) }));
  const middle = (figure) => median(passes.map(figure));
  const rate = middle(({ orders, seconds }) => orders / seconds);
  return [
    id,
    {
      seconds: rounded(
        middle(({ seconds }) => seconds),
        2,
      ),
      "orders a second": Math.round(rate),
      "times boardgame.io": rounded(rate / middle(({ rival }) => rival)),
      threads: middle(({ threads }) => threads),
      "peak MB a thread": Math.round(middle(({ maxRSS, threads }) => maxRSS / 1024 / threads)),
      "seconds for 1 run": rounded(command(id, 1).seconds, 2),
    },
  ];
});
console.log(`${RUNS} runs, on ${availableParallelism()} cores`);
console.table(Object.fromEntries(rows));

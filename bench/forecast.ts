// The built `battleline forecast` of a mirror battle, from its start to its exit, beside boardgame.io's moves a second.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { median, MIRRORS, rounded, timed } from "./measure.ts";
import { playRival } from "./rival.ts";

const RUNS = 5000;
const PASSES = 7;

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

/** A shared machine's pace drifts, so each command is set against boardgame.io just before it and just after it. */
function pass(id) {
  const [before, measured, after] = [rivalRate(), command(id, RUNS), rivalRate()];
  const rate = measured.orders / measured.seconds;
  return { ...measured, rate, times: rate / ((before + after) / 2) };
}

// Only boardgame.io is warmed up.
rivalRate();
const rows = Object.keys(MIRRORS).map((id) => {
  const passes = Array.from({ length: PASSES }, () => pass(id));
  const middle = (figure) => median(passes.map(figure));
  const ratios = passes.map(({ times }) => rounded(times));
  return [
    id,
    {
      seconds: rounded(
        middle(({ seconds }) => seconds),
        2,
      ),
      "orders a second": Math.round(middle(({ rate }) => rate)),
      "times boardgame.io": median(ratios),
      "least to most": `${Math.min(...ratios)} to ${Math.max(...ratios)}`,
      threads: middle(({ threads }) => threads),
      "peak MB a thread": Math.round(middle(({ maxRSS, threads }) => maxRSS / 1024 / threads)),
      "seconds for 1 run": rounded(command(id, 1).seconds, 2),
    },
  ];
});
console.log(`${RUNS} runs, on ${availableParallelism()} cores`);
console.table(Object.fromEntries(rows));

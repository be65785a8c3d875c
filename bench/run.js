// Runs every benchmark, or those named on the command line. docs/performance.md has the methods and the figures.
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** A file of this folder, and its arguments. Each gets a fresh process, so that none warms up or weighs down another. */
const BENCHMARKS = [
  ["throughput"],
  ["forecast", "crusade"],
  ["forecast", "celesia"],
  ["scale"],
  ["odds"],
  ["orders"],
  ["table"],
];

/** These take minutes, so they run only when named. */
const ON_REQUEST = [["win-rates"]];

/** From here a bundle finds both the benchmark's packages and the project's. */
const BUILT = "bench/node_modules/.cache";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (!existsSync("bench/node_modules/boardgame.io")) {
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: "bench", stdio: "inherit" });
}

const wanted = process.argv.slice(2);
const chosen =
  wanted.length === 0 ? BENCHMARKS : [...BENCHMARKS, ...ON_REQUEST].filter(([name]) => wanted.includes(name));
const env = { ...process.env, NODE_ENV: "production" };
console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
for (const [name, ...rest] of chosen) {
  // The table's benchmark drives the built module. The others are bundled, since Node 20 runs no TypeScript.
  if (name === "table") execSync("node scripts/build.js", { stdio: "inherit" });
  else await build({ configFile: false, logLevel: "warn", build: { ssr: `bench/${name}.ts`, outDir: BUILT } });
  console.log(`\n${[name, ...rest].join(" ")}`);
  execFileSync(process.execPath, [`${name === "table" ? "bench" : BUILT}/${name}.js`, ...rest], {
    stdio: "inherit",
    env,
  });
}

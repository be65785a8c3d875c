// Runs every benchmark, or those named on the command line. docs/performance.md has the methods and the figures.
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Files of this folder. Each gets a fresh process, so that none warms up or weighs down another. */
const BENCHMARKS = ["throughput", "forecast", "scale", "first-figures", "odds", "orders", "aftermath", "table"];

/** These take minutes, so they run only when named. */
const ON_REQUEST = ["win-rates"];

/** These drive the built module or the built command. */
const NEED_A_BUILD = ["forecast", "first-figures", "table"];

/** From here a bundle finds both the benchmark's packages and the project's. */
const BUILT = "bench/node_modules/.cache";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
if (!existsSync("bench/node_modules/boardgame.io")) {
  execSync("npm ci --ignore-scripts --no-audit --no-fund", { cwd: "bench", stdio: "inherit" });
}

const wanted = process.argv.slice(2);
const known = [...BENCHMARKS, ...ON_REQUEST];
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${known.join(", ")}.`);
const chosen = wanted.length === 0 ? BENCHMARKS : wanted;

if (chosen.some((name) => NEED_A_BUILD.includes(name))) execSync("node scripts/build.js", { stdio: "inherit" });
const env = { ...process.env, NODE_ENV: "production" };
console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
for (const name of chosen) {
  // Node 20 runs no TypeScript, so a benchmark that is written in it is bundled first.
  const isBundled = existsSync(`bench/${name}.ts`);
  if (isBundled)
    await build({ configFile: false, logLevel: "warn", build: { ssr: `bench/${name}.ts`, outDir: BUILT } });
  console.log(`\n${name}`);
  execFileSync(process.execPath, [`${isBundled ? BUILT : "bench"}/${name}.js`], { stdio: "inherit", env });
}

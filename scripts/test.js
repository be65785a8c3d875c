// Builds, runs the unit tests and the browser tests, and ends on their combined counts.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { chromiumPath } from "./chromium.js";

const run = (...args) => spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
const report = (name) =>
  existsSync(`test-results/${name}.json`) ? JSON.parse(readFileSync(`test-results/${name}.json`, "utf8")) : undefined;

rmSync("test-results", { recursive: true, force: true });
if (!run("scripts/build.js")) process.exit(1);
process.env.CHROMIUM_PATH = chromiumPath();

const unitsRan = run(
  "node_modules/vitest/vitest.mjs",
  "run",
  "--reporter=default",
  "--reporter=json",
  "--outputFile=test-results/unit.json",
);
const browsersRan = run("node_modules/@playwright/test/cli.js", "test");

const unit = report("unit");
const browser = report("browser")?.stats;
const passed = (unit?.numPassedTests ?? 0) + (browser?.expected ?? 0);
// A runner that fails without failing a test, as when a file does not load, still counts as a failure.
const failures = (ran, count = 0) => (ran ? count : Math.max(1, count));
const failed = failures(unitsRan, unit?.numFailedTests) + failures(browsersRan, browser?.unexpected);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;

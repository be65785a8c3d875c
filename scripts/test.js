// Builds, runs the unit tests and the browser tests, and ends on their combined counts.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { text } from "node:stream/consumers";
import { chromiumPath } from "./chromium.js";

const start = (args, stdio = "inherit") => spawn(process.execPath, args, { stdio });
const succeeds = async (child) => (await once(child, "close"))[0] === 0;
const report = (name) =>
  existsSync(`test-results/${name}.json`) ? JSON.parse(readFileSync(`test-results/${name}.json`, "utf8")) : undefined;

rmSync("test-results", { recursive: true, force: true });
if (!(await succeeds(start(["scripts/build.js"])))) process.exit(1);
process.env.CHROMIUM_PATH = chromiumPath();

// The unit tests fill the time in which the browsers wait. One process is enough, and loads the source only once.
const reporters = ["--reporter=default", "--reporter=json", "--outputFile=test-results/unit.json"];
const units = start(["node_modules/vitest/vitest.mjs", "run", "--maxWorkers=1", ...reporters], "pipe");
const [browsersRan, unitsRan, ...unitOutput] = await Promise.all([
  succeeds(start(["node_modules/@playwright/test/cli.js", "test"])),
  succeeds(units),
  text(units.stdout),
  text(units.stderr),
]);
console.log(unitOutput.join(""));

const unit = report("unit");
const { stats: browser, suites = [] } = report("browser") ?? {};

// The unit tests have scrolled the browsers' failures away, and the log of a CI may keep only its end.
const specsOf = ({ specs, suites: inner = [] }) => [...specs, ...inner.flatMap(specsOf)];
for (const { ok, file, line, title, tests } of suites.flatMap(specsOf)) {
  const errors = tests.flatMap(({ results }) => results).flatMap((result) => result.errors);
  if (!ok) console.log([`Failed: ${file}:${line} › ${title}`, ...errors.map(({ message }) => message), ""].join("\n"));
}

const passed = (unit?.numPassedTests ?? 0) + (browser?.expected ?? 0);
// A runner that fails without failing a test, as when a file does not load, still counts as a failure.
const failures = (ran, count = 0) => (ran ? count : Math.max(1, count));
const failed = failures(unitsRan, unit?.numFailedTests) + failures(browsersRan, browser?.unexpected);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { readBattle } from "../../src/files/battle-file.ts";
import { importBattle } from "../../src/files/import.ts";
import { battleFile, unit } from "../support/battles.ts";

const scratch = mkdtempSync(join(tmpdir(), "battleline-fighting-"));
afterAll(() => rmSync(scratch, { recursive: true }));

let files = 0;
function fileOf(content) {
  const path = join(scratch, `${files++}.json`);
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}
const run = (...args) =>
  spawnSync(process.execPath, ["dist/cli/battleline.js", ...args], { encoding: "utf8", maxBuffer: 2 ** 26 });

const charge = { order: "charge", unit: "a", target: "b", dice: [7, 5] };
const skirmish = (log) => fileOf(battleFile([unit("a", { name: "Knights\u0085" })], [unit("b")], { log }));
const endless = (log) =>
  fileOf(battleFile([unit("a", { baseMorale: 9000 })], [unit("b", { baseMorale: 9000 })], { log }));

describe.each(["tests/cases/mirror-crusade.json", "tests/cases/mirror-celesia.json"])("%s", (mirror) => {
  test("play prints a file that imports, and replays to the end that a forecast with its seed saw", () => {
    const matchup = ["--seed", "7", "--attacker", "random"];
    const { stdout, stderr, status } = run("play", mirror, ...matchup);
    expect([stderr, status]).toEqual(["", 0]);
    const file = readBattle(JSON.parse(stdout));
    expect([importBattle(file).status, file.warnings]).toEqual(["agreed", []]);

    const end = JSON.parse(run("replay", fileOf(stdout), "--json").stdout);
    const forecast = JSON.parse(run("forecast", mirror, "--runs", "1", "--json", ...matchup).stdout);
    expect(end.over).toBe(true);
    expect(forecast).toMatchObject({
      runs: 1,
      wins: { [end.winner]: 1 },
      draws: 0,
      undecided: 0,
      orders: file.log.length,
    });
  });

  test("each option makes its own side random", () => {
    const wins = (side) => JSON.parse(run("forecast", mirror, "--runs", "6", "--json", side, "random").stdout).wins;
    expect(wins("--attacker").blue).toBeGreaterThan(4);
    expect(wins("--defender").red).toBeGreaterThan(4);
  });
});

test("play keeps the file's own log, gives an unnamed battle no name, and is repeatable by its seed", () => {
  const path = skirmish([charge]);
  const [first, again, other] = ["1", "1", "2"].map((seed) => run("play", path, "--seed", seed).stdout);
  expect(JSON.parse(first).log[0]).toMatchObject(charge);
  expect(JSON.parse(first).setup.armies[0].units[0].name).toBe("Knights\u0085");
  expect(JSON.parse(first)).not.toHaveProperty("name");
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test.skipIf(process.platform === "win32")("play fails where only a part of its file can be written", () => {
  const script = 'ulimit -f 1; "$0" dist/cli/battleline.js play "$1" > "$2"';
  const args = ["-c", script, process.execPath, skirmish([]), join(scratch, "cut.json")];
  expect(spawnSync("sh", args, { encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("could not be written in full"),
  });
});

test("play warns of an undecided battle, and refuses one that is too long to import", () => {
  expect(run("play", endless([]))).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("undecided after round 100"),
  });
  const nearlyFull = Array.from({ length: 9990 }, () => ({ order: "adjust", weather: 1 }));
  expect(run("play", endless(nearlyFull))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("at most 10000 orders"),
  });
});

test("forecast prints tables, from the state that the log leaves", () => {
  const path = skirmish([{ order: "adjust", unit: "b", morale: -8 }]);
  expect(run("forecast", path, "--runs", "10").stdout.split("\n").slice(0, 13)).toEqual([
    "Forecast from 10 battles, with seed 1",
    "",
    "Chance to win, with its 95% margin of error",
    "  red        ████████████████████ 100.0% ± 27.8%",
    "  blue       ····················   0.0% ± 27.8%",
    "  Draw       ····················   0.0%",
    "  Undecided  ····················   0.0%",
    "",
    "Last round: median 1, and 1 to 1 in 9 battles of 10",
    "  1  ████████████████████ 100.0%",
    "",
    "Casualties, in soldiers",
    "  red   median 0, and 0 to 0 in 9 battles of 10",
  ]);
});

test.each(["play", "forecast"])("%s exits 1 for a refused order, and 2 for a bad file or option", (command) => {
  const failure = (status, text) => ({ status, stdout: "", stderr: expect.stringContaining(text) });
  expect(run(command, skirmish([charge, charge]))).toMatchObject(failure(1, "Order 2 (log[1]) is refused"));
  expect(run(command, fileOf("{"))).toMatchObject(failure(2, "not valid JSON"));
  expect(run(command, skirmish([]), "--seed", "1.5")).toMatchObject(failure(2, "whole number from 0 to 4294967295"));
  expect(run(command, skirmish([]), "--attacker", "me")).toMatchObject(failure(2, "commander, random"));
});

test("a forecast says why its battles are undecided", () => {
  const { stdout, stderr } = run("forecast", endless([]), "--runs", "2");
  expect([stdout, stderr]).toEqual([expect.stringContaining("stay undecided\n  2 battles were still being"), ""]);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C ends every thread, and prints what one thread gets from so many runs",
  () => {
    const path = endless([]);
    // Interrupts the command once a second thread has handed in a lot.
    const interrupt = `process.on("worker", (worker) => worker.on("message", ({ kind }) => {
    if (kind === "fought" && !globalThis.sent) globalThis.sent = setTimeout(() => process.kill(process.pid, "SIGINT"), 200);
  }));`;
    const node = ["--import", `data:text/javascript,${encodeURIComponent(interrupt)}`, "dist/cli/battleline.js"];
    const args = [...node, "forecast", path, "--json", "--runs", "1000000", "--threads", "2"];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      encoding: "utf8",
      timeout: 60_000,
      killSignal: "SIGKILL",
    });
    const { runs } = JSON.parse(stdout);
    expect([status, stderr]).toEqual([130, `Stopped after ${runs} of 1000000 battles.\n`]);
    expect(run("forecast", path, "--json", "--runs", String(runs), "--threads", "1").stdout).toBe(stdout);
  },
);

test("a forecast needs at least one run", () => {
  expect(run("forecast", skirmish([]), "--runs", "0").status).toBe(2);
});

test("--deed assumes an outcome, which a forecast names and play writes into the log", () => {
  const scenario = {
    objectives: [{ id: "keys", name: "Take the keys", army: "red", when: { deed: "gate" }, wins: true }],
    deeds: [{ id: "gate", name: "Climb in", army: "red" }],
  };
  const path = fileOf({ ...battleFile([unit("a")], [unit("b")]), scenario });
  const { stdout } = run("forecast", path, "--runs", "5", "--deed", "gate=success");
  expect(stdout).toMatch(/Assumed: “Climb in” has succeeded.*Take the keys \(red\) +█+ 100\.0%/s);
  expect(JSON.parse(run("play", path, "--deed", "gate=success").stdout).log).toMatchObject([{ deed: "gate" }]);
  expect(run("forecast", path, "--deed", "wall=success")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("“wall”"),
  });
});

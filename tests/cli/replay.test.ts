import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { battleFile, unit } from "../support/battles.ts";

const folder = mkdtempSync(join(tmpdir(), "battleline-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, json) {
  writeFileSync(join(folder, name), JSON.stringify(json));
  return join(folder, name);
}
const battleline = (...args) => spawnSync(process.execPath, ["dist/cli/battleline.js", ...args], { encoding: "utf8" });

const charge = { order: "charge", unit: "knights", target: "foot", dice: [7, 5] };
const battle = (log, name = "Knights") =>
  battleFile(
    [unit("knights", { name, type: "cavalry", quality: "elite" })],
    [unit("foot", { quality: "militia", soldiers: 200 })],
    { log },
  );
const good = saved("good.json", battle([charge, { order: "endRound" }]));
const refused = saved("refused.json", battle([charge, charge]));
const invalid = saved("invalid.json", { ...battle([]), format: 0 });

test("--json prints the state and exits 0", () => {
  const { stdout, stderr, status } = battleline("replay", good, "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    round: 2,
    over: false,
    winner: null,
    units: { foot: { morale: 5 } },
    characters: {},
  });
  expect([stderr, status]).toEqual(["", 0]);
});

test("without --json it tells the battle", () => {
  expect(battleline("replay", good).stdout.split("\n")).toEqual([
    "red against blue",
    "",
    "Round 1",
    "  Charge: Knights against foot",
    "    Knights, Command: 10 (d10 7, Skill +3)",
    "    foot, Command: 7 (d10 5, Skill +2)",
    "    foot, Morale: 9 → 5 (Lost the roll −3, Cavalry charge −1)",
    "  End of round 1",
    "",
    "The battle stands in round 2.",
    "  Knights: Fighting, Morale 9 of 9, 5 wounded, 0 killed",
    "  foot: Fighting, Morale 5 of 9, 55 wounded, 5 killed",
    "",
  ]);
});

test("a refused order is printed with its index, and exits 1", () => {
  const { stdout, status } = battleline("replay", refused, "--json");
  expect([JSON.parse(stdout), status]).toEqual([
    { refused: { index: 1, reason: "Knights already acted this round." } },
    1,
  ]);
});

test("an invalid or missing file gets a message on standard error, and exits 2", () => {
  expect(battleline("replay", invalid, "--json")).toMatchObject({
    stdout: "",
    stderr: `${invalid}: format: must be 1, not 0.\n`,
    status: 2,
  });
  expect(battleline("replay", join(folder, "none.json"))).toMatchObject({
    stderr: expect.stringContaining("cannot be read"),
    status: 2,
  });
});

test("several files give a line each, in order, and the highest exit code", () => {
  const { stdout, status } = battleline("replay", refused, invalid, good, "--json");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((text) => Object.keys(JSON.parse(text))[0]),
  ).toEqual(["refused", "invalid", "round"]);
  expect(status).toBe(2);
});

test("a warning goes to standard error and changes nothing else", () => {
  const { stdout, stderr, status } = battleline("replay", saved("slip.json", { ...battle([]), optoins: {} }), "--json");
  expect([JSON.parse(stdout).round, stderr, status]).toEqual([
    1,
    expect.stringContaining("warning: optoins is not a field"),
    0,
  ]);
});

test("control characters in a name do not reach the terminal", () => {
  expect(battleline("replay", saved("escape.json", battle([], "\u001b[2J\nKnights"))).stdout).toContain(
    "\\u001b[2J\\u000aKnights",
  );
});

test("a mistake on the command line exits 2", () => {
  expect([battleline("replay").status, battleline("table", "--port", "high").status]).toEqual([2, 2]);
});

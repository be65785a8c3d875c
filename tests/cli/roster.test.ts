import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { battleFile, play, unit } from "../support/battles.ts";
import { CYRILLIC, workbookOf } from "../support/roster-files.ts";

const folder = mkdtempSync(join(tmpdir(), "battleline-"));
afterAll(() => rmSync(folder, { recursive: true }));
const path = join(folder, "army.csv");

const run = (...args) => spawnSync(process.execPath, ["dist/cli/battleline.js", ...args], { encoding: "utf8" });
function roster(text, ...args) {
  writeFileSync(path, text);
  return run("roster", path, "--ruleset", "crusade", ...args);
}

test("its JSON is an army of a battle file, and a warning does not spoil it", () => {
  const { status, stdout, stderr } = roster(
    "name,type,soldiers,commander,command,pay\nPikes,infantry,200,Captain,3,9",
    "--json",
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining("“pay”")]);
  expect(play(battleFile(JSON.parse(stdout), [unit("foe")])).state.units[0]).toMatchObject({
    id: "pikes",
    commander: "captain",
    morale: 12,
  });
});

test("each fault is a line with its row and column, and nothing is printed", () => {
  expect(roster("name,type,soldiers\nA,tanks,5\nB,infantry,0", "--json")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/Row 2, column B \(type\).*\n.*Row 3, column C \(soldiers\)/),
  });
});

test("an encoding that is not Unicode is named, and another can be chosen", () => {
  expect(roster(CYRILLIC).stderr).toMatch(/was read as \S+\. .*--encoding/);
  expect(roster(CYRILLIC, "--encoding", "cp1251")).toMatchObject({
    stderr: "",
    stdout: expect.stringContaining("Дружина"),
  });
});

test("a workbook's sheet can be chosen, and its JSON names the general", () => {
  const sheet = (name) => [
    ["Unit", "Type", "Men", "Commander", "General"],
    ["Guard", "foot", 5, name, true],
  ];
  const { stdout } = roster(workbookOf({ Red: sheet("Al"), Blue: sheet("Bo") }), "--sheet", "Blue", "--json");
  expect(JSON.parse(stdout).general).toBe("bo");
});

test("a control character in a name is shown, and not obeyed", () => {
  expect(roster("name,type,soldiers\nA\u001b[2JB,infantry,5").stdout).toContain("A\\u001b[2JB");
});

test.each([["roster", "--ruleset", "crusade"], ["replay"], ["play"], ["forecast"]])(
  "%s refuses a file of over 32 MB",
  (command, ...args) => {
    writeFileSync(path, "");
    truncateSync(path, 32 * 1024 * 1024 + 1);
    expect(run(command, path, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining("at most 32 MB") });
  },
);

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { usualDataFolder } from "../../src/cli/install.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "battleline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const install = (args, env = {}) =>
  spawnSync(process.execPath, ["dist/cli/battleline.js", "install", ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });

test("it puts in what the zip holds, in place of an older copy, and touches no other module", () => {
  const modules = join(scratch(), "Foundry VTT", "Data", "modules");
  for (const name of ["battleline", "other"]) {
    mkdirSync(join(modules, name), { recursive: true });
    writeFileSync(join(modules, name, "old.js"), "");
  }
  expect(install(["--data", join(modules, "../..")])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Manage Modules"),
  });
  const zipped = Object.entries(unzipSync(readFileSync("dist/battleline.zip")));
  expect(zipped.filter(([path, bytes]) => !readFileSync(join(modules, "battleline", path)).equals(bytes))).toEqual([]);
  expect([
    readdirSync(modules),
    ...["battleline", "other"].map((name) => existsSync(join(modules, name, "old.js"))),
  ]).toEqual([["battleline", "other"], false, true]);
});

test("without --data it looks where Foundry keeps its data on this platform", () => {
  const home = scratch();
  const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home };
  const usual = usualDataFolder(process.platform, home, env);
  expect(install([], env)).toMatchObject({ status: 2, stderr: expect.stringContaining(usual) });
  mkdirSync(join(usual, "Data"), { recursive: true });
  expect([install([], env).status, existsSync(join(usual, "Data/modules/battleline/module.json"))]).toEqual([0, true]);
  expect(
    ["win32", "darwin", "linux"].map((platform) => usualDataFolder(platform, "home", { LOCALAPPDATA: "local" })),
  ).toEqual([
    join("local/FoundryVTT"),
    join("home/Library/Application Support/FoundryVTT"),
    join("home/.local/share/FoundryVTT"),
  ]);
});

test("given the Data folder itself, it names the right one and writes nothing", () => {
  const folder = scratch();
  mkdirSync(join(folder, "Data"));
  expect(install(["--data", join(folder, "Data")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`--data "${folder}"`),
  });
  expect(readdirSync(join(folder, "Data"))).toEqual([]);
});

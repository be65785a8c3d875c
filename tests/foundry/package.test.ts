import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import manifest from "../../module.json";
import { version } from "../../package.json";

const zip = unzipSync(readFileSync("dist/battleline.zip"));

test("the zip has every file that the manifest names", () => {
  const { esmodules, styles, languages, license, readme } = manifest;
  const named = ["module.json", ...esmodules, ...styles, ...languages.map(({ path }) => path), license, readme];
  expect(named.filter((path) => !zip[path])).toEqual([]);
});

test("the manifest has the package's version, serves any system, and claims no version of Foundry as verified", () => {
  expect(manifest).toMatchObject({ id: "battleline", version, socket: true });
  expect([manifest.compatibility, manifest.relationships]).toEqual([{ minimum: "13" }, undefined]);
});

test("the module holds nothing of the practice table or the command line", () => {
  const maps = Object.keys(zip).filter((path) => path.endsWith(".js.map"));
  const sources = maps.flatMap((path) => JSON.parse(strFromU8(zip[path])).sources);
  expect(sources.some((path) => path.includes("src/foundry/"))).toBe(true);
  expect(sources.filter((path) => /src\/(practice|cli)\//.test(path))).toEqual([]);
});

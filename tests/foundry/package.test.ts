import { readdirSync, readFileSync } from "node:fs";
import { gzipSync, strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import manifest from "../../module.json";
import { manifestFor } from "../../scripts/manifest.js";
import { version } from "../../package.json";

const zip = unzipSync(readFileSync("dist/battleline.zip"));

test("the zip has every file that the manifest names", () => {
  const { esmodules, styles, languages, license, readme } = manifest;
  const named = [
    "module.json",
    ...esmodules,
    ...styles,
    ...languages.map(({ path }) => path),
    license,
    readme,
    ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(named.filter((path) => !zip[path])).toEqual([]);
});

const zippedText = (pattern) =>
  Object.keys(zip)
    .filter((path) => pattern.test(path))
    .map((path) => [path, strFromU8(zip[path])]);

test("the zip has every template that the source names, and every partial that a template uses is loaded", () => {
  const source = readdirSync("src/foundry", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => readFileSync(`src/foundry/${path}`, "utf8"))
    .join();
  const named = [...source.matchAll(/templatePath\("(.+?)"\)/g)].map(([, name]) => name);
  const loaded = readdirSync("templates/partials").map((file) => file.replace(".hbs", ""));
  const used = zippedText(/\.hbs$/).flatMap(([, text]) =>
    [...text.matchAll(/\{\{> battleline-([\w-]+)/g)].map(([, name]) => name),
  );
  const wanted = [...named, ...loaded.map((name) => `partials/${name}`)].map((name) => `templates/${name}.hbs`);
  expect(new Set(zippedText(/\.hbs$/).map(([path]) => path))).toEqual(new Set(wanted));
  expect(new Set(used)).toEqual(new Set(loaded));
});

test("the zip has every script that another loads, the worker included", () => {
  const loaded = zippedText(/^scripts\/[^/]+\.js$/).flatMap(([, text]) =>
    [...text.matchAll(/["`](?:\.\/|(?=assets\/))([\w./-]+\.js)["`]/g)].map(([, path]) => `scripts/${path}`),
  );
  expect([loaded.some((path) => path.includes("worker")), loaded.filter((path) => !zip[path])]).toEqual([true, []]);
});

/** A script, and all that it imports before it can run. */
function loadedWith(script) {
  const paths = new Set([script]);
  for (const path of paths)
    for (const [, name] of strFromU8(zip[path]).matchAll(/(?:from|import)\s*"\.\/([^"]+\.js)"/g))
      paths.add(`scripts/${name}`);
  return [...paths];
}

const sourcesOf = (scripts) =>
  scripts.flatMap((path) => (zip[`${path}.map`] ? JSON.parse(strFromU8(zip[`${path}.map`])).sources : []));
const matching = (paths, pattern) => paths.filter((path) => pattern.test(path));

test("the scripts that every world loads hold no rules, and stay under 70 kB gzipped", () => {
  const scripts = manifest.esmodules.flatMap(loadedWith);
  const sources = sourcesOf(scripts);
  expect(matching(sources, /src\/foundry\/start\/wake\.ts$/)).toHaveLength(1);
  expect(matching(sources, /src\/(rules|displays|present|plans)\//)).toEqual([]);
  expect(scripts.reduce((size, path) => size + gzipSync(zip[path]).length, 0)).toBeLessThan(70_000);
});

test("a commander comes without the other one, and the core without either or the camp's plans", () => {
  const scripts = matching(Object.keys(zip), /^scripts\/[^/]+\.js$/);
  const comingWith = (source) =>
    sourcesOf(loadedWith(scripts.find((script) => sourcesOf([script]).some((path) => path.endsWith(source)))));
  expect(matching(comingWith("crusade/commander/index.ts"), /celesia\/commander\//)).toEqual([]);
  expect(matching(comingWith("celesia/commander/index.ts"), /crusade\/commander\//)).toEqual([]);
  expect(matching(comingWith("foundry/follow-world.ts"), /\/commander\/|plans\/camp\//)).toEqual([]);
});

test("a release's manifest points at the latest manifest and at its own zip", () => {
  const release = { RELEASE_TAG: `v${version}`, RELEASE_REPOSITORY: "https://forge.example/battleline" };
  expect(manifestFor(manifest, release)).toMatchObject({
    manifest: "https://forge.example/battleline/releases/latest/download/module.json",
    download: `https://forge.example/battleline/releases/download/v${version}/battleline.zip`,
  });
  expect(() => manifestFor(manifest, { ...release, RELEASE_TAG: "v99.0.0" })).toThrow("does not match");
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

// Builds the installable module (dist/battleline and its zip), and beside it the command line and the practice table.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { build, runnerImport } from "vite";
import { catalogAsValues, CHUNKS, compiledTemplates } from "./bundling.js";
import { writeIcons } from "./icons.js";
import { manifestFor } from "./manifest.js";
import { readPack, writePack } from "./packs/compile.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const MODULE = "dist/battleline";
const COMMON = { configFile: false, logLevel: "warn", base: "./", publicDir: false };
const PRODUCTION = { "process.env.NODE_ENV": '"production"' };
const LICENSES = { fileName: "licenses.md" };
const manifest = manifestFor(JSON.parse(readFileSync("module.json", "utf8")), process.env);

function buildForBrowser(outDir, lib, { plugins, output, ...options } = {}) {
  return build({
    ...COMMON,
    plugins,
    worker: { format: "es" },
    define: PRODUCTION,
    build: {
      outDir,
      sourcemap: true,
      license: LICENSES,
      lib: { formats: ["es"], ...lib },
      // Foundry names hooks after an application's classes.
      rolldownOptions: { output: { minify: true, keepNames: true, ...output } },
      ...options,
    },
  });
}

async function buildScripts() {
  const [outDir, plugins] = [`${MODULE}/scripts`, [await catalogAsValues(COMMON), compiledTemplates]];
  const output = { codeSplitting: { groups: CHUNKS } };
  await buildForBrowser(outDir, { entry: "src/foundry/main.ts", fileName: "battleline" }, { plugins, output });
  // See start/api.ts.
  await buildForBrowser(
    outDir,
    { entry: "src/foundry/api/reading.ts", formats: ["iife"], name: "reading", fileName: () => "reading.js" },
    { plugins, emptyOutDir: false, sourcemap: false, license: false },
  );
}

async function buildModule() {
  await buildScripts();
  for (const path of ["styles", "templates", "LICENSE.md", "README.md"]) {
    cpSync(path, join(MODULE, path), { recursive: true });
  }
  writeFileSync(`${MODULE}/module.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  const { module: words } = await runnerImport("./src/text/english.ts", COMMON);
  mkdirSync(`${MODULE}/lang`);
  writeFileSync(`${MODULE}/lang/en.json`, `${JSON.stringify(words.ENGLISH, null, 2)}\n`);
  for (const folder of ["troops", "battles"])
    cpSync(`packs/${folder}`, `${MODULE}/library/${folder}`, { recursive: true });
  const { module: sources } = await runnerImport("./scripts/packs/documents.ts", COMMON);
  writeIcons(MODULE, sources);
  for (const { name, path } of manifest.packs) await writePack(sources.documentsByPack[name], join(MODULE, path));

  const files = readdirSync(MODULE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  const zipped = paths.map((path) => [relative(MODULE, path).replaceAll(sep, "/"), readFileSync(path)]);
  writeFileSync(`${MODULE}.zip`, zipSync(Object.fromEntries(zipped)));
}

async function buildPracticeTable() {
  await buildForBrowser("dist/practice", { entry: "src/practice/client/main.ts", fileName: "table" });
  cpSync("src/practice/public", "dist/practice", { recursive: true });
  // The table has no LevelDB, so it is given what the compiled packs hold.
  mkdirSync("dist/practice/packs");
  for (const { name, path } of manifest.packs) {
    const documents = (await readPack(join(MODULE, path))).filter(({ _key }) => !_key.startsWith("!folders"));
    writeFileSync(`dist/practice/packs/${manifest.id}.${name}.json`, JSON.stringify(documents));
  }
  const fontAwesome = packageFolder("@fortawesome/fontawesome-free");
  for (const path of ["css/fontawesome.min.css", "css/solid.min.css", "webfonts/fa-solid-900.woff2", "LICENSE.txt"]) {
    cpSync(join(fontAwesome, path), join("dist/practice/fontawesome", path));
  }
}

function buildCommandLine() {
  const output = {
    entryFileNames: "battleline.js",
    chunkFileNames: "[name].js",
    // A call of a constant in the same file is compiled to faster code than one of a variable or an import.
    topLevelVar: false,
    codeSplitting: { groups: [{ name: "rules", test: /src[\\/](engine|rules)[\\/]/ }] },
  };
  return build({
    ...COMMON,
    define: PRODUCTION,
    // Every command, and each thread of a forecast, would otherwise find and parse the whole of these.
    ssr: { noExternal: ["commander", "mutative", "pure-rand", "valibot"] },
    build: { ssr: "src/cli/main.ts", outDir: "dist/cli", license: LICENSES, rolldownOptions: { output } },
  });
}

rmSync("dist", { recursive: true, force: true });
mkdirSync(MODULE, { recursive: true });
await buildModule();
await buildPracticeTable();
await buildCommandLine();

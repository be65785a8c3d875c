// How the module's scripts are cut: a small one that every world loads, the core, and a few that load on demand.
import { resolve } from "node:path";
import { normalizePath, runnerImport } from "vite";

const source = (path) => normalizePath(resolve("src/foundry", path));

/** Puts the values of platform/catalog.ts in its place, which cuts it loose from the rules that it is made from. */
export async function catalogAsValues(config) {
  const path = source("platform/catalog.ts");
  const { module: values } = await runnerImport(path, config);
  const code = Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  return { name: "catalog-as-values", load: (id) => (id === path ? code.join("\n") : undefined) };
}

/** A chunk of all that an entry imports, since one file is smaller than its parts and needs one request. */
export const CHUNKS = [
  { name: "start", tags: ["$initial"], priority: 2 },
  { name: "core", test: (id) => id === source("core.ts"), priority: 1 },
];

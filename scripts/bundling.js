// How the module's scripts are cut: a small one that every world loads, the core, and a few that load on demand.
import { resolve } from "node:path";
import Handlebars from "handlebars";
import { normalizePath, runnerImport } from "vite";

const source = (path) => normalizePath(resolve("src/foundry", path));

/** Puts the values of platform/catalog.ts in its place, which cuts it loose from the rules that it is made from. */
export async function catalogAsValues(config) {
  const path = source("platform/catalog.ts");
  const { module: values } = await runnerImport(path, config);
  const code = Object.entries(values).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  return { name: "catalog-as-values", load: (id) => (id === path ? code.join("\n") : undefined) };
}

/** A template that is imported gives its compiled form, made with the option with which Foundry compiles. */
export const compiledTemplates = {
  name: "compiled-templates",
  transform: {
    filter: { id: /\.hbs$/ },
    handler(text) {
      // oxlint-disable-next-line typescript/no-base-to-string, typescript/restrict-template-expressions -- It gives text, whatever its types say.
      const code = `export default ${Handlebars.precompile(text, { preventIndent: true })}`;
      // Each call of a helper carries its place in the file, for an error's message. That is a third of the code.
      return { code: code.replaceAll(/,"loc":\{"start":\{[^}]*\},"end":\{[^}]*\}\}/g, ""), map: { mappings: "" } };
    },
  },
};

/** A chunk of all that an entry imports, since one file is smaller than its parts and needs one request. */
export const CHUNKS = [
  { name: "start", tags: ["$initial"], priority: 2 },
  { name: "core", test: (id) => id === source("core.ts"), priority: 1 },
];

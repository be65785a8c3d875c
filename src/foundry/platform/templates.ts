/// <reference types="vite/types/importMeta.d.ts" />
import { templatePath } from "./paths.ts";

const PARTIALS = Object.keys(import.meta.glob("../../../templates/partials/*.hbs")).map((path) =>
  path.replace(/.*\/|\.hbs$/g, ""),
);

/** Or a card would be drawn only after the chat log had scrolled to it, and the tracker would fetch its parts one by one. */
const WANTED_AT_ONCE = ["card", "tracker/header", "tracker/field", "tracker/side"].map((name) => templatePath(name));

/** Each file of templates/partials becomes the partial `battleline-NAME`. */
export const loadTemplates = (): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(
    Object.fromEntries([
      ...PARTIALS.map((name) => [`battleline-${name}`, templatePath(`partials/${name}`)] as const),
      ...WANTED_AT_ONCE.map((path) => [path, path] as const),
    ]),
  );

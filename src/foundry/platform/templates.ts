/// <reference types="vite/types/importMeta.d.ts" />
import { templatePath } from "./paths.ts";

/** The build compiles these. Fetching and compiling them in the page would be a third of the wait for the tracker. */
const PARTIALS = import.meta.glob<TemplateSpecification>("../../../templates/partials/*.hbs", {
  eager: true,
  import: "default",
});

/** Each only calls a partial. Fetched any later, a card would be drawn after the chat log had scrolled to it. */
const WANTED_AT_ONCE = ["card", "tracker/header", "tracker/field", "tracker/side"].map((name) => templatePath(name));

/** Each file of templates/partials becomes the partial `battleline-NAME`. */
export function loadTemplates(): Promise<unknown> {
  for (const [path, compiled] of Object.entries(PARTIALS))
    Handlebars.registerPartial(`battleline-${path.replace(/.*\/|\.hbs$/g, "")}`, Handlebars.template(compiled));
  return foundry.applications.handlebars.loadTemplates(WANTED_AT_ONCE);
}

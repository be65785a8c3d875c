// The module's own templates, so that a test reads the words that a user would.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { valueAt } from "../../../src/engine/value-at.ts";
import { ENGLISH } from "../../../src/text/english.ts";

const source = (name) => readFileSync(`templates/${name}.hbs`, "utf8");
const compiled = new Map();
let handlebars;

function load() {
  const engine = createRequire(import.meta.url)("handlebars").create();
  engine.registerHelper({
    localize: (key, { hash }) =>
      (valueAt(ENGLISH, key) ?? key).replace(/\{(\w+)\}/g, (slot, name) => hash[name] ?? slot),
    checked: (value) => (value ? "checked" : ""),
    eq: (one, other) => one === other,
    gt: (one, other) => one > other,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
  });
  for (const name of readdirSync("templates/partials").map((file) => file.replace(".hbs", "")))
    engine.registerPartial(`battleline-${name}`, source(`partials/${name}`));
  return engine;
}

export function html(template, context) {
  if (!compiled.has(template)) compiled.set(template, (handlebars ??= load()).compile(source(template)));
  return compiled.get(template)(context);
}

const ESCAPES = { "&#x27;": "'", "&quot;": '"', "&#x3D;": "=", "&lt;": "<", "&gt;": ">", "&amp;": "&" };

/** A template's words, with one space wherever it has tags or several. */
export const words = (template, context) =>
  html(template, context)
    .replaceAll(/(<[^>]*>|\s)+/g, " ")
    .replaceAll(/&[#\w]+;/g, (escape) => ESCAPES[escape] ?? escape)
    .trim();

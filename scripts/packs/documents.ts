// The documents of the module's compendiums, made from the sources in packs/.
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import * as v from "valibot";
import {
  actorFromTroop,
  documentId,
  iconFile,
  inModule,
  rulePageId,
  rulesJournalId,
  SYSTEMS_WITH_PACKS,
  TroopsSchema,
} from "../../src/files/troops.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { english } from "../../src/text/english.ts";

/** The oldest build that Battleline supports. A newer stamp fails to migrate on an older build. */
const _stats = { coreVersion: "13.341" };

const source = (path) => JSON.parse(readFileSync(`packs/${path}.json`, "utf8"));
const keyed = (collection, document, ...parents) => ({
  ...document,
  _stats,
  _key: `!${collection}!${[...parents, document._id].join(".")}`,
});

export const troops = RULESETS.flatMap(({ id: ruleset }) =>
  v.parse(TroopsSchema, source(`troops/${ruleset}`)).map((troop) => ({ ...troop, ruleset })),
);

export const macros = source("macros");

const folderOf = (ruleset) => documentId(`folder-${ruleset}`);

const troopPack = [
  ...RULESETS.map(({ id }) =>
    keyed("folders", { _id: folderOf(id), name: english.wordsFor(`${id}.name`), type: "Actor", sorting: "a" }),
  ),
  ...troops.map((troop) =>
    keyed("actors", {
      ...actorFromTroop(troop),
      type: `battleline.${troop.ruleset}Unit`,
      folder: folderOf(troop.ruleset),
    }),
  ),
];

const rulePage = Handlebars.compile(readFileSync("packs/rules/page.hbs", "utf8"));

function rulesJournal({ id: ruleset }) {
  const { name, letter, source: origin, pages } = source(`rules/${ruleset}`);
  const _id = rulesJournalId(ruleset);
  const pageOf = ({ rule, name: title, table: [head, ...rows] = [], ...words }) => ({
    _id: rulePageId(rule),
    name: `${letter}${rule} ${title}`,
    type: "text",
    sort: rule * 1000,
    text: { format: 1, content: rulePage({ origin, ...words, head, rows }) },
  });
  return keyed("journal", { _id, name, pages: pages.map((page) => keyed("journal.pages", pageOf(page), _id)) });
}

function rollTable({ id, name, description, sides, results }) {
  const _id = documentId(`table-${id}`);
  const resultOf = (result) => {
    const [from, to] = result.range;
    return { ...result, _id: documentId(`result-${from}`), type: "text", weight: to - from + 1 };
  };
  return keyed("tables", {
    _id,
    name,
    description,
    formula: `1d${sides}`,
    replacement: true,
    results: results.map((result) => keyed("tables.results", resultOf(result), _id)),
  });
}

const macro = ({ call, name, icon }) =>
  keyed("macros", {
    _id: documentId(`macro-${call}`),
    name,
    // It is nobody's id, but the v13 server logs an error for a macro that has none.
    author: documentId("author"),
    type: "script",
    scope: "global",
    img: inModule(iconFile(icon)),
    command: `game.modules.get("battleline").api.${call}();`,
  });

/** By the names that module.json gives the packs. */
export const documentsByPack = {
  ...Object.fromEntries(SYSTEMS_WITH_PACKS.map((system) => [`troops-${system}`, troopPack])),
  rules: [...RULESETS, { id: "scenarios" }].map(rulesJournal),
  tables: source("tables").map(rollTable),
  macros: macros.map(macro),
};

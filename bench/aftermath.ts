// The aftermath and the chronicle of the largest battle that can be stored: the time to work each out, and its page's size.
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { unitRef } from "../src/engine/phrase.ts";
import { summaryOf } from "../src/present/aftermath/summary.ts";
import { tideRows } from "../src/present/chronicle/drawing.ts";
import { chronicleOf } from "../src/present/chronicle/index.ts";
import { english } from "../src/text/english.ts";
import { battleFile, unit } from "../tests/support/battles.ts";
import { perspective, recordOfFile } from "../tests/support/perspectives.ts";
import { median, timed } from "./measure.ts";

const RUNS = 5;

const template = (name) => readFileSync(`templates/${name}.hbs`, "utf8");
Handlebars.registerHelper("localize", (key) => english.wordsFor(key.replace("BATTLELINE.", "")));
for (const name of ["rounds", "tally"]) Handlebars.registerPartial(`battleline-${name}`, template(`partials/${name}`));

/** In each round a unit is hurt, and two in three of those break. */
function longBattle(units, rounds) {
  const army = (name) => Array.from({ length: units / 2 }, (_unit, place) => unit(`${name}${place}`));
  const log = Array.from({ length: rounds }, (_round, place) => [
    { order: "adjust", unit: `${place % 2 ? "red" : "blue"}${Math.floor(place / 2)}`, morale: place % 3 ? -9 : -2 },
    place + 1 < rounds ? { order: "endRound" } : { order: "end", winner: "red" },
  ]);
  return recordOfFile(battleFile(army("red"), army("blue"), { log: log.flat() }));
}

function withRows(seen) {
  const chronicle = chronicleOf(seen);
  return { ...chronicle, rows: tideRows(chronicle) };
}

/** Each run reads the battle afresh, so that nothing is remembered from the one before. */
function measure(record, page, contextOf, player) {
  const draw = Handlebars.compile(template(`${page}/page`));
  const runs = Array.from({ length: RUNS }, () => {
    const seen = perspective(record, player);
    return timed(() => draw(contextOf(seen)));
  });
  return {
    ms: Math.round(1000 * median(runs.map(({ seconds }) => seconds))),
    "page, kB": Math.round(Buffer.byteLength(runs[0].result) / 1000),
  };
}

const rows = [20, 500].flatMap((size) => {
  const [record, label] = [longBattle(size, size), `${size} units and rounds`];
  return [
    [`aftermath, ${label}`, measure(record, "aftermath", summaryOf)],
    [`chronicle, ${label}`, measure(record, "chronicle", withRows)],
    [`a player's chronicle, ${label}`, measure(record, "chronicle", withRows, { holds: [unitRef("red0")] })],
  ];
});
console.table(Object.fromEntries(rows));

// How often the commander beats random orders, and how the set pieces go. BATTLES=20 in the environment takes a quick look.
import { readFileSync } from "node:fs";
import { CELESIA_MIRRORS, CRUSADE_MIRRORS, largeBattle } from "../tests/support/mirror-battles.ts";
import { forecastOf } from "./measure.ts";

const BATTLES = Number(process.env.BATTLES ?? 1000);
if (!Number.isInteger(BATTLES) || BATTLES < 1) throw new Error("BATTLES must be a whole number, 1 or more.");

/** Large battles and set pieces are slow to fight. */
const FEWER = Math.ceil(BATTLES / 5);

const SET_PIECES = ["crusade-siege", "crusade-bridge", "crusade-dragon", "celesia-siege", "celesia-dragon"];

const ready = (name) => JSON.parse(readFileSync(`packs/battles/${name}.json`, "utf8"));
const armiesOf = (json) => json.setup.armies.map(({ id }) => id);

function againstRandom(json, battles) {
  const [attacker, defender] = armiesOf(json);
  return {
    battles,
    "beats random as attacker": forecastOf(json, battles, { defender: "random" }).wins[attacker],
    "beats random as defender": forecastOf(json, battles, { attacker: "random" }).wins[defender],
  };
}

function againstItself(json, battles) {
  const [attacker, defender] = armiesOf(json);
  const { wins, draws } = forecastOf(json, battles);
  return { "attacker wins": wins[attacker], "defender wins": wins[defender], draws };
}

function show(title, rows) {
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows));
}

console.log(
  "A random side gives each piece one legal order after another, all equally likely, and answers questions at random.",
  "\nThe seed is 1, and a draw is not a win. The commander was tuned on the mirror battles and the set pieces.",
);

for (const [id, mirrors] of Object.entries({ crusade: CRUSADE_MIRRORS, celesia: CELESIA_MIRRORS })) {
  show(`${id}: mirror battles, and the ready field battle`, [
    ...Object.entries(mirrors).map(([name, json]) => [name, againstRandom(json, BATTLES)]),
    ["50 units a side", againstRandom(largeBattle(id, 5), FEWER)],
    [`${id}-field`, againstRandom(ready(`${id}-field`), BATTLES)],
  ]);
}

show(
  "Set pieces, with no deed tried. The last three columns have the commander on both sides.",
  SET_PIECES.map((name) => [name, { ...againstRandom(ready(name), FEWER), ...againstItself(ready(name), FEWER) }]),
);

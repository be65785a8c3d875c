// How often the commander beats the random one. docs/commander.md has the figures.
import { readFileSync } from "node:fs";
import { CELESIA_MIRRORS, CRUSADE_MIRRORS } from "../tests/support/mirror-battles.ts";
import { forecastOf } from "./measure.ts";

const BATTLES = 1000;

const SET_PIECES = ["crusade-siege", "crusade-bridge", "crusade-dragon", "celesia-siege", "celesia-dragon"];
const SET_PIECE_BATTLES = 200;

for (const mirrors of [CRUSADE_MIRRORS, CELESIA_MIRRORS]) {
  const rows = Object.entries(mirrors).map(([name, json]) => [
    `${json.ruleset}: ${name}`,
    {
      "wins as attacker": forecastOf(json, BATTLES, { defender: "random" }).wins.red,
      "wins as defender": forecastOf(json, BATTLES, { attacker: "random" }).wins.blue,
    },
  ]);
  console.table(Object.fromEntries(rows));
}

const setPieces = SET_PIECES.map((name) => {
  const json = JSON.parse(readFileSync(`packs/battles/${name}.json`, "utf8"));
  const [attacker, defender] = json.setup.armies.map(({ id }) => id);
  const { wins, draws } = forecastOf(json, SET_PIECE_BATTLES);
  return [
    name,
    {
      "attacker wins": wins[attacker],
      "defender wins": wins[defender],
      draws,
      "beats random as attacker": forecastOf(json, SET_PIECE_BATTLES, { defender: "random" }).wins[attacker],
      "beats random as defender": forecastOf(json, SET_PIECE_BATTLES, { attacker: "random" }).wins[defender],
    },
  ];
});
console.table(Object.fromEntries(setPieces));

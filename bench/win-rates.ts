// How often the commander beats the random one. docs/commander.md has the figures.
import { CELESIA_MIRRORS, CRUSADE_MIRRORS } from "../tests/support/mirror-battles.ts";
import { forecastOf } from "./measure.ts";

const BATTLES = 1000;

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

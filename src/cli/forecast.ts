import type { Matchup } from "../engine/fight.ts";
import { type Forecast, Forecaster } from "../engine/forecast.ts";
import { armyRef, phrase, type Phrase } from "../engine/phrase.ts";
import type { BattleState } from "../engine/state.ts";
import type { Spread } from "../engine/statistics.ts";
import { commanderFor } from "../rules/commanders.ts";
import type { Narrator } from "../text/narrator.ts";
import { deedsBasis, objectiveLabel, unitLabel } from "../text/scenario/forecast-words.ts";
import { goOnFrom } from "./files.ts";
import { print } from "./terminal.ts";

const BAR_WIDTH = 20;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const bar = (share: number) => "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "·");

/** Rows of a label and a text, with the texts in one column. */
function table(rows: [label: string, text: string][]): string[] {
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length), 0);
  return rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`);
}

const gauge = (share: number) => `${bar(share)} ${percent(share).padStart("100.0%".length)}`;

const spreadLine = ({ low, median, high }: Spread): Phrase => phrase("cli.forecast.spread", { low, median, high });

function textOf(teller: Narrator, state: BattleState, forecast: Forecast): string[] {
  const { runs, seed, draws, undecided, armies, rounds, units, objectives = [] } = forecast;
  const say = (key: string, values?: Phrase["values"]) => teller.say(phrase(key, values));
  const basis = deedsBasis(teller, state, forecast);
  const aims = objectives.map(({ id, army, chance }): [string, string] => [
    say("scenario.forecast.objective", { army: armyRef(army), name: objectiveLabel(state, id) }),
    gauge(chance),
  ]);
  const section = (heading: string, rows: [string, string][]) => ["", heading, ...table(rows)];
  return [
    say("cli.forecast.title", { count: runs, seed }),
    ...(basis ? [basis] : []),
    ...section(say("cli.forecast.victory"), [
      ...armies.map(({ id, victory }): [string, string] => [
        teller.name(armyRef(id)),
        `${gauge(victory.chance)} ± ${percent(victory.margin)}`,
      ]),
      [say("cli.forecast.draw"), gauge(draws / runs)],
      [say("cli.forecast.undecided"), gauge(undecided / runs)],
    ]),
    ...(aims.length > 0 ? section(say("scenario.forecast.objectives"), aims) : []),
    ...section(
      say("cli.forecast.rounds", { spread: spreadLine(rounds) }),
      rounds.counts.map((count) => [String(count.value), gauge(count.runs / runs)]),
    ),
    ...section(
      say("cli.forecast.casualties"),
      armies.map(({ id, casualties }) => [teller.name(armyRef(id)), teller.say(spreadLine(casualties))]),
    ),
    ...armies.flatMap((army) =>
      section(
        say("cli.forecast.survival", { army: armyRef(army.id) }),
        units
          .filter((unit) => unit.army === army.id)
          .map((unit) => [unitLabel(teller, state, unit), gauge(unit.survival)]),
      ),
    ),
  ];
}

/** Prints the forecast for a battle file. Gives the exit code. */
export function forecastFile(path: string, options: Matchup & { runs: number; json: boolean }): number {
  return goOnFrom(path, ({ file, played, teller }) => {
    const { result } = new Forecaster(commanderFor(file.ruleset), played.state, options).run(options.runs);
    print(options.json ? [JSON.stringify(result)] : textOf(teller, played.state, result));
  });
}

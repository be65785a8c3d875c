import type { Matchup } from "../engine/fight.ts";
import { armyRef, phrase, type Phrase } from "../engine/phrase.ts";
import type { SharedForecast } from "../engine/shared-forecast.ts";
import type { Stamina } from "../engine/stamina.ts";
import type { BattleState } from "../engine/state.ts";
import type { Spread } from "../engine/statistics.ts";
import type { Forecast } from "../engine/tally.ts";
import { loadCommander } from "../rules/commanders.ts";
import type { Narrator } from "../text/narrator.ts";
import { deedsBasis, objectiveLabel, unitLabel } from "../text/scenario/forecast-words.ts";
import { stallWords } from "../text/stall-words.ts";
import { goOnFrom } from "./files.ts";
import { complain, EXIT, print, showStatus, words } from "./terminal.ts";
import { forecastOnThreads } from "./threads.ts";

const BAR_WIDTH = 20;
const MILLISECONDS_BETWEEN_STATUSES = 200;

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const bar = (share: number) => "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "·");

/** Rows of a label and a text, with the texts in one column. */
function table(rows: [label: string, text: string][]): string[] {
  const width = rows.reduce((widest, [label]) => Math.max(widest, label.length), 0);
  return rows.map(([label, text]) => `  ${label.padEnd(width)}  ${text}`);
}

const gauge = (share: number) => `${bar(share)} ${percent(share).padStart("100.0%".length)}`;

const spreadLine = ({ low, median, high }: Spread): Phrase => phrase("cli.forecast.spread", { low, median, high });

function textOf(teller: Narrator, stamina: Stamina, state: BattleState, forecast: Forecast): string[] {
  const { runs, seed, draws, undecided, armies, rounds, units, objectives = [] } = forecast;
  const say = (key: string, values?: Phrase["values"]) => teller.say(phrase(key, values));
  const basis = deedsBasis(teller, state, forecast);
  const stalls = stallWords(teller, stamina, state, forecast).map((paragraph) => `  ${paragraph}`);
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
    ...(stalls.length > 0 ? ["", say("forecast.stall.title"), ...stalls] : []),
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

/** One line on how far a forecast has got. */
function statusOf(teller: Narrator, { request: { runs }, result, glimpse }: SharedForecast): string {
  if (glimpse) {
    const armies = glimpse.armies.map(({ id, standing, units }) =>
      phrase("cli.forecast.standing", { army: armyRef(id), standing, units }),
    );
    return teller.say("cli.forecast.glimpse", { runs, round: glimpse.round, armies });
  }
  if (!result) return teller.say("forecast.starting");
  const chances = result.armies.map(({ id, victory: { chance, margin } }) =>
    phrase("cli.forecast.chance", { army: armyRef(id), chance: percent(chance), margin: percent(margin) }),
  );
  return teller.say("cli.forecast.progress", { count: result.runs, runs, chances });
}

/** Waits for a forecast to end, which Ctrl-C makes it do. With `status`, shows that line meanwhile. */
async function seeThrough(forecast: SharedForecast, status?: () => string): Promise<void> {
  const stop = () => forecast.stop();
  process.once("SIGINT", stop);
  const timer = status && setInterval(() => showStatus(status()), MILLISECONDS_BETWEEN_STATUSES);
  try {
    await forecast.ended;
  } finally {
    process.off("SIGINT", stop);
    clearInterval(timer);
    if (status) showStatus();
  }
}

/** Prints the forecast for a battle file. Gives the exit code. */
export function forecastFile(
  path: string,
  matchup: Matchup,
  { runs, json, threads }: { runs: number; json: boolean; threads: number },
): Promise<number> {
  return goOnFrom(path, async ({ file, played: { state }, teller }) => {
    const commander = await loadCommander(file.ruleset.id);
    const forecast = forecastOnThreads(commander, { ruleset: file.ruleset.id, state, matchup, runs }, threads);
    const isWatched = !json && process.stdout.isTTY && process.stderr.isTTY;
    await seeThrough(forecast, isWatched ? () => statusOf(teller, forecast) : undefined);

    const { result } = forecast;
    if (result) print(json ? [JSON.stringify(result)] : textOf(teller, commander.stamina, state, result));
    if (forecast.runs === runs) return EXIT.done;
    complain(words("cli.forecast.stopped", { count: forecast.runs, runs }));
    return EXIT.interrupted;
  });
}

// A forecast, ready for a template.
import type { Glimpse } from "../engine/forecast.ts";
import { nameOf } from "../engine/muster.ts";
import type { Assumption } from "../engine/scenario/assumed.ts";
import { type DeedPlan, OutcomeSchema } from "../engine/scenario/schema.ts";
import type { SharedForecast } from "../engine/shared-forecast.ts";
import { sideAt } from "../engine/sides.ts";
import type { Stamina } from "../engine/stamina.ts";
import { type BattleState, byId } from "../engine/state.ts";
import type { Spread } from "../engine/statistics.ts";
import type { Forecast } from "../engine/tally.ts";
import type { Narrator } from "../text/narrator.ts";
import { deedsBasis, objectiveLabel, unitLabel } from "../text/scenario/forecast-words.ts";
import { stallWords } from "../text/stall-words.ts";
import { niceStep } from "./chart.ts";

const MOST_BARS = 16;
const MOST_LABELS = 8;
const ALIGNED = { aligned: true };

/** `range` is shared by charts that are to be compared. */
function chartOf(narrator: Narrator, title: string, spread: Spread, runs: number, range: readonly Spread[] = [spread]) {
  const values = range.flatMap(({ counts }) => counts.map(({ value }) => value));
  const [least, most] = values.reduce(([low, high], value) => [Math.min(low, value), Math.max(high, value)] as const, [
    Infinity,
    0,
  ] as readonly [number, number]);
  const step = niceStep(most - least + 1, MOST_BARS);
  const first = Math.floor(least / step) * step;
  const bins = Array.from({ length: Math.floor((most - first) / step) + 1 }, (_bin, index) => {
    const from = first + index * step;
    const inBin = spread.counts.filter(({ value }) => value >= from && value < from + step);
    return { from, share: inBin.reduce((total, count) => total + count.runs, 0) / runs };
  });
  const tallest = Math.max(...bins.map(({ share }) => share));
  const { low, median, high } = spread;
  return {
    title,
    summary: narrator.say("forecast.spread", { low, median, high }),
    bars: bins.map(({ from, share }, index) => ({
      height: Math.round((100 * share) / tallest),
      label: index % Math.ceil(bins.length / MOST_LABELS) === 0 ? String(from) : "",
      text: narrator.say("forecast.bar", {
        range: step === 1 ? from : `${from}–${from + step - 1}`,
        share: narrator.percent(share, ALIGNED),
      }),
    })),
  };
}

function figuresOf(forecast: Forecast, state: BattleState, narrator: Narrator) {
  const { runs, draws, undecided, rounds, armies, units, objectives = [] } = forecast;
  const share = (label: string, chance: number, side = "") => ({
    label,
    side,
    text: narrator.percent(chance, ALIGNED),
    percent: 100 * chance,
  });
  const sides = armies.map(({ id, victory, casualties }, index) => {
    const { name } = byId(state.armies, id);
    const side = sideAt(index);
    return {
      ...share(name, victory.chance, side),
      margin: narrator.say("forecast.margin", { margin: narrator.percent(victory.margin, ALIGNED) }),
      chart: chartOf(
        narrator,
        narrator.say("forecast.casualties"),
        casualties,
        runs,
        armies.map((army) => army.casualties),
      ),
      objectives: objectives
        .filter(({ army }) => army === id)
        .map((one) => share(objectiveLabel(state, one.id), one.chance, side)),
      units: units
        .filter(({ army }) => army === id)
        .map((unit) => share(unitLabel(narrator, state, unit), unit.survival, side)),
    };
  });
  const others = [
    share(narrator.say("forecast.draw"), draws / runs),
    share(narrator.say("forecast.undecided"), undecided / runs),
  ];
  return {
    deeds: deedsBasis(narrator, state, forecast),
    outcomes: [...sides, ...others.filter((other) => other.percent > 0)],
    rounds: chartOf(narrator, narrator.say("forecast.rounds"), rounds, runs),
    sides,
  };
}

function firstBattle({ round, armies }: Glimpse, state: BattleState, narrator: Narrator) {
  return {
    title: narrator.say("forecast.glimpse.title", { round }),
    sides: armies.map(({ id, units, standing, casualties }, index) => ({
      label: byId(state.armies, id).name,
      side: sideAt(index),
      percent: (100 * standing) / Math.max(1, units),
      units: narrator.say("forecast.glimpse.units", { standing, units }),
      casualties: narrator.say("forecast.glimpse.casualties", { casualties }),
    })),
  };
}

type Progress = Pick<SharedForecast, "request" | "isRunning" | "runs" | "result" | "glimpse">;

/** What the figures rest on, and whether more are to come. */
function basisOf({ request, isRunning, runs: count, glimpse }: Progress, narrator: Narrator): string {
  const { runs, matchup, state } = request;
  if (glimpse) return narrator.say(`forecast.glimpse.${isRunning ? "basis" : "stopped"}`, { orders: glimpse.orders });
  if (count === 0) return narrator.say(isRunning ? "forecast.starting" : "forecast.unfought");
  if (isRunning) return narrator.say("forecast.soFar", { count, runs, seed: matchup.seed });
  const basis = narrator.say("forecast.basis", { count, seed: matchup.seed, round: state.round });
  return count < runs ? narrator.say("forecast.stopped", { runs, basis }) : basis;
}

/** A forecast as far as it has got. */
export function forecastContext(progress: Progress, stamina: Stamina, narrator: Narrator) {
  const { request, isRunning, result, glimpse } = progress;
  return {
    isRunning,
    basis: basisOf(progress, narrator),
    glimpse: glimpse && firstBattle(glimpse, request.state, narrator),
    result: result && figuresOf(result, request.state, narrator),
    stalls: result && stallWords(narrator, stamina, request.state, result),
  };
}

const inputFor = (deed: string) => `deed-${deed}`;

/** What the GM has chosen for the deeds that are still open. `entered` gives an input's value by its name. */
export const assumptionsIn = (open: readonly DeedPlan[], entered: (name: string) => unknown): Assumption[] =>
  open.flatMap(({ id }) =>
    OutcomeSchema.options.filter((one) => one === entered(inputFor(id))).map((outcome) => ({ deed: id, outcome })),
  );

/** A choice of outcome for each open deed. */
export const assumptionFields = (open: readonly DeedPlan[], assumed: readonly Assumption[], narrator: Narrator) =>
  open.map((deed) => ({
    name: inputFor(deed.id),
    label: narrator.say("scenario.headline.deed", { name: nameOf(deed) }),
    options: ["untried", ...OutcomeSchema.options].map((value) => ({
      value,
      label: narrator.say(`scenario.forecast.choice.${value}`),
      selected: assumed.some((one) => one.deed === deed.id && one.outcome === value),
    })),
  }));

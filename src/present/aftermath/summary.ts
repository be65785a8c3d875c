// The aftermath in words and figures, for its window and for its journal page.
import { verdictOf } from "../../engine/end.ts";
import { characterRef, type Ref, unitRef } from "../../engine/phrase.ts";
import { sampleByRound } from "../../engine/step.ts";
import type { BattleState } from "../../engine/state.ts";
import { playersAt } from "../../referee/table.ts";
import { chartedRounds } from "../chart.ts";
import { finalState, roundsFought } from "./outcome.ts";
import type { Perspective } from "../perspective.ts";
import { figureContext } from "../pieces.ts";

/** A longer table is cut down to the rows that matter most. */
const MOST_ROWS = 40;

/** The items that weigh most, in the order that they had, and how many are left out. One or two more are let in. */
function weightiest<Item>(items: Item[], weigh: (item: Item) => number) {
  if (items.length <= MOST_ROWS + 2) return { shown: items, count: 0 };
  const ranked = items.map((item) => ({ item, weight: weigh(item) })).sort((one, other) => other.weight - one.weight);
  const kept = new Set(ranked.slice(0, MOST_ROWS).map(({ item }) => item));
  return { shown: items.filter((item) => kept.has(item)), count: items.length - MOST_ROWS };
}

/** A unit's losses in soldiers, or whether a character is out. Those that a player holds come before all. */
function concernFor({ battle: { rules }, table, control }: Perspective, state: BattleState, ref: Ref): number {
  if (playersAt(table).some((player) => control.holds(player, ref))) return Number.MAX_SAFE_INTEGER;
  return ref.kind === "unit" ? rules.tollOn(state, ref.id).casualties : Number(rules.stage.isOut(state, ref.id));
}

function tableOf(seen: Perspective, state: BattleState, refs: Ref[]) {
  const { shown, count } = weightiest(refs, (ref) => concernFor(seen, state, ref));
  const rows = shown.map((ref) => {
    const { fate, figures, working } = seen.display.aftermath.tally(state, ref);
    return {
      name: seen.name(ref),
      fate: seen.say(fate),
      figures: figures.map((figure) => figureContext(seen, figure)),
      working: working.map((step) => seen.say(step)).join(" "),
    };
  });
  const more = count > 0 ? seen.say("aftermath.more", { count }) : undefined;
  return (
    rows[0] && { columns: rows[0].figures.map(({ label }) => label), span: rows[0].figures.length + 2, rows, more }
  );
}

const remembered = new WeakMap<BattleState, Map<string, number>[]>();

/** Each unit's charted number after each of these rounds. It is `undefined` until the unit has arrived. */
function chartedByRound({ display, battle }: Perspective, rounds: readonly number[]) {
  const { start, played } = battle.log;
  const measure = (state: BattleState) =>
    new Map(state.units.map((unit) => [unit.id, display.aftermath.chart.ofUnit(unit)]));
  // The last round takes in whatever came after it.
  const samples = remembered.get(battle.state) ?? [
    ...sampleByRound(start, played, measure, (round) => rounds.slice(0, -1).includes(round)),
    ...(played.length > 0 ? [measure(finalState(battle))] : []),
  ];
  remembered.set(battle.state, samples);
  return samples;
}

function changeIn(values: (number | undefined)[]): number {
  const known = values.filter((value) => value !== undefined);
  return Math.max(...known) - Math.min(...known);
}

export function summaryOf(seen: Perspective) {
  const { display } = seen;
  const state = finalState(seen);
  const fought = roundsFought(seen.battle);
  const samples = chartedByRound(seen, chartedRounds(fought));
  const rounds = chartedRounds(fought).slice(0, samples.length);
  return {
    name: seen.battle.name,
    over: state.over,
    verdict: state.over ? seen.say(verdictOf(state)) : seen.say("aftermath.undecided"),
    winnerSide: state.winner === null ? undefined : seen.sideOf(state.winner),
    duration: seen.say("aftermath.rounds", { count: fought }),
    unsettled: state === seen.state ? undefined : seen.say("aftermath.unsettled"),
    chartTitle: seen.say(display.aftermath.chart.title),
    rounds,
    labels: rounds.map((round) => (round === 0 ? seen.say("aftermath.start") : String(round))),
    armies: state.armies.map(({ id, name }) => {
      const units = state.units.filter(({ army }) => army === id);
      const characters = state.characters.filter(({ army }) => army === id);
      const series = units.map((unit) => ({ name: unit.name, values: samples.map((sample) => sample.get(unit.id)) }));
      const { shown, count } = weightiest(series, ({ values }) => changeIn(values));
      return {
        id,
        name,
        side: seen.sideOf(id),
        tables: [
          tableOf(
            seen,
            state,
            units.map((unit) => unitRef(unit.id)),
          ),
          tableOf(
            seen,
            state,
            characters.map((one) => characterRef(one.id)),
          ),
        ].filter((table) => !!table),
        series: shown,
        more: count > 0 ? seen.say("aftermath.moreUnits", { count }) : undefined,
        totals: samples.map((_sample, round) =>
          display.aftermath.chart.ofArmy(series.flatMap(({ values }) => values[round] ?? [])),
        ),
      };
    }),
  };
}

// The aftermath in words and figures, for its window and for its journal page.
import { verdictOf } from "../engine/end.ts";
import { characterRef, type Ref, unitRef } from "../engine/phrase.ts";
import { sampleByRound } from "../engine/step.ts";
import type { BattleState } from "../engine/state.ts";
import { finalState, roundsFought } from "./outcome.ts";
import type { Perspective } from "./perspective.ts";
import { figureContext } from "./pieces.ts";

function tableOf(seen: Perspective, state: BattleState, refs: Ref[]) {
  const rows = refs.map((ref) => {
    const { fate, figures, working } = seen.display.aftermath.tally(state, ref);
    return {
      name: seen.name(ref),
      fate: seen.say(fate),
      figures: figures.map((figure) => figureContext(seen, figure)),
      working: working.map((step) => seen.say(step)).join(" "),
    };
  });
  return rows[0] && { columns: rows[0].figures.map(({ label }) => label), span: rows[0].figures.length + 2, rows };
}

/** Each unit's charted number at the start and after each round. It is `undefined` until the unit has arrived. */
function chartedByRound({ display, battle }: Perspective, rounds: number) {
  const measure = (state: BattleState) =>
    new Map(state.units.map(({ id }) => [id, display.aftermath.chart.ofUnit(state, id)]));
  const samples = sampleByRound(battle.log.start, battle.log.played, measure);
  // The last round takes in whatever came after it.
  return samples.length > 1 ? [...samples.slice(0, -1).slice(0, rounds), measure(finalState(battle))] : samples;
}

export function summaryOf(seen: Perspective) {
  const { display } = seen;
  const state = finalState(seen);
  const rounds = roundsFought(seen.battle);
  const samples = chartedByRound(seen, rounds);
  return {
    name: seen.battle.name,
    over: state.over,
    verdict: state.over ? seen.say(verdictOf(state)) : seen.say("aftermath.undecided"),
    winnerSide: state.winner === null ? undefined : seen.sideOf(state.winner),
    duration: seen.say("aftermath.rounds", { count: rounds }),
    unsettled: state === seen.state ? undefined : seen.say("aftermath.unsettled"),
    chartTitle: seen.say(display.aftermath.chart.title),
    rounds: samples.map((_sample, round) => (round === 0 ? seen.say("aftermath.start") : String(round))),
    armies: state.armies.map(({ id, name }) => {
      const units = state.units.filter(({ army }) => army === id);
      const characters = state.characters.filter(({ army }) => army === id);
      const series = units.map((unit) => ({ name: unit.name, values: samples.map((sample) => sample.get(unit.id)) }));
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
        series,
        totals: samples.map((_sample, round) =>
          display.aftermath.chart.ofArmy(series.flatMap(({ values }) => values[round] ?? [])),
        ),
      };
    }),
  };
}

export type Summary = ReturnType<typeof summaryOf>;

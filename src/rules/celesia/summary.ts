import { armyRef, characterRef, type Line, line, unitRef } from "../../engine/line.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { zoneName } from "./manoeuvres.ts";
import type { State, Unit } from "./state.ts";
import { opponentsOf } from "./status.ts";

const hitPointsOf = (unit: Unit) => unit.sections.map(({ hitPoints }) => hitPoints);

function unitSummary(state: State, unit: Unit) {
  const { zone, onField, morale, pending, fatigue, tactic, boon } = unit;
  const engagedWith = opponentsOf(state, unit).map(({ id }) => id);
  return {
    zone,
    state: unit.state,
    onField,
    morale,
    sections: hitPointsOf(unit),
    pending,
    fatigue,
    tactic,
    boon,
    engagedWith,
  };
}

export function summary(state: State): Fields {
  const { round, phase, turn, over, winner } = state;
  return {
    round,
    phase,
    turn,
    over,
    winner,
    armies: Object.fromEntries(
      state.armies.map(({ id, morale, strategy, boon, edges }) => [id, { morale, strategy, boon, edges }]),
    ),
    units: Object.fromEntries(state.units.map((unit) => [unit.id, unitSummary(state, unit)])),
    characters: Object.fromEntries(state.characters.map(({ id, fate }) => [id, { fate }])),
  };
}

export function standings({ armies, units, characters }: State): Line[] {
  return [
    ...armies.map(({ id, morale, strategy }) =>
      line("celesia.standing.army", { army: armyRef(id), morale, name: line(`celesia.strategies.${strategy}`) }),
    ),
    ...units.map((unit) =>
      line("celesia.standing.unit", {
        unit: unitRef(unit.id),
        state: line(`celesia.state.${unit.state}`),
        place: unit.onField ? zoneName(unit.zone) : line("celesia.offField"),
        fatigue: line(`celesia.fatigue.${unit.fatigue}`),
        morale: unit.morale,
        sections: hitPointsOf(unit).join(" "),
      }),
    ),
    ...characters.flatMap(({ id, fate }) =>
      fate ? line(`celesia.report.fate.${fate}`, { character: characterRef(id) }) : [],
    ),
  ];
}

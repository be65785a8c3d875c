import { armyRef, characterRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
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

export function standings({ armies, units, characters }: State): Phrase[] {
  return [
    ...armies.map(({ id, morale, strategy }) =>
      phrase("celesia.standing.army", { army: armyRef(id), morale, name: phrase(`celesia.strategies.${strategy}`) }),
    ),
    ...units.map((unit) =>
      phrase("celesia.standing.unit", {
        unit: unitRef(unit.id),
        state: phrase(`celesia.state.${unit.state}`),
        place: unit.onField ? zoneName(unit.zone) : phrase("celesia.offField"),
        fatigue: phrase(`celesia.fatigue.${unit.fatigue}`),
        morale: unit.morale,
        sections: hitPointsOf(unit).join(" "),
      }),
    ),
    ...characters.flatMap(({ id, fate }) =>
      fate ? phrase(`celesia.report.fate.${fate}`, { character: characterRef(id) }) : [],
    ),
  ];
}

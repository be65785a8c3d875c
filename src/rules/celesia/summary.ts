import { armyRef, characterRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { conditionOf, fortificationName, placeName, readyEngineOf } from "./ground.ts";
import type { Fortification, State, Unit } from "./state.ts";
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
    ...(state.fortifications && { inside: unit.inside ?? false }),
    ...(unit.engine !== undefined && { engine: unit.engine, ready: readyEngineOf(unit) !== undefined }),
    ...(unit.reformed && { soldiers: unit.soldiers }),
    ...(state.rested && { learned: unit.learned ?? null }),
  };
}

export function summary(state: State): Fields {
  const { round, phase, turn, over, winner, light, weather, fortifications } = state;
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
    characters: Object.fromEntries(
      state.characters.map(({ id, fate, learned = null }) => [id, { fate, ...(state.rested && { learned }) }]),
    ),
    ...((light ?? weather) && { light: light ?? "normal", weather: weather ?? "clear" }),
    ...(fortifications && {
      fortifications: Object.fromEntries(
        fortifications.map((one) => [one.id, { hp: one.hp, state: conditionOf(one), army: one.army }]),
      ),
    }),
  };
}

const worksStanding = (works: Fortification): Phrase =>
  phrase("celesia.standing.works", {
    name: fortificationName(works),
    state: phrase(`celesia.works.${conditionOf(works)}`),
    hp: works.hp,
    fullHp: works.fullHp,
    army: armyRef(works.army),
  });

export function standings(state: State): Phrase[] {
  const { armies, units, characters, fortifications = [] } = state;
  return [
    ...armies.map(({ id, morale, strategy }) =>
      phrase("celesia.standing.army", { army: armyRef(id), morale, name: phrase(`celesia.strategies.${strategy}`) }),
    ),
    ...units.map((unit) =>
      phrase("celesia.standing.unit", {
        unit: unitRef(unit.id),
        state: phrase(`celesia.state.${unit.state}`),
        place: unit.onField ? placeName(state, unit.zone) : phrase("celesia.offField"),
        fatigue: phrase(`celesia.fatigue.${unit.fatigue}`),
        morale: unit.morale,
        sections: hitPointsOf(unit).join(" "),
      }),
    ),
    ...fortifications.map(worksStanding),
    ...characters.flatMap(({ id, fate }) =>
      fate ? phrase(`celesia.report.fate.${fate}`, { character: characterRef(id) }) : [],
    ),
  ];
}

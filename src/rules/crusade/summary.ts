import { characterRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { casualtiesOf } from "./casualties.ts";
import { sectionOf, terrainName } from "./field.ts";
import { wallsOf } from "./ground.ts";
import type { State, Unit } from "./state.ts";
import { stateOf, traitsOf } from "./status.ts";
import { owesConsequence } from "./stress.ts";
import { weatherOf } from "./weather.ts";

function unitSummary(state: State, unit: Unit) {
  const { wounded, killed } = casualtiesOf(state, unit);
  return {
    section: sectionOf(state, unit.army, unit.place),
    morale: unit.morale,
    maxMorale: unit.maxMorale,
    state: stateOf(unit),
    engagedWith: state.units.filter(({ id }) => unit.engagedWith.includes(id)).map(({ id }) => id),
    wounded,
    killed,
    traits: traitsOf(unit).toSorted(),
  };
}

export function summary(state: State): Fields {
  return {
    round: state.round,
    over: state.over,
    winner: state.winner,
    weather: weatherOf(state),
    walls: Object.fromEntries(wallsOf(state).map(({ id, hitPoints }) => [id, hitPoints])),
    units: Object.fromEntries(state.units.map((unit) => [unit.id, unitSummary(state, unit)])),
    characters: Object.fromEntries(
      state.characters.map(({ id, stress, wounds, fatePoints, kills, down, foe }) => [
        id,
        { stress, wounds, fatePoints, kills, down, foe: foe?.kind ?? null },
      ]),
    ),
  };
}

export function standings(state: State): Phrase[] {
  const units = state.units.map((unit) => {
    const { morale, maxMorale, wounded, killed, state: fate } = unitSummary(state, unit);
    const values = {
      unit: unitRef(unit.id),
      state: phrase(`crusade.state.${fate}`),
      morale,
      maxMorale,
      wounded,
      killed,
    };
    return phrase("crusade.standing.unit", values);
  });
  const characters = state.characters.map((character) => {
    const { id, down, stress, wounds, kills, fatePoints } = character;
    const values = { character: characterRef(id), stress, wounds, kills, fatePoints };
    if (owesConsequence(character)) return phrase("crusade.standing.overwhelmed", values);
    return phrase(down ? "crusade.standing.down" : "crusade.standing.character", values);
  });
  const walls = wallsOf(state).map((wall) =>
    phrase("crusade.standing.wall", { wall: terrainName(wall), hitPoints: wall.hitPoints, whole: wall.wall }),
  );
  return [...units, ...characters, ...walls];
}

import { storyOf } from "../../engine/scenario/schema.ts";
import { identityOf } from "../../engine/state.ts";
import { casualtiesOf } from "./casualties.ts";
import type { ArmyPlan, CharacterPlan, UnitPlan } from "./plan.ts";
import { QUALITY } from "./quality.ts";
import { armyOf, type Character, type State, type Unit } from "./state.ts";

export const soldiersLeft = (state: State, unit: Unit): number => unit.soldiers - casualtiesOf(state, unit).killed;

export function veteranUnit(state: State, unit: Unit): UnitPlan {
  const { type, quality, leadsFromFront, heroes, traits, skill, baseMorale } = unit;
  const usual = QUALITY[quality];
  return {
    ...identityOf(unit),
    type,
    quality,
    soldiers: soldiersLeft(state, unit),
    commander: unit.commander ?? undefined,
    leadsFromFront,
    heroes: [...heroes],
    traits: [...traits],
    // A stance was for this battle, and grants end with it.
    ...storyOf({ notes: unit.notes }),
    // Left out where they are the quality's, so that they follow it if the GM promotes the unit.
    skill: skill === usual.skill ? undefined : skill,
    baseMorale: baseMorale === usual.baseMorale ? undefined : baseMorale,
  };
}

export function veteranCharacter(character: Character): CharacterPlan {
  const { command, mentalStress, physicalStress, combat, perception, standing, firearm, npc } = character;
  const { fatePoints, stress, wounds } = character;
  return {
    ...identityOf(character),
    command,
    mentalStress,
    physicalStress,
    combat,
    perception,
    standing,
    firearm,
    npc,
    fatePoints,
    stress,
    wounds,
    sorcery: character.sorcery ?? undefined,
    element: character.element ?? undefined,
  };
}

/** An army's own fields for its next battle. */
export function veteranArmy(state: State, army: string): ArmyPlan {
  const { id, name, general, commandUnit, signals, mixed } = armyOf(state, army);
  return {
    id,
    name,
    general: general ?? undefined,
    commandUnit: commandUnit ?? undefined,
    signals,
    mixed,
    characters: [],
    units: [],
  };
}

/** An army as it would start its next battle: the killed are gone, the wounded are back, and characters keep their hurts. */
export function survivorsOf(state: State, army: string): ArmyPlan {
  return {
    ...veteranArmy(state, army),
    commandUnit: undefined,
    characters: state.characters.filter((character) => character.army === army).map(veteranCharacter),
    units: state.units
      .filter((unit) => unit.army === army && soldiersLeft(state, unit) > 0)
      .map((unit) => veteranUnit(state, unit)),
  };
}

// The reasons that several orders share (C2, C4). Each gives a reason, or nothing, so that a rule can chain them.
import { characterRef, type Phrase, phrase, unitRef, type Value } from "../../engine/phrase.ts";
import { isHidden } from "./field.ts";
import type { Character, State, Unit } from "./state.ts";
import { isAble, isEngaged, isFighting, unitWith } from "./status.ts";

const refuse = (why: string, values: Record<string, Value>, more: Record<string, Value> | undefined) =>
  phrase(`crusade.refusal.${why}`, more ? Object.assign(values, more) : values);

export const refuseUnit = (why: string, unit: Unit, values?: Record<string, Value>): Phrase =>
  refuse(why, { unit: unitRef(unit.id) }, values);

export const refuseCharacter = (why: string, character: Character, values?: Record<string, Value>): Phrase =>
  refuse(why, { character: characterRef(character.id) }, values);

export const unlessFighting = (unit: Unit): Phrase | undefined =>
  isFighting(unit) ? undefined : refuseUnit(unit.withdrawn ? "withdrawn" : "broken", unit);

export const unlessReady = (unit: Unit): Phrase | undefined =>
  unlessFighting(unit) ?? (unit.thisRound.acted ? refuseUnit("unitActed", unit) : undefined);

export const unlessFree = (unit: Unit): Phrase | undefined =>
  isEngaged(unit) ? refuseUnit("engaged", unit) : undefined;

export const unlessEnemy = (army: string, target: Unit): Phrase | undefined =>
  target.army === army ? refuseUnit("friend", target) : unlessFighting(target);

export const unlessSeen = (state: State, target: Unit): Phrase | undefined =>
  isHidden(state, target) ? refuseUnit("hidden", target) : undefined;

export function unlessEngaged(unit: Unit, target: Unit): Phrase | undefined {
  if (!isEngaged(unit)) return refuseUnit("unengaged", unit);
  return unit.engagedWith.includes(target.id)
    ? undefined
    : refuseUnit("notEngagedWith", unit, { target: unitRef(target.id) });
}

export function unlessAble(state: State, character: Character): Phrase | undefined {
  if (isAble(state, character)) return undefined;
  if (character.down) return refuseCharacter("down", character);
  return refuseCharacter(unitWith(state, character)?.withdrawn ? "withdrew" : "fled", character);
}

export const unlessUnspent = (character: Character): Phrase | undefined =>
  character.thisRound.acted ? refuseCharacter("characterActed", character) : undefined;

export const unlessFoeless = (character: Character): Phrase | undefined =>
  character.foe ? refuseCharacter("hasFoe", character) : undefined;

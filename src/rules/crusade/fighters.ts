// What the orders of heroes have in common (C14 to C16).
import { characterRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { type Check, term } from "../../engine/report.ts";
import { RAIN, ruled, type Ruling } from "./command-roll.ts";
import {
  refuseCharacter,
  refuseUnit,
  unlessAble,
  unlessEnemy,
  unlessEngaged,
  unlessFoeless,
  unlessUnspent,
} from "./refusals.ts";
import { type Character, characterOf, type State, unitOf } from "./state.ts";
import { enemiesOf, hasTrait, isCommander, unitWith } from "./status.ts";
import { isRainedOn } from "./weather.ts";

interface Sally {
  character: string;
  target: string;
}

/** Why a character cannot go against a unit's soldiers or leaders, if they cannot. */
export function unlessFreeFighter(state: State, order: Sally): Phrase | undefined {
  const fighter = characterOf(state, order.character);
  const target = unitOf(state, order.target);
  const unit = unitWith(state, fighter);
  if (!unit) return refuseCharacter("noUnit", fighter);
  return (
    unlessAble(state, fighter) ??
    (isCommander(state, fighter) && !unit.leadsFromFront ? refuseCharacter("notAtFront", fighter) : undefined) ??
    unlessUnspent(fighter) ??
    unlessFoeless(fighter) ??
    unlessEnemy(fighter.army, target) ??
    unlessEngaged(unit, target)
  );
}

/** C26: a great creature has no soldiers to slay and no leaders to find. */
export function unlessAmongSoldiers(state: State, order: Sally): Phrase | undefined {
  const target = unitOf(state, order.target);
  return unlessFreeFighter(state, order) ?? (hasTrait(target, "solo") ? refuseUnit("solo", target) : undefined);
}

/** A sally against each enemy, for a character who is with a unit. */
export function salliesOf(state: State, character: Character): Sally[] {
  if (character.unit === null) return [];
  return enemiesOf(state, character.army).map((target) => ({ character: character.id, target: target.id }));
}

export const sallyHeadline = (key: string, { character, target }: Sally): Phrase =>
  phrase(key, { character: characterRef(character), target: unitRef(target) });

export function combatCheck(state: State, fighter: Character, label: Phrase, ruling: Ruling): Check {
  const unit = unitWith(state, fighter);
  const modifiers = fighter.firearm && unit && isRainedOn(state, unit) ? [RAIN] : [];
  const skill = term("crusade.term.combat", fighter.combat);
  return ruled({ by: characterRef(fighter.id), label, skill, modifiers }, ruling);
}

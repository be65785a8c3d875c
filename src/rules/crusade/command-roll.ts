// C5
import * as v from "valibot";
import { characterRef, phrase, unitRef } from "../../engine/phrase.ts";
import { type Check, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { whole } from "../../engine/schema.ts";
import { terrainTerms } from "./field.ts";
import { armyOf, type Character, type State, type Unit } from "./state.ts";
import { ableHolder, hasTrait } from "./status.ts";
import { strain } from "./stress.ts";
import { addTraitTerms, type Clash } from "./traits.ts";
import { isLostInFog } from "./weather.ts";

export const D10 = 10;
export const FROM_THE_FRONT = term("crusade.term.fromFront", -2);
export const FOG = term("crusade.term.fog", -1);
export const RAIN = term("crusade.term.rain", -1);

/** The GM's say in a roll, as fields of an order. */
export const ownRuling = { modifier: v.optional(whole), skill: v.optional(whole) };
export const opposedRuling = { ...ownRuling, targetModifier: v.optional(whole), targetSkill: v.optional(whole) };
export const OWN_RULING = Object.keys(ownRuling);
export const OPPOSED_RULING = Object.keys(opposedRuling);

export interface Ruling {
  modifier?: number | undefined;
  skill?: number | undefined;
}

export interface OpposedRuling extends Ruling {
  targetModifier?: number;
  targetSkill?: number;
}

export const forTarget = (order: OpposedRuling): Ruling => ({
  modifier: order.targetModifier,
  skill: order.targetSkill,
});

/** A d10 check with the GM's modifier added, and the GM's skill in place of its own. */
export function ruled(check: Omit<Check, "sides" | "difficulty">, { modifier, skill }: Ruling): Check {
  return {
    sides: D10,
    by: check.by,
    label: check.label,
    skill: skill === undefined ? check.skill : term("crusade.term.otherSkill", skill),
    modifiers: modifier ? [...check.modifiers, term("crusade.term.gm", modifier)] : check.modifiers,
  };
}

/** Every die of the game goes through here, since the first of a round closes `commandArmy` and `lead`. */
export function roll<const Checks extends readonly Check[]>(state: State, checks: Checks, play: Play) {
  if (checks.length > 0) state.thisRound.diceRolled = true;
  return play.roll(checks);
}

/** The commander whose `command` a unit rolls in place of its own skill. */
export function skilledCommander(state: State, unit: Unit): Character | undefined {
  const commander = ableHolder(state, unit.commander);
  return commander?.npc ? undefined : commander;
}

export function skillOf(state: State, unit: Unit): Term {
  const commander = skilledCommander(state, unit);
  return commander
    ? term("crusade.term.commandOf", commander.command, { character: characterRef(commander.id) })
    : term("crusade.term.unitSkill", unit.skill);
}

/** A Command roll about to be made, and the character who takes its stress. */
export interface CommandRoll {
  check: Check;
  roller: Character | undefined;
}

/** Readies a unit's Command roll, which uses up a hex. `extras` are the modifiers that only this order brings. */
export function commandRoll(
  clash: Clash,
  unit: Unit,
  opponent: Unit | undefined,
  ruling: Ruling,
  extras: readonly Term[] = [],
): CommandRoll {
  const { state } = clash;
  const roller = ableHolder(state, unit.commander);
  const modifiers: Term[] = [];
  if (roller && unit.leadsFromFront) modifiers.push(FROM_THE_FRONT);
  if (unit.thisRound.favored) modifiers.push(term("crusade.term.favor", 1));
  if (unit.thisRound.shaken) modifiers.push(term("crusade.term.shaken", -2));
  if (unit.hexed) modifiers.push(term("crusade.term.hex", -1));
  if (isLostInFog(state, armyOf(state, unit.army)) && !hasTrait(unit, "weatherproof")) modifiers.push(FOG);
  if (state.terrain.length > 0) modifiers.push(...terrainTerms(state, unit, "modifier"));
  if (extras.length > 0) modifiers.push(...extras);
  addTraitTerms(modifiers, clash, "command", unit, opponent);
  if (unit.modifier !== 0) modifiers.push(term("crusade.term.lasting", unit.modifier));
  unit.hexed = false;

  const check = {
    by: unitRef(unit.id),
    label: phrase("crusade.check.command"),
    skill: skillOf(state, unit),
    modifiers,
  };
  return { check: ruled(check, ruling), roller };
}

/** Makes two Command rolls against each other, deals their stress, and gives the acting side's margin. */
export function opposeCommands(state: State, acting: CommandRoll, other: CommandRoll, play: Play): number {
  const [own, theirs] = roll(state, [acting.check, other.check], play);
  const margin = own.total - theirs.total;
  strain(state, acting.roller, own, margin, play);
  strain(state, other.roller, theirs, -margin, play);
  return margin;
}

/** What a side with this margin loses, where the loser loses the difference. */
export const lostBy = (margin: number): Term[] => (margin < 0 ? [term("crusade.cause.margin", -margin)] : []);

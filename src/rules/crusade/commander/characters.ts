// What sorcerers and heroes do with their round.
import { firstLeast } from "../../../engine/commander.ts";
import { phrase } from "../../../engine/phrase.ts";
import { skillOf } from "../command-roll.ts";
import { duel } from "../duel.ts";
import { unlessFreeFighter } from "../fighters.ts";
import { join } from "../leadership.ts";
import { QUALITY } from "../quality.ts";
import { armyOf, type Character, type State, type Unit, unitOf } from "../state.ts";
import { ableHolder, fightingUnits, hasTrait, isFighting, unitWith } from "../status.ts";
import { strike } from "../strike.ts";
import { isDoused } from "../weather.ts";
import type { Advice } from "./advice.ts";
import { oneSided } from "./appraisal.ts";
import { isLarge, sampleOf } from "./attention.ts";
import { stanceOf } from "./duties.ts";
import { Lookout } from "./intelligence.ts";

/** The unit that a sorcerer's spell would harm most. A hex is worth less than the damage of the same roll. */
export function bestSpell(state: State, sorcerer: Character): { target: Unit | undefined; gain: number } {
  const lookout = new Lookout(state, sorcerer.army);
  const isTarget = (unit: Unit) => unit.army !== sorcerer.army && isFighting(unit) && lookout.sees(unit);
  let target;
  let best = 0;
  for (const unit of isLarge(state) ? sampleOf(state, 0, isTarget) : state.units) {
    if (!isTarget(unit)) continue;
    const gain = oneSided(sorcerer.sorcery ?? 0, lookout.estimate(unit), 0);
    if (gain <= best) continue;
    target = unit;
    best = gain;
  }
  return { target, gain: best };
}

function castSpell(state: State, sorcerer: Character): Advice | undefined {
  const target = sorcerer.sorcery === null || isDoused(state, sorcerer) ? undefined : bestSpell(state, sorcerer).target;
  if (!target) return undefined;
  const order = { order: "cast", character: sorcerer.id, target: target.id, effect: "damage" } as const;
  return { order, reason: phrase("crusade.reason.spell") };
}

function fightOn(state: State, fighter: Character): Advice | undefined {
  const order = { order: "duel", character: fighter.id } as const;
  return fighter.foe && !duel.refusal(state, order) ? { order, reason: phrase("crusade.reason.duel") } : undefined;
}

/** Only the general is worth the rounds that a duel takes, so a fighter hunts in the command unit and nowhere else. */
function sally(state: State, fighter: Character, own: Unit): Advice | undefined {
  const first = own.engagedWith[0];
  if (first === undefined || (own.commander === fighter.id && !own.leadsFromFront)) return undefined;
  const character = fighter.id;
  const monster = own.engagedWith.find((id) => hasTrait(unitOf(state, id), "solo"));
  if (monster !== undefined) {
    const order = { order: "strike", character, target: monster } as const;
    return strike.refusal(state, order) ? undefined : { order, reason: phrase("crusade.reason.strike") };
  }
  const { commandUnit } = armyOf(state, unitOf(state, first).army);
  const target = own.engagedWith.find((id) => id === commandUnit) ?? first;
  if (unlessFreeFighter(state, { character, target })) return undefined;

  const isAMatch = fighter.combat >= QUALITY[unitOf(state, target).quality].duelSkill;
  return target === commandUnit && isAMatch && !fighter.thisRound.hunted
    ? { order: { order: "hunt", character, target }, reason: phrase("crusade.reason.hunt") }
    : { order: { order: "heroFight", character, target, opponents: 5 }, reason: phrase("crusade.reason.heroFight") };
}

const wouldLeadBetter = (state: State, character: Character, unit: Unit) =>
  !character.npc &&
  character.command > unit.skill &&
  unit.commander !== character.id &&
  !ableHolder(state, unit.commander);

function joining(state: State, character: Character, unit: Unit): Advice | undefined {
  const command = wouldLeadBetter(state, character, unit);
  const order = { order: "join", character: character.id, unit: unit.id, command } as const;
  const reason = phrase(command ? "crusade.reason.takeCommand" : "crusade.reason.join");
  return join.refusal(state, order) ? undefined : { order, reason };
}

/** Joins a unit that would be the better for their command, or else the most skilled. */
function findUnit(state: State, character: Character): Advice | undefined {
  const units = fightingUnits(state, character.army).filter((one) => stanceOf(state, one) !== "escape");
  const wanting = units.filter((one) => wouldLeadBetter(state, character, one));
  const unit = firstLeast(wanting.length > 0 ? wanting : units, (one) => -skillOf(state, one).amount);
  return unit && joining(state, character, unit);
}

export function orderForCharacter(state: State, character: Character): Advice | undefined {
  const unit = unitWith(state, character);
  // A sorcerer without a unit has none to flee with, and is better off so.
  if (!unit) return character.sorcery === null ? findUnit(state, character) : castSpell(state, character);
  if (!isFighting(unit)) return findUnit(state, character);
  return (
    (wouldLeadBetter(state, character, unit) ? joining(state, character, unit) : undefined) ??
    castSpell(state, character) ??
    fightOn(state, character) ??
    sally(state, character, unit)
  );
}

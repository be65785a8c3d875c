// What a unit does with its round.
import { phrase } from "../../../engine/phrase.ts";
import { lead, MORALE_FOR_A_FATE_POINT, raiseSpirits } from "../leadership.ts";
import type { State, Unit } from "../state.ts";
import { isEngaged } from "../status.ts";
import type { Advice } from "./advice.ts";
import { bestAttack } from "./attacks.ts";
import { isRooted, stanceOf, urgencyOf } from "./duties.ts";
import { ownMorale } from "./intelligence.ts";
import { advance, escape, flyOff, marchOrder, takePost } from "./marches.ts";

/** In points of Morale a round. */
const IMPATIENCE = 0.1;

/** The loss that a unit accepts in the last round of a battle that its army would otherwise not win. */
const DESPERATION = 4;

/** A unit turns down a losing attack, but less firmly with each round, so that two cautious armies still come to blows. */
const leastGain = (state: State, army: string) => -IMPATIENCE * state.round - DESPERATION * urgencyOf(state, army);

/** Leading from the front costs every Command roll 2, which is more than one more fighter gains. */
export function stepBack(state: State, unit: Unit): Advice | undefined {
  if (!unit.leadsFromFront) return undefined;
  const order = { order: "lead", unit: unit.id, fromFront: false } as const;
  return lead.refusal(state, order) ? undefined : { order, reason: phrase("crusade.reason.stepBack") };
}

function rally(state: State, unit: Unit): Advice | undefined {
  if (unit.commander === null || unit.maxMorale - ownMorale(state, unit) < MORALE_FOR_A_FATE_POINT) return undefined;
  const order = { order: "raiseSpirits", unit: unit.id } as const;
  return raiseSpirits.refusal(state, order) ? undefined : { order, reason: phrase("crusade.reason.rally") };
}

export function orderForUnit(state: State, unit: Unit): Advice | undefined {
  const rallying = rally(state, unit);
  if (rallying) return rallying;
  if (stanceOf(state, unit) === "escape") return escape(state, unit);
  const posting = takePost(state, unit);
  if (posting) return posting;
  const { advice, gain } = bestAttack(state, unit, -Infinity);
  if (advice) return gain >= leastGain(state, unit.army) ? advice : (flyOff(state, unit) ?? advance(state, unit));
  return isEngaged(unit) || isRooted(state, unit) ? undefined : marchOrder(state, unit);
}

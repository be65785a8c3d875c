// A unit's best attack.
import { phrase } from "../../../engine/phrase.ts";
import { distance, isHidden } from "../field.ts";
import { charge, fight, haveFought } from "../melee.ts";
import { bombard, RANGE, shoot } from "../missiles.ts";
import { strideOf } from "../movement.ts";
import { type State, type Unit, unitOf } from "../state.ts";
import { canShoot, hasTrait, isEngaged, isFighting } from "../status.ts";
import type { Advice } from "./advice.ts";
import { exchange, type Extras, NO_EXTRAS, oneSided } from "./appraisal.ts";
import { ofEnemy, ofFriend } from "./intelligence.ts";

const RULES = { charge, fight, shoot, bombard };

/** Engaging an enemy is worth this much: it can no longer shoot or charge, and friends can take it in the flank. */
const PIN = { any: 1, shooter: 2 };

/** Keeps the best of the attacks that it is shown, among those that the rules allow. */
class Shortlist {
  advice: Advice | undefined;

  constructor(
    private readonly state: State,
    private readonly unit: Unit,
    public gain: number,
  ) {}

  consider(name: keyof typeof RULES, target: Unit, gain: number, reason: string): void {
    if (gain <= this.gain) return;
    const order = { order: name, unit: this.unit.id, target: target.id };
    if (RULES[name].refusal(this.state, order)) return;
    this.gain = gain;
    this.advice = { order, reason: phrase(reason) };
  }
}

function extrasOfCharge(state: State, unit: Unit, target: Unit): Extras {
  const mounted = unit.type === "cavalry";
  const flanks = isEngaged(target);
  const { bombarded, shaken } = target.thisRound;
  return {
    edge: bombarded && !shaken ? 2 : 0,
    dealt: flanks ? 1 : 0,
    dealtOnAWin: mounted ? state.options.cavalryChargeBonus : 0,
    taken: mounted && !flanks && hasTrait(target, "polearms") ? 1 : 0,
  };
}

const firesMissiles = (unit: Unit) => canShoot(unit) || unit.type === "artillery";

function reasonToCharge(target: Unit): string {
  if (isEngaged(target)) return "crusade.reason.flank";
  if (target.thisRound.bombarded) return "crusade.reason.shaken";
  return firesMissiles(target) ? "crusade.reason.silence" : "crusade.reason.charge";
}

/** The unit's best attack, if one gains more than `least`. */
export function bestAttack(state: State, unit: Unit, least: number): { advice: Advice | undefined; gain: number } {
  const own = ofFriend(state, unit);
  const best = new Shortlist(state, unit, least);
  if (isEngaged(unit)) {
    for (const id of unit.engagedWith) {
      const target = unitOf(state, id);
      if (haveFought(state, unit, target)) continue;
      best.consider("fight", target, exchange(own, ofEnemy(state, target), NO_EXTRAS), "crusade.reason.fight");
    }
    return best;
  }

  const shoots = canShoot(unit);
  for (const target of state.units) {
    if (target.army === unit.army || !isFighting(target)) continue;
    const hidden = isHidden(state, target);
    if (hidden && (unit.type !== "artillery" || target.type !== "artillery")) continue;
    const theirs = ofEnemy(state, target);
    if (unit.type === "artillery") {
      const reason = target.type === "artillery" ? "crusade.reason.counterBattery" : "crusade.reason.bombard";
      best.consider("bombard", target, oneSided(own.bonus, theirs, 2), reason);
    }
    if (hidden) continue;
    const away = distance(unit.place, target.place);
    if (shoots && away <= RANGE) best.consider("shoot", target, oneSided(own.bonus, theirs, 1), "crusade.reason.shoot");
    if (away > strideOf(unit)) continue;
    const pin = isEngaged(target) ? 0 : firesMissiles(target) ? PIN.shooter : PIN.any;
    const silenced = firesMissiles(unit) ? PIN.shooter : 0;
    const gain = exchange(own, theirs, extrasOfCharge(state, unit, target)) + pin - silenced;
    best.consider("charge", target, gain, reasonToCharge(target));
  }
  return best;
}

// A unit's best attack.
import { phrase } from "../../../engine/phrase.ts";
import { batter, canBatter } from "../batter.ts";
import { blast, breathReturns, caughtAt } from "../blast.ts";
import { distance, isHidden, sectionOf } from "../field.ts";
import { isWall, wallAgainst } from "../ground.ts";
import { charge, fight, findsFlank, haveFought } from "../melee.ts";
import { bombard, RANGE, shoot } from "../missiles.ts";
import { strideOf } from "../movement.ts";
import { PLACES, type State, type Unit, unitOf } from "../state.ts";
import { canShoot, hasTrait, isAble, isEngaged, isFighting, leadersOf } from "../status.ts";
import type { Advice } from "./advice.ts";
import { exchange, type Extras, NO_EXTRAS, oneSided } from "./appraisal.ts";
import { isRooted, postsOf } from "./duties.ts";
import { type Estimate, ofEnemy, ofFriend } from "./intelligence.ts";
import { exposedBy, matchupOf } from "./matchup.ts";
import { gainOfBattering } from "./sieges.ts";

const RULES = { charge, fight, shoot, bombard };

/** Engaging an enemy is worth this much: it can no longer shoot or charge, and friends can take it in the flank. */
const PIN = { any: 1, shooter: 2 };

/** What a charge gains besides, if it contests a post, and for each hero whom it brings to a great creature. */
const OPENING = { post: 1.5, hero: 1.5 };

/** Keeps the best of the attacks that it is shown, among those that the rules allow. */
class Shortlist {
  advice: Advice | undefined;

  constructor(
    readonly state: State,
    readonly unit: Unit,
    public gain: number,
  ) {}

  consider(name: keyof typeof RULES, target: Unit, gain: number, reason: string): void {
    if (gain <= this.gain) return;
    const order = { order: name, unit: this.unit.id, target: target.id };
    if (!RULES[name].refusal(this.state, order)) this.keep(order, gain, reason);
  }

  keep(order: Advice["order"], gain: number, reason: string): void {
    this.gain = gain;
    this.advice = { order, reason: phrase(reason) };
  }
}

/** A volley, a barrage or a blast, which costs its target `certain` whatever the roll. */
function gainOfFire({ state, unit }: Shortlist, own: Estimate, target: Unit, theirs: Estimate, certain: number) {
  const { edge, dealt } = matchupOf(state, unit, target, "missiles");
  return oneSided(own.bonus + edge, theirs, Math.max(1, certain + dealt));
}

function gainOfMelee({ state, unit }: Shortlist, own: Estimate, target: Unit, theirs: Estimate, ofCharge?: Extras) {
  const { edge, dealt, taken } = matchupOf(state, unit, target, ofCharge ? "charge" : "melee");
  const roller = edge === 0 ? own : { ...own, bonus: own.bonus + edge };
  return exchange(exposedBy(roller, taken), exposedBy(theirs, dealt), ofCharge ?? NO_EXTRAS);
}

function extrasOfCharge(state: State, unit: Unit, target: Unit): Extras {
  const mounted = unit.type === "cavalry";
  const flanks = findsFlank(state, unit, target);
  const { bombarded, shaken } = target.thisRound;
  const wall = state.terrain.length > 0 ? wallAgainst(state, unit.army, target.place) : undefined;
  return {
    edge: (bombarded && !shaken ? 2 : 0) + (wall?.chargeModifier ?? 0),
    dealt: flanks ? 1 : 0,
    dealtOnAWin: mounted ? state.options.cavalryChargeBonus : 0,
    taken: mounted && !flanks && hasTrait(target, "polearms") ? 1 : 0,
  };
}

const firesMissiles = (unit: Unit) => canShoot(unit) || unit.type === "artillery";

function reasonToCharge(state: State, unit: Unit, target: Unit): string {
  if (findsFlank(state, unit, target)) return "crusade.reason.flank";
  if (target.thisRound.bombarded) return "crusade.reason.shaken";
  return firesMissiles(target) ? "crusade.reason.silence" : "crusade.reason.charge";
}

function gainOfOpenings(state: State, unit: Unit, target: Unit): number {
  const post = postsOf(state, unit.army).includes(target.place) ? OPENING.post : 0;
  const strikers = hasTrait(target, "solo")
    ? leadersOf(state, unit).filter((one) => one.id !== unit.commander && isAble(state, one)).length
    : 0;
  return post + strikers * OPENING.hero;
}

function considerFights(best: Shortlist, own: Estimate): void {
  const { state, unit } = best;
  for (const id of unit.engagedWith) {
    const target = unitOf(state, id);
    if (haveFought(state, unit, target)) continue;
    best.consider("fight", target, gainOfMelee(best, own, target, ofEnemy(state, target)), "crusade.reason.fight");
  }
}

function considerEachEnemy(best: Shortlist, own: Estimate): void {
  const { state, unit } = best;
  const shoots = canShoot(unit);
  const reach = isRooted(state, unit) ? 0 : strideOf(unit);
  for (const target of state.units) {
    if (target.army === unit.army || !isFighting(target)) continue;
    const hidden = isHidden(state, target);
    if (hidden && (unit.type !== "artillery" || target.type !== "artillery")) continue;
    const theirs = ofEnemy(state, target);
    if (unit.type === "artillery") {
      const reason = target.type === "artillery" ? "crusade.reason.counterBattery" : "crusade.reason.bombard";
      best.consider("bombard", target, gainOfFire(best, own, target, theirs, 2), reason);
    }
    if (hidden) continue;
    const away = distance(unit.place, target.place);
    if (shoots && away <= RANGE)
      best.consider("shoot", target, gainOfFire(best, own, target, theirs, 1), "crusade.reason.shoot");
    if (away > reach) continue;
    const pin = isEngaged(target) ? 0 : firesMissiles(target) ? PIN.shooter : PIN.any;
    const silenced = firesMissiles(unit) ? PIN.shooter : 0;
    const gain = gainOfMelee(best, own, target, theirs, extrasOfCharge(state, unit, target)) + pin - silenced;
    best.consider("charge", target, gain + gainOfOpenings(state, unit, target), reasonToCharge(state, unit, target));
  }
}

function considerWalls(best: Shortlist, own: Estimate): void {
  const { state, unit } = best;
  for (const wall of state.terrain) {
    if (!isWall(wall) || !canBatter(unit)) continue;
    const order = { order: "batter", unit: unit.id, wall: wall.id } as const;
    const gain = batter.refusal(state, order) ? 0 : gainOfBattering(state, unit, wall, own.bonus);
    if (gain > Math.max(0, best.gain)) best.keep(order, gain, "crusade.reason.batter");
  }
}

function considerBlasts(best: Shortlist, own: Estimate): void {
  const { state, unit } = best;
  if (!hasTrait(unit, "breath") || breathReturns(state, unit) !== undefined) return;
  for (const place of PLACES) {
    const order = { order: "blast", unit: unit.id, section: sectionOf(state, unit.army, place) } as const;
    if (blast.refusal(state, order)) continue;
    let gain = 0;
    for (const target of caughtAt(state, unit, place)) gain += gainOfFire(best, own, target, ofEnemy(state, target), 1);
    if (gain > best.gain) best.keep(order, gain, "crusade.reason.blast");
  }
}

/** The unit's best attack, if one gains more than `least`. */
export function bestAttack(state: State, unit: Unit, least: number): { advice: Advice | undefined; gain: number } {
  const own = ofFriend(state, unit);
  const best = new Shortlist(state, unit, least);
  if (isEngaged(unit)) considerFights(best, own);
  else considerEachEnemy(best, own);
  considerWalls(best, own);
  considerBlasts(best, own);
  return best;
}

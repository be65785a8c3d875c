// A unit's best attack.
import { batter, canBatter } from "../batter.ts";
import { blast, breathReturns, caughtAt } from "../blast.ts";
import { distance, sectionOf } from "../field.ts";
import { isWall, wallAgainst } from "../ground.ts";
import { crusade } from "../index.ts";
import { findsFlank, haveFought } from "../melee.ts";
import { RANGE } from "../missiles.ts";
import { strideOf, unlessReachable } from "../movement.ts";
import { type Place, PLACES, type State, type Unit, unitOf } from "../state.ts";
import { canShoot, firesMissiles, hasTrait, isAble, isEngaged, isFighting, leadersOf } from "../status.ts";
import { exchange, harm, oneSided } from "./appraisal.ts";
import { isLarge, sampleOf } from "./attention.ts";
import { isRooted, postsOf } from "./duties.ts";
import type { Estimate } from "./intelligence.ts";
import { Shortlist } from "./shortlist.ts";
import { gainOfBattering } from "./sieges.ts";

/** Engaging an enemy is worth this much: it can no longer shoot or charge, and friends can take it in the flank. */
const PIN = { any: 1, shooter: 2 };

/** What a charge gains besides, if it contests a post, and for each hero whom it brings to a great creature. */
const OPENING = { post: 1.5, hero: 1.5 };

/** A volley, a barrage or a blast, which costs its target `certain` whatever the roll. */
function gainOfFire(best: Shortlist, target: Unit, theirs: Estimate, certain: number) {
  const { edge, dealt } = best.matchup(target, "missiles");
  return oneSided(best.own.bonus + edge, theirs, Math.max(1, certain + dealt));
}

/** An exchange, with what the flank, the horses, the pikes and a wall add to it. */
function gainOfCharge(best: Shortlist, target: Unit, theirs: Estimate): number {
  const { state, unit, own } = best;
  const traits = best.matchup(target, "charge");
  const mounted = unit.type === "cavalry";
  const flank = findsFlank(state, unit, target) ? 1 : 0;
  const pikes = mounted && flank === 0 && hasTrait(target, "polearms") ? 1 : 0;
  const shock = target.thisRound.bombarded && !target.thisRound.shaken ? 2 : 0;
  const wall = state.terrain.length > 0 ? wallAgainst(state, unit.army, target.place) : undefined;
  const edge = own.bonus - theirs.bonus + traits.edge + shock + (wall?.chargeModifier ?? 0);
  const onAWin = Math.max(theirs.exposure, flank) + (mounted ? state.options.cavalryChargeBonus : 0) + traits.dealt;
  return harm(theirs, edge, flank, onAWin) - harm(own, 0 - edge, pikes, own.exposure + traits.taken);
}

function gainOfOpenings(state: State, unit: Unit, target: Unit, posts: readonly Place[]): number {
  const post = posts.length > 0 && posts.includes(target.place) ? OPENING.post : 0;
  const strikers = hasTrait(target, "solo")
    ? leadersOf(state, unit).filter((one) => one.id !== unit.commander && isAble(state, one)).length
    : 0;
  return post + strikers * OPENING.hero;
}

function considerFights(best: Shortlist): void {
  const { state, unit, lookout } = best;
  for (const id of unit.engagedWith) {
    const target = unitOf(state, id);
    if (haveFought(state, unit, target)) continue;
    best.consider("fight", target, exchange(best.own, lookout.estimate(target), best.matchup(target, "melee")));
  }
}

/** Some of the enemies that a free unit could attack. If there is any, there is one among these. */
function someTargets({ state, unit, lookout }: Shortlist, range: number, reach: number): Unit[] {
  return sampleOf(state, state.units.indexOf(unit), (target) => {
    if (target.army === unit.army || !isFighting(target)) return false;
    if (unit.type === "artillery") return target.type === "artillery" || lookout.sees(target);
    const away = distance(unit.place, target.place);
    if ((away > range && away > reach) || !lookout.sees(target)) return false;
    return away <= range || !(unlessReachable(state, unit, target.place, "charge") || haveFought(state, unit, target));
  });
}

function considerEachEnemy(best: Shortlist): void {
  const { state, unit, lookout } = best;
  const bombards = unit.type === "artillery";
  const range = canShoot(unit) ? RANGE : -1;
  const reach = isRooted(state, unit) ? 0 : strideOf(unit);
  const posts = postsOf(state, unit.army);
  const silenced = firesMissiles(unit) ? PIN.shooter : 0;
  for (const target of isLarge(state) ? someTargets(best, range, reach) : state.units) {
    if (target.army === unit.army || !isFighting(target)) continue;
    const away = distance(unit.place, target.place);
    if (!bombards && away > range && away > reach) continue;
    const isSeen = lookout.sees(target);
    if (!isSeen && !(bombards && target.type === "artillery")) continue;
    const theirs = lookout.estimate(target);
    if (bombards) best.consider("bombard", target, gainOfFire(best, target, theirs, 2));
    if (!isSeen) continue;
    if (away <= range) best.consider("shoot", target, gainOfFire(best, target, theirs, 1));
    if (away > reach) continue;
    const pin = isEngaged(target) ? 0 : firesMissiles(target) ? PIN.shooter : PIN.any;
    const melee = gainOfCharge(best, target, theirs);
    best.consider("charge", target, melee + pin - silenced + gainOfOpenings(state, unit, target, posts));
  }
}

function considerWalls(best: Shortlist): void {
  const { state, unit, own } = best;
  for (const wall of state.terrain) {
    if (!isWall(wall) || !canBatter(unit)) continue;
    const order = { order: "batter", unit: unit.id, wall: wall.id } as const;
    const gain = batter.refusal(state, order) ? 0 : gainOfBattering(state, unit, wall, own.bonus);
    if (gain > Math.max(0, best.gain)) best.keep(order, gain, "crusade.reason.batter");
  }
}

function considerBlasts(best: Shortlist): void {
  const { state, unit, lookout } = best;
  if (!hasTrait(unit, "breath") || breathReturns(state, unit) !== undefined) return;
  for (const place of PLACES) {
    const order = { order: "blast", unit: unit.id, section: sectionOf(state, unit.army, place) } as const;
    if (blast.refusal(state, order)) continue;
    let gain = 0;
    for (const target of caughtAt(state, unit, place)) gain += gainOfFire(best, target, lookout.estimate(target), 1);
    if (gain > best.gain) best.keep(order, gain, "crusade.reason.blast");
  }
}

function shortlistOf(state: State, unit: Unit, least: number, isCareful: boolean): Shortlist {
  const best = new Shortlist(state, unit, least, isCareful);
  if (isEngaged(unit)) considerFights(best);
  else considerEachEnemy(best);
  considerWalls(best);
  considerBlasts(best);
  return best;
}

/** The unit's best attack, if one gains more than `least`. The rules seldom refuse it, so only then are they asked of each. */
export function bestAttack(state: State, unit: Unit, least: number): Pick<Shortlist, "advice" | "gain"> {
  const best = shortlistOf(state, unit, least, false);
  const order = best.advice?.order;
  const isRefused = order && crusade.rules[order.order]?.refusal(state, order);
  return isRefused ? shortlistOf(state, unit, least, true) : best;
}

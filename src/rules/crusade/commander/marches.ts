// Where a unit goes.
import { firstLeast } from "../../../engine/commander.ts";
import { phrase } from "../../../engine/phrase.ts";
import { caughtAt } from "../blast.ts";
import { distance, placeOf, sectionOf, supportOf, terrainAt } from "../field.ts";
import { unlessEnterable } from "../ground.ts";
import { costOfLeaving, move, strideOf, unlessReachable } from "../movement.ts";
import { type Place, PLACES, type State, type Unit } from "../state.ts";
import { canShoot, fightingUnits, hasTrait, isEngaged } from "../status.ts";
import { withdraw } from "../withdraw.ts";
import type { Advice } from "./advice.ts";
import { garrisonOf, isPrize, isRooted, postsOf, stanceOf } from "./duties.ts";
import { Lookout, ownMorale } from "./intelligence.ts";

/** How many rounds a search heads for one hiding place. If both armies used the same, they could circle for ever. */
const ROUNDS_PER_SEARCH = { attacker: 4, defender: 7 };

const hasObstacles = ({ terrain }: State) =>
  terrain.some(({ impassable, frontage, wall }) => impassable || frontage !== undefined || wall !== undefined);

function stepTowards(state: State, unit: Unit, goal: Place, reason: string): Advice | undefined {
  if (goal === unit.place) return undefined;
  // The center borders every section, so on open ground no other way is shorter.
  const ways = hasObstacles(state)
    ? PLACES.filter((place) => distance(place, goal) < distance(unit.place, goal))
    : ["center" as const];
  for (const place of [goal, ...ways]) {
    const order = { order: "move", unit: unit.id, to: sectionOf(state, unit.army, place) } as const;
    if (!move.refusal(state, order)) return { order, reason: phrase(reason) };
  }
  return hasObstacles(state) ? detour(state, unit, goal, reason) : undefined;
}

/** A step sideways, to a place from which the goal is open. */
function detour(state: State, unit: Unit, goal: Place, reason: string): Advice | undefined {
  if (!unlessReachable(state, unit, goal, "charge")) return undefined;
  for (const place of PLACES) {
    const order = { order: "move", unit: unit.id, to: sectionOf(state, unit.army, place) } as const;
    const isGuarded = caughtAt(state, unit, place).length > 0 || place === placeOf(state, unit.army, "enemySupport");
    if (isGuarded || place === goal || move.refusal(state, order)) continue;
    // The enemy is left out, since those who hide there are not known.
    const known = { ...state, units: fightingUnits(state, unit.army) };
    if (!unlessReachable(known, { ...unit, place }, goal, "charge")) return { order, reason: phrase(reason) };
  }
  return undefined;
}

/** Hidden enemies are looked for where the ground could hide them, each place in turn, and never where they are. */
function placeToSearch(state: State, unit: Unit): Place {
  const support = placeOf(state, unit.army, "enemySupport");
  const couldHide = (place: Place) =>
    place === support || terrainAt(state, place).some(({ conceals, army }) => conceals && army !== unit.army);
  const places = PLACES.filter(couldHide);
  const rounds = ROUNDS_PER_SEARCH[unit.army === state.armies[0].id ? "attacker" : "defender"];
  const turn = Math.floor(state.round / rounds) + fightingUnits(state, unit.army).indexOf(unit);
  return places[turn % places.length] ?? support;
}

/** Closes with the nearest enemy in sight that it can get at, and first with one that an objective names. Or searches. */
export function marchOrder(state: State, unit: Unit): Advice | undefined {
  const remoteness = (enemy: Unit) => distance(unit.place, enemy.place) - (isPrize(state, enemy, unit.army) ? 1 : 0);
  const inSight = new Lookout(state, unit.army).inSight();
  const nearest = firstLeast(inSight, remoteness);
  if (!nearest) return stepTowards(state, unit, placeToSearch(state, unit), "crusade.reason.search");
  const reachable = hasObstacles(state) ? inSight.filter(({ place }) => couldStorm(state, unit, place)) : [nearest];
  const { place } = firstLeast(reachable, remoteness) ?? nearest;
  return stepTowards(state, unit, place, "crusade.reason.close");
}

const couldStorm = (state: State, unit: Unit, place: Place) =>
  place === unit.place || hasTrait(unit, "flying") || !unlessEnterable(state, unit, place, "charge");

/** Whether a move would end beside an enemy who is free to charge, and is better charged first. */
const isWaylaid = (state: State, unit: Unit, { order }: Advice) =>
  order.order === "move" &&
  caughtAt(state, unit, placeOf(state, unit.army, order.to)).some((enemy) => !isEngaged(enemy));

/** Takes up an empty post, unless a unit that is nearer or better suited is free to. */
export function takePost(state: State, unit: Unit): Advice | undefined {
  for (const post of postsOf(state, unit.army)) {
    if (garrisonOf(state, unit.army, post).length > 0 || caughtAt(state, unit, post).length > 0) continue;
    const unfitness = (one: Unit) =>
      distance(one.place, post) + (one.type === "artillery" ? 3 : canShoot(one) ? 0.5 : 0);
    const isFree = (one: Unit) =>
      !isEngaged(one) && stanceOf(state, one) === "attack" && !isRooted(state, one) && couldStorm(state, one, post);
    if (!isFree(unit) || fightingUnits(state, unit.army).some((one) => unfitness(one) < unfitness(unit) && isFree(one)))
      continue;
    const advice = stepTowards(state, unit, post, "crusade.reason.post");
    if (advice && !isWaylaid(state, unit, advice)) return advice;
  }
  return undefined;
}

/** Makes for a post that the enemy holds beyond its reach, when nothing nearer is worth attacking. */
export function advance(state: State, unit: Unit): Advice | undefined {
  if (isEngaged(unit) || unit.type === "artillery" || isRooted(state, unit)) return undefined;
  const post = postsOf(state, unit.army).find(
    (place) => distance(unit.place, place) > strideOf(unit) && caughtAt(state, unit, place).length > 0,
  );
  const advice = post && stepTowards(state, unit, post, "crusade.reason.contest");
  return advice && !isWaylaid(state, unit, advice) ? advice : undefined;
}

/** S7: makes for its own Support and leaves the field, unless turning away would break it. */
export function escape(state: State, unit: Unit): Advice | undefined {
  if (ownMorale(state, unit) <= costOfLeaving(unit)) return undefined;
  const order = { order: "withdraw", unit: unit.id } as const;
  return withdraw.refusal(state, order)
    ? stepTowards(state, unit, supportOf(state, unit.army), "crusade.reason.escape")
    : { order, reason: phrase("crusade.reason.withdraw") };
}

/** A flier leaves a losing melee for nothing, and lands beside the weakest enemy elsewhere. */
export function flyOff(state: State, unit: Unit): Advice | undefined {
  if (!isEngaged(unit) || !hasTrait(unit, "flying") || isRooted(state, unit)) return undefined;
  const elsewhere = new Lookout(state, unit.army).inSight().filter(({ place }) => place !== unit.place);
  const prey = firstLeast(elsewhere, ({ morale }) => morale);
  return prey && stepTowards(state, unit, prey.place, "crusade.reason.flyOff");
}

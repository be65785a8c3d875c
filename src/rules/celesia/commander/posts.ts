// Taking up a post, and keeping it.
import { phrase } from "../../../engine/phrase.ts";
import { hold } from "../attacks.ts";
import { occupy } from "../fortifications.ts";
import { fortificationAt, throwOf } from "../ground.ts";
import { strideOf } from "../movement.ts";
import type { Zone } from "../plan.ts";
import type { State, Unit } from "../state.ts";
import { distance, isEngaged } from "../status.ts";
import { rangeOf } from "../traits/figures.ts";
import type { Advice } from "./advice.ts";
import { guardsAt, isAmong, isRooted, postsOf, prizedZones, stanceOf } from "./duties.ts";
import { activeEnemies, activeUnits } from "./intelligence.ts";
import { marchTo } from "./marches.ts";

/** A unit goes no farther than this to man a wall that no objective names. */
const NEAR_A_WALL = 2;

export function takeShelter(state: State, unit: Unit): Advice | undefined {
  if (!fortificationAt(state, unit.zone)) return undefined;
  if (unit.stance !== "hold" && !isAmong(postsOf(state, unit.army), unit.zone)) return undefined;
  const order = { order: "occupy", unit: unit.id } as const;
  return occupy.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.occupy") };
}

/** Makes for an empty post, if no free unit would get there sooner. Crews stay with their work. */
export function takePost(state: State, unit: Unit): Advice | undefined {
  const posts = postsOf(state, unit.army);
  if (posts.length === 0) return undefined;
  const isCrew = (one: Unit) => throwOf(one) > 0 || one.engine === "ram";
  const free = activeUnits(state, unit.army).filter(
    (one) => !isEngaged(one) && !isCrew(one) && stanceOf(state, one) === "attack" && !isRooted(state, one, posts),
  );
  const prized = prizedZones(state, unit.army);
  const suits = (one: Unit, post: Zone) =>
    isAmong(prized, post) || (!one.mounted && distance(one.zone, post) <= NEAR_A_WALL);
  for (const post of posts) {
    if (guardsAt(state, unit.army, post).length > 0) continue;
    const marches = (one: Unit) => distance(one.zone, post) / strideOf(state, one);
    const [first] = free.filter((one) => suits(one, post)).sort((one, other) => marches(one) - marches(other));
    const march = first?.id === unit.id ? marchTo(state, unit, post, 0, "celesia.reason.post") : undefined;
    if (march) return march;
  }
  return undefined;
}

/** Keeps an attack for an enemy who is still to act. A blow from inside would be a sally, so only a shot is kept there. */
export function lieInWait(state: State, unit: Unit): Advice | undefined {
  const attack = rangeOf(state, unit) === null ? "melee" : "ranged";
  if (unit.inside && attack === "melee") return undefined;
  if (activeEnemies(state, unit.army).every(({ thisRound }) => thisRound.hadTurn)) return undefined;
  const order = { order: "hold", unit: unit.id, attack } as const;
  return hold.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.hold") };
}

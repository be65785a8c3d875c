// What a unit is there for: its stance (S7), and the zones that its army must take or keep.
import { aimsOf } from "../../../engine/scenario/aims.ts";
import { sameSpot, type Stance } from "../../../engine/scenario/schema.ts";
import { fortificationAt, sameZone, ZONES } from "../ground.ts";
import type { Zone } from "../plan.ts";
import type { State, Unit } from "../state.ts";
import { ownRow } from "../status.ts";
import { activeEnemies, activeUnits } from "./intelligence.ts";

/** In a battle with no last round, posts are given up after this one, or two armies could each keep theirs for ever. */
const LAST_ROUND_OF_POSTS = 12;

const NOWHERE: readonly Zone[] = [];

/** A unit with no stance of its own escapes if an objective wants it away. */
export function stanceOf(state: State, unit: Unit): Stance {
  if (unit.stance) return unit.stance;
  return state.scenario && aimsOf(state, unit.army).save.includes(unit.id) ? "escape" : "attack";
}

/** Whether an army would fail to win if the last round ended now. */
function isPressed({ scenario, armies }: State, army: string): boolean {
  if (scenario?.lastRound === undefined) return false;
  const [attackers, defenders] = scenario.points;
  const lead = army === armies[0].id ? attackers - defenders : defenders - attackers;
  return lead < 0 || (lead === 0 && scenario.holder !== army);
}

/** An army's standing fortifications that some enemy has yet to pass, if it can afford to wait in them. */
function wallsToMan(state: State, army: string): Zone[] {
  if (!state.fortifications || isPressed(state, army)) return [];
  const rearmost = Math.max(...activeEnemies(state, army).map(({ zone }) => ownRow(state, army, zone[1])));
  return state.fortifications
    .filter((works) => works.army === army && works.hp > 0 && ownRow(state, army, works.zone[1]) <= rearmost)
    .map(({ zone }) => zone);
}

/** The zones that open objectives name, an army's own first. */
export function prizedZones(state: State, army: string): readonly Zone[] {
  if (!state.scenario) return NOWHERE;
  const { take, deny } = aimsOf(state, army);
  return [...take, ...deny].flatMap((spot) => ZONES.filter((zone) => sameSpot(spot, zone)));
}

/** The zones where an army wants a unit. */
export function postsOf(state: State, army: string): readonly Zone[] {
  if (!state.scenario && !state.fortifications) return NOWHERE;
  if (state.scenario?.lastRound === undefined && state.round > LAST_ROUND_OF_POSTS) return NOWHERE;
  return [...prizedZones(state, army), ...wallsToMan(state, army)];
}

export const isAmong = (zones: readonly Zone[], zone: Zone): boolean => zones.some((one) => sameZone(one, zone));

export const guardsAt = (state: State, army: string, zone: Zone): Unit[] =>
  activeUnits(state, army).filter((unit) => sameZone(unit.zone, zone) && stanceOf(state, unit) !== "escape");

/** Whether a unit must stay where it is: by its stance, or at a post, behind its walls or as the last one there. */
export function isRooted(state: State, unit: Unit, posts = postsOf(state, unit.army)): boolean {
  if (unit.stance === "hold") return true;
  if (!isAmong(posts, unit.zone)) return false;
  // Riders cannot man a wall, so only an objective keeps them at one.
  if (unit.mounted && fortificationAt(state, unit.zone) && !isAmong(prizedZones(state, unit.army), unit.zone))
    return false;
  return unit.inside === true || guardsAt(state, unit.army, unit.zone).length === 1;
}

/** Whether an objective is served by attacking this enemy: it is to be destroyed, or stands on ground that counts. */
export const isPrize = (state: State, army: string, enemy: Unit): boolean =>
  state.scenario !== undefined &&
  (aimsOf(state, army).destroy.includes(enemy.id) || isAmong(prizedZones(state, army), enemy.zone));

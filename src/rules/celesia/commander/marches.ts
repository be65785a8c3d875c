// Where a unit goes.
import { phrase } from "../../../engine/phrase.ts";
import { sightIn, ZONES } from "../ground.ts";
import { advance } from "../manoeuvres.ts";
import { hasObstacles, strideOf } from "../movement.ts";
import { COLUMNS, type Zone } from "../plan.ts";
import { wallAround } from "../reach.ts";
import type { State, Unit } from "../state.ts";
import { distance, isActive, isEngaged, ownRow } from "../status.ts";
import { hasGrant } from "../traits/figures.ts";
import type { Advice } from "./advice.ts";
import { isPrize } from "./duties.ts";
import { hasAbilities, innate } from "./intelligence.ts";
import { stagesTowards } from "./routes.ts";
import { strengthOf } from "./targets.ts";

/** Tie-breakers between enemies that are equally near. They count as zones of distance, and add up to less than one. */
const LURE = { flank: 0.5, weakness: 0.4 };

const HINDRANCE = { aloft: 9, wall: 1 };
/** An enemy that stands in the way of an objective seems so many zones nearer. */
const PRIZE = 1.5;

const clamp = (wanted: number, most: number) => Math.max(-most, Math.min(most, wanted));

function firstOpen(state: State, unit: Unit, zones: readonly Zone[], reason: string): Advice | undefined {
  const to = zones.find((zone) => !advance.refusal(state, { unit: unit.id, to: zone }));
  return to && { order: { order: "advance", unit: unit.id, to }, reason: phrase(reason) };
}

export const anyAdvance = (state: State, unit: Unit, reason: string): Advice | undefined =>
  firstOpen(state, unit, ZONES, reason);

/** Goes towards a goal until it is within so many zones. On an open field it goes along the column first. */
export function marchTo(state: State, unit: Unit, goal: Zone, within: number, reason: string): Advice | undefined {
  const [column, row] = unit.zone;
  const stride = strideOf(state, unit);
  const steps = Math.min(distance(unit.zone, goal) - within, stride);
  if (steps <= 0) return undefined;
  if (hasObstacles(state)) return firstOpen(state, unit, stagesTowards(state, unit, goal, within, stride), reason);
  const rows = clamp(goal[1] - row, steps);
  const from = COLUMNS.indexOf(column);
  const columns = clamp(COLUMNS.indexOf(goal[0]) - from, steps - Math.abs(rows));
  return firstOpen(state, unit, [[COLUMNS[from + columns] ?? column, row + rows]], reason);
}

/** Makes for the Camp in its own column, or else in another. */
export function headForCamp(state: State, unit: Unit, reason: string): Advice | undefined {
  const row = ownRow(state, unit.army, 1);
  if (unit.zone[1] === row) return undefined;
  for (const column of hasObstacles(state) ? new Set([unit.zone[0], ...COLUMNS]) : [unit.zone[0]]) {
    const march = marchTo(state, unit, [column, row], 0, reason);
    if (march) return march;
  }
  return undefined;
}

/** How many zones farther off an enemy seems to a unit that must close, for being in the air or behind a wall. */
function hindranceOf(state: State, unit: Unit, enemy: Unit): number {
  if (hasAbilities(enemy) && !isEngaged(enemy) && innate(state, enemy, "flies").length > 0)
    return hasGrant(state, unit, "flies") ? 0 : HINDRANCE.aloft;
  if (!wallAround(state, enemy) || unit.engine || hasGrant(state, unit, "flies") || hasGrant(state, unit, "climbs"))
    return 0;
  return HINDRANCE.wall;
}

/** The nearest enemy that is not yet beaten. */
function quarryOf(state: State, unit: Unit, shoots: boolean): Unit | undefined {
  let quarry;
  let least = Infinity;
  for (const enemy of state.units) {
    if (enemy.army === unit.army || !isActive(enemy)) continue;
    const away = distance(unit.zone, enemy.zone);
    // Nothing but an objective can make an enemy seem a whole zone nearer.
    if (!state.scenario && away >= least + 1) continue;
    const strength = strengthOf(enemy);
    if (strength === 0) continue;
    const cost =
      away -
      (isEngaged(enemy) ? LURE.flank : 0) -
      LURE.weakness / strength +
      (shoots ? 0 : hindranceOf(state, unit, enemy)) -
      (isPrize(state, unit.army, enemy) ? PRIZE : 0);
    if (cost >= least) continue;
    quarry = enemy;
    least = cost;
  }
  return quarry;
}

/** Closes to within so many zones of an enemy. */
export function closeIn(state: State, unit: Unit, within: number, shoots: boolean): Advice | undefined {
  const quarry = quarryOf(state, unit, shoots);
  const reason = shoots ? "celesia.reason.range" : "celesia.reason.close";
  return quarry && marchTo(state, unit, quarry.zone, Math.min(within, shoots ? sightIn(state) : within), reason);
}

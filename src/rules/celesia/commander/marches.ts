// Where a unit goes.
import { phrase } from "../../../engine/phrase.ts";
import { ZONES } from "../ground.ts";
import { advance } from "../manoeuvres.ts";
import { hasObstacles, strideOf } from "../movement.ts";
import { COLUMNS, type Zone } from "../plan.ts";
import type { State, Unit } from "../state.ts";
import { distance, isEngaged, ownRow } from "../status.ts";
import type { Advice } from "./advice.ts";
import { isShooter } from "./doctrine.ts";
import { strengthOf } from "./targets.ts";

/** Tie-breakers between enemies that are equally near. They count as zones of distance, and add up to less than one. */
const LURE = { flank: 0.5, weakness: 0.4 };

const clamp = (wanted: number, most: number) => Math.max(-most, Math.min(most, wanted));

function firstOpen(state: State, unit: Unit, zones: readonly Zone[], reason: string): Advice | undefined {
  const to = zones.find((zone) => !advance.refusal(state, { unit: unit.id, to: zone }));
  return to && { order: { order: "advance", unit: unit.id, to }, reason: phrase(reason) };
}

export const anyAdvance = (state: State, unit: Unit, reason: string): Advice | undefined =>
  firstOpen(state, unit, ZONES, reason);

/** Goes at most so many zones towards a goal, along the column first. */
function advanceTowards(state: State, unit: Unit, goal: Zone, zones: number, reason: string): Advice | undefined {
  const [column, row] = unit.zone;
  const steps = Math.min(zones, strideOf(state, unit));
  if (steps <= 0) return undefined;
  const rows = clamp(goal[1] - row, steps);
  const from = COLUMNS.indexOf(column);
  const columns = clamp(COLUMNS.indexOf(goal[0]) - from, steps - Math.abs(rows));
  const to: Zone = [COLUMNS[from + columns] ?? column, row + rows];
  const direct = firstOpen(state, unit, [to], reason);
  if (direct || !hasObstacles(state)) return direct;
  const nearer = ZONES.filter(
    (zone) => distance(unit.zone, zone) <= steps && distance(zone, goal) < distance(unit.zone, goal),
  );
  return firstOpen(
    state,
    unit,
    nearer.sort((one, other) => distance(one, goal) - distance(other, goal)),
    reason,
  );
}

export function headForCamp(state: State, unit: Unit, reason: string): Advice | undefined {
  const camp: Zone = [unit.zone[0], ownRow(state, unit.army, 1)];
  return advanceTowards(state, unit, camp, distance(unit.zone, camp), reason);
}

/** The nearest enemy that is not yet beaten. */
function quarryOf(state: State, unit: Unit): Unit | undefined {
  let quarry;
  let least = Infinity;
  for (const enemy of state.units) {
    const strength = enemy.army === unit.army ? 0 : strengthOf(enemy);
    if (strength === 0) continue;
    const cost = distance(unit.zone, enemy.zone) - (isEngaged(enemy) ? LURE.flank : 0) - LURE.weakness / strength;
    if (cost >= least) continue;
    quarry = enemy;
    least = cost;
  }
  return quarry;
}

/** Closes to within so many zones of an enemy. */
export function closeIn(state: State, unit: Unit, within: number): Advice | undefined {
  const quarry = quarryOf(state, unit);
  const reason = isShooter(unit) ? "celesia.reason.range" : "celesia.reason.close";
  return quarry && advanceTowards(state, unit, quarry.zone, distance(unit.zone, quarry.zone) - within, reason);
}

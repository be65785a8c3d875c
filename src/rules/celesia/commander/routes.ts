// The way to a zone, on a field with terrain or fortifications.
import { fortificationAt, sameZone, ZONES } from "../ground.ts";
import { isSlow, unlessStep } from "../movement.ts";
import type { Zone } from "../plan.ts";
import type { State, Unit } from "../state.ts";
import { distance } from "../status.ts";

/** In steps over plain ground. A wall that bars the way counts as a long one, since it can be breached. */
const COST = { plain: 1, slow: 2, wall: 6 };

const NEIGHBOURS = new Map(ZONES.map((zone) => [zone, ZONES.filter((other) => distance(zone, other) === 1)]));

function costOfEntering(state: State, unit: Unit, zone: Zone): number {
  if (unlessStep(state, unit, zone, zone)) return Infinity;
  return isSlow(state, unit, zone) ? COST.slow : COST.plain;
}

/** How long the way is from each zone to the nearest that is `within` so many of a goal. It lacks those with no way. */
function waysTo(state: State, unit: Unit, goal: Zone, within: number): Map<Zone, number> {
  const queue = ZONES.filter((zone) => distance(zone, goal) <= within);
  const ways = new Map(queue.map((zone) => [zone, 0]));
  for (const to of queue) {
    const onward = (ways.get(to) ?? 0) + costOfEntering(state, unit, to);
    for (const from of NEIGHBOURS.get(to) ?? []) {
      const known = ways.get(from) ?? Infinity;
      if (onward >= known) continue;
      const way = onward + (fortificationAt(state, from) && unlessStep(state, unit, from, to) ? COST.wall : 0);
      if (way >= known) continue;
      ways.set(from, way);
      queue.push(from);
    }
  }
  return ways;
}

/** The zones within a stride that bring a unit nearer, the best first. With no way at all, nearness is as the crow flies. */
export function stagesTowards(state: State, unit: Unit, goal: Zone, within: number, stride: number): Zone[] {
  const ways = waysTo(state, unit, goal, within);
  const [, present] = [...ways].find(([zone]) => sameZone(zone, unit.zone)) ?? [];
  const left = (zone: Zone) => (present === undefined ? distance(zone, goal) : (ways.get(zone) ?? Infinity));
  const toil = (zone: Zone) => distance(unit.zone, zone) + costOfEntering(state, unit, zone);
  return ZONES.filter((zone) => distance(unit.zone, zone) <= stride && left(zone) < (present ?? left(unit.zone))).sort(
    (one, other) => left(one) - left(other) || toil(one) - toil(other),
  );
}

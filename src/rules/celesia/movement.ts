// Z9, Z23, Z24: how fast a unit is, and where it can go.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { sum } from "../../engine/report.ts";
import {
  conditionOf,
  ENGINE,
  fortificationAt,
  fortificationName,
  placeName,
  sameZone,
  terrainAt,
  ZONES,
} from "./ground.ts";
import type { Zone } from "./plan.ts";
import { because } from "./refusals.ts";
import type { State, Unit } from "./state.ts";
import { distance, ownRow } from "./status.ts";
import { hasGrant, sourcesOf } from "./traits/figures.ts";
import { skyTerms } from "./values.ts";

export function speedOf(state: State, unit: Unit): number {
  let speed = unit.speed + ((unit.engine && ENGINE[unit.engine].speed) ?? 0);
  if (state.light ?? state.weather) speed += sum(skyTerms(state, unit, "speed"));
  if (state.wideTraits) for (const { amount } of sourcesOf(state, unit, "speed")) speed += amount;
  speed = Math.max(0, speed);
  return unit.fatigue === "exhausted" ? Math.floor(speed / 2) : speed;
}

/** How many whole steps of so many feet one unit is faster than another, or slower. */
export const stepsFaster = (state: State, unit: Unit, other: Unit, feet: number): number =>
  Math.trunc((speedOf(state, unit) - speedOf(state, other)) / feet);

export const strideOf = (state: State, unit: Unit): number =>
  1 + Math.floor(Math.max(0, speedOf(state, unit) - 5) / 30);

export const hasObstacles = ({ terrain, fortifications }: State): boolean => (terrain ?? fortifications) !== undefined;

export function isSlow(state: State, unit: Unit, zone: Zone): boolean {
  const type = terrainAt(state, zone);
  const works = fortificationAt(state, zone);
  const slow =
    type === "mountain" ||
    type === "rough" ||
    (type === "marsh" && !hasGrant(state, unit, "swims")) ||
    (works !== undefined && conditionOf(works) !== "intact");
  return slow && !hasGrant(state, unit, "flies");
}

function unlessOpen(state: State, unit: Unit, zone: Zone): Phrase | undefined {
  const type = terrainAt(state, zone);
  const closed = type === "chasm" || (type === "river" && !hasGrant(state, unit, "swims"));
  return closed && !hasGrant(state, unit, "flies")
    ? because("closed", unit, { zone: placeName(state, zone), ground: phrase(`celesia.choice.terrain.${type}`) })
    : undefined;
}

/** Why a unit cannot step between two zones at distance 1. */
export function unlessStep(state: State, unit: Unit, from: Zone, to: Zone): Phrase | undefined {
  const works = fortificationAt(state, from);
  const barred =
    works?.army !== unit.army &&
    works &&
    conditionOf(works) === "intact" &&
    ownRow(state, unit.army, to[1]) > ownRow(state, unit.army, from[1]) &&
    !hasGrant(state, unit, "flies") &&
    !hasGrant(state, unit, "climbs");
  return barred ? because("barred", unit, { name: fortificationName(works) }) : unlessOpen(state, unit, to);
}

/** Why no path of so many steps leads a unit to a zone: the first obstacle that lies on a way short enough. */
export function unlessPath(state: State, unit: Unit, to: Zone, steps: number): Phrase | undefined {
  if (!hasObstacles(state)) return undefined;
  let obstacle = unlessOpen(state, unit, to);
  if (obstacle) return obstacle;
  const reached = [unit.zone];
  let frontier = [unit.zone];
  for (let left = steps - 1; left >= 0 && frontier.length > 0; left--) {
    const next: Zone[] = [];
    for (const from of frontier) {
      for (const zone of ZONES) {
        if (distance(from, zone) !== 1 || distance(zone, to) > left || reached.some((one) => sameZone(one, zone)))
          continue;
        const closed = unlessStep(state, unit, from, zone);
        if (!closed && sameZone(zone, to)) return undefined;
        const why =
          closed ?? (isSlow(state, unit, zone) ? because("slow", unit, { zone: placeName(state, zone) }) : undefined);
        obstacle ??= why;
        if (why) continue;
        reached.push(zone);
        next.push(zone);
      }
    }
    frontier = next;
  }
  return obstacle ?? because("tooFar", unit, { zone: placeName(state, to) });
}

/** Z20, Z22: a change of zone takes a unit out of its fortification, and its engine apart. */
export function moveTo(unit: Unit, zone: Zone): void {
  if (sameZone(unit.zone, zone)) return;
  unit.zone = [...zone];
  if (unit.inside) unit.inside = false;
  if (unit.assembled) unit.assembled = 0;
}

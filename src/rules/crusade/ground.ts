// C24: ground that cannot be entered, narrow ground and walls.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { checkIdIsNew, FieldFault, type Path } from "../../engine/schema.ts";
import { byId } from "../../engine/state.ts";
import { isHidden, placeName, terrainAt, terrainName } from "./field.ts";
import type { Terrain } from "./plan.ts";
import { refuseUnit } from "./refusals.ts";
import type { Ground, Place, State, Unit } from "./state.ts";
import { fightingUnits, hasTrait } from "./status.ts";

export type Wall = Ground & { id: string; army: string; wall: number; hitPoints: number };

export const isWall = (ground: Ground): ground is Wall => ground.hitPoints !== undefined;

export const wallsOf = (state: State): Wall[] => state.terrain.filter(isWall);

export const wallOf = (state: State, id: string): Wall => byId(wallsOf(state), id);

export const unlessWall = (state: State, id: string): Phrase | undefined =>
  wallsOf(state).some((wall) => wall.id === id) ? undefined : phrase("crusade.refusal.noWall", { id });

/** The standing wall that an army's enemy holds at a place. */
export const wallAgainst = (state: State, army: string, place: Place): Wall | undefined =>
  terrainAt(state, place).find((ground): ground is Wall => isWall(ground) && ground.army !== army);

export const isNarrowFor = (state: State, unit: Unit, place: Place): boolean =>
  state.terrain.length > 0 &&
  !hasTrait(unit, "flying") &&
  (terrainAt(state, place).some(({ frontage }) => frontage !== undefined) ||
    wallAgainst(state, unit.army, place) !== undefined);

export const canScaleWalls = (unit: Unit): boolean => unit.type === "infantry" || unit.type === "ranged";

function unlessPassable(state: State, unit: Unit, to: Place): Phrase | undefined {
  const place = placeName(state, to);
  for (const { impassable, frontage } of terrainAt(state, to)) {
    if (impassable) return refuseUnit("impassable", unit, { place });
    if (frontage === undefined) continue;
    const there = fightingUnits(state, unit.army).filter((one) => one.place === to && !hasTrait(one, "flying"));
    if (there.length >= frontage) return refuseUnit("noRoom", unit, { place, count: frontage });
  }
  return undefined;
}

/** Why the ground keeps a unit from coming to a place on foot, if it does. */
export function unlessEnterable(state: State, unit: Unit, to: Place, by: "move" | "charge"): Phrase | undefined {
  if (state.terrain.length === 0) return undefined;
  const refusal = unlessPassable(state, unit, to);
  const wall = wallAgainst(state, unit.army, to);
  if (refusal || !wall) return refusal;
  if (!canScaleWalls(unit)) return refuseUnit("cannotScale", unit, { wall: terrainName(wall) });
  const manned = fightingUnits(state, wall.army).some((holder) => holder.place === to && !isHidden(state, holder));
  return manned && by === "move" ? refuseUnit("manned", unit, { wall: terrainName(wall) }) : undefined;
}

/** Throws a FieldFault if a unit that joins the battle would stand within the enemy's wall. */
export function checkOutsideWalls(state: State, unit: Unit, at: Path): void {
  const wall = hasTrait(unit, "flying") ? undefined : wallAgainst(state, unit.army, unit.place);
  if (!wall) return;
  const values = { name: unit.name, wall: terrainName(wall) };
  throw new FieldFault([...at, "section"], phrase("crusade.invalid.withinWall", values));
}

/** Throws a FieldFault for a list of terrain that does not fit the battle. */
export function checkTerrain(state: State, terrain: readonly Terrain[], at: Path): void {
  const ids: { id: string }[] = [];
  terrain.forEach(({ id, army, wall }, index) => {
    const here = [...at, index];
    if (army !== undefined && !state.armies.some((one) => one.id === army))
      throw new FieldFault([...here, "army"], phrase("refusal.unknown.army", { id: army }));
    if (wall !== undefined && army === undefined)
      throw new FieldFault([...here, "army"], phrase("crusade.invalid.wallArmy"));
    if (wall !== undefined && id === undefined) throw new FieldFault([...here, "id"], phrase("crusade.invalid.wallId"));
    if (id === undefined) return;
    checkIdIsNew(ids, id, here);
    ids.push({ id });
  });
}

/** A list of terrain as it lies on the field. A wall that was there before keeps its damage. */
export function laidOut(terrain: readonly Terrain[], before: readonly Ground[] = []): Ground[] {
  return terrain.map((entry) => {
    if (entry.wall === undefined) return { ...entry };
    const kept = before.find(({ id }) => id === entry.id)?.hitPoints;
    return { ...entry, hitPoints: Math.min(kept ?? entry.wall, entry.wall) };
  });
}

// Z2 to Z4: a unit's size, its state and its place.
import { LAST_ROW, type Zone } from "./plan.ts";
import { type Character, type State, type Unit, unitOf } from "./state.ts";

const SIZE_STEPS = [10, 25, 50, 100, 200, 500];
const FIRST_DOUBLING = 1000;

export function sizeModifier(soldiers: number): number {
  let size = 0;
  while (size < SIZE_STEPS.length && soldiers >= (SIZE_STEPS[size] ?? 0)) size += 1;
  for (let step = FIRST_DOUBLING; soldiers >= step; step *= 2) size += 1;
  return size;
}

/** S, by which tactics and boons are multiplied. */
export const scaleOf = (unit: Pick<Unit, "soldiers">): number => Math.max(1, sizeModifier(unit.soldiers));

export const ucrOf = ({ cr, soldiers }: Pick<Unit, "cr" | "soldiers">): number =>
  Math.max(1, cr + sizeModifier(soldiers));

export const MOST_SECTIONS = 10;
const SOLO_FACTOR = 5;

/** Z3, Z19 */
export const sectionsFor = ({ solo, lost = 0 }: Pick<Unit, "solo" | "lost">, leader: Character): number =>
  solo ? 1 : Math.max(1, Math.min(MOST_SECTIONS, 1 + leadershipOf(leader)) - lost);

/** The hit points of a full section. */
export const sectionSize = (unit: Pick<Unit, "cr" | "soldiers" | "solo">): number =>
  ucrOf(unit) * (unit.solo ? SOLO_FACTOR : 1);

export const livingSections = (unit: Unit): Unit["sections"] => unit.sections.filter(({ killed }) => !killed);
export const killedSections = (unit: Unit): number =>
  unit.sections.reduce((total, { killed }) => (killed ? total + 1 : total), 0);

export const fullHitPoints = (unit: Unit): number => sectionSize(unit) * unit.sections.length;

export function hitPointsLeft(unit: Unit): number {
  let total = 0;
  for (const { hitPoints } of unit.sections) total += hitPoints;
  return total;
}

export const isActive = (unit: Unit): boolean => unit.state === "fighting" && unit.onField;
export const isFleeing = (unit: Unit): boolean => unit.state === "routed" || unit.state === "defeated";
export const isUndone = (unit: Unit): boolean => unit.state === "destroyed" || unit.state === "disbanded";
/** A merged unit is no longer fighting, but is no loss (Z27). */
export const isBeaten = (unit: Unit): boolean => unit.state !== "fighting" && unit.state !== "merged";
export const isEngaged = (unit: Unit): boolean => unit.engagedWith.length > 0;

/** The enemies that a unit is engaged with, in setup order. */
export function opponentsOf(state: State, { engagedWith }: Unit): Unit[] {
  const first = engagedWith[0];
  if (first === undefined) return [];
  if (engagedWith.length === 1) return [unitOf(state, first)];
  return state.units.filter((other) => isEngaged(other) && engagedWith.includes(other.id));
}

/** Z15 */
export const isLost = (character: Character): boolean => character.fate === "killed" || character.fate === "captured";
export const leadershipOf = (character: Character): number => (isLost(character) ? 0 : character.leadership);

function columnsBetween(from: Zone[0], to: Zone[0]): number {
  if (from === to) return 0;
  return from === "center" || to === "center" ? 1 : 2;
}

export const distance = (from: Zone, to: Zone): number => columnsBetween(from[0], to[0]) + Math.abs(from[1] - to[1]);

/** A row counted from an army's own Camp, which is 1. It also turns such a count back into the row. */
export const ownRow = (state: State, army: string, row: number): number =>
  army === state.armies[0].id ? row : LAST_ROW + 1 - row;

export const isInCamp = (state: State, unit: Unit): boolean => ownRow(state, unit.army, unit.zone[1]) === 1;

// What an army knows of an enemy unit. The commander never reads an enemy's boons, nor a tactic that no spy has seen.
import { sum } from "../../../engine/report.ts";
import { throwOf } from "../ground.ts";
import { strideOf } from "../movement.ts";
import type { State, Unit } from "../state.ts";
import { distance, hitPointsLeft, isActive, livingSections, sectionSize } from "../status.ts";
import type { Asked } from "../traits/catalog.ts";
import type { Attack } from "../traits/conditions.ts";
import { type Source, sourcesOf } from "../traits/figures.ts";
import { bareDefenseTerms } from "../values.ts";

export const hasAbilities = (unit: Unit): boolean => (unit.abilities ?? unit.grants) !== undefined;

/** What a unit's abilities give it, which anyone may know. */
export const innate = (state: State, unit: Unit, asked: Asked, other?: Unit, attack?: Attack): readonly Source[] =>
  hasAbilities(unit) ? sourcesOf(state, unit, asked, other, attack).filter(({ kind }) => kind === "abilities") : [];

/** An enemy with no tactic, boon or army, for conditions to be asked of. */
export const outwardly = (enemy: Unit): Unit => ({
  ...enemy,
  army: "",
  tactic: "standard",
  secondTactic: undefined,
  boon: null,
});

/** An enemy's DV as far as it is known. Both strategies have been given by the time that any unit acts. */
export function knownDefense(state: State, enemy: Unit, attacker?: Unit, attack?: Attack): number {
  const { spied } = enemy.thisRound;
  let defense = sum(bareDefenseTerms(state, enemy, attacker));
  if (!spied && !state.wideTraits) return defense;
  for (const { kind, by, amount } of sourcesOf(state, enemy, "dv", attacker, attack))
    if (kind === "abilities" || (kind === "tactics" && spied && by === enemy.id)) defense += amount;
  return defense;
}

/** How far a unit shoots whatever its tactic: with its own weapons, its engine or an ability. */
export function knownRange(state: State, unit: Unit): number {
  const range = Math.max(unit.range ?? 0, throwOf(unit));
  return hasAbilities(unit) ? Math.max(range, ...innate(state, unit, "range").map(({ amount }) => amount)) : range;
}

/** Whether a unit could attack a target this round. One that is inside or told to hold is taken to stay. */
export const canReach = (state: State, unit: Unit, target: Unit): boolean =>
  distance(unit.zone, target.zone) <=
  (unit.inside || unit.stance === "hold" ? 0 : strideOf(state, unit)) + knownRange(state, unit);

/** The hit points that healing could still give back this round. */
export const woundsOf = (unit: Unit): number =>
  livingSections(unit).length * sectionSize(unit) - hitPointsLeft(unit) + unit.pending - unit.healing;

export const activeUnits = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army === army && isActive(unit));

export const activeEnemies = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army !== army && isActive(unit));

// What an army knows of an enemy unit. The commander never reads an enemy's boons, nor a tactic that no spy has seen.
import { sum } from "../../../engine/report.ts";
import type { State, Unit } from "../state.ts";
import { isActive } from "../status.ts";
import { sourcesOf } from "../traits/figures.ts";
import { bareDefenseTerms } from "../values.ts";

/** An enemy's DV as far as it is known. Both strategies have been given by the time that any unit acts. */
export function knownDefense(state: State, enemy: Unit): number {
  const { spied } = enemy.thisRound;
  let defense = sum(bareDefenseTerms(state, enemy));
  if (!spied && !state.wideTraits) return defense;
  for (const { kind, by, amount } of sourcesOf(state, enemy, "dv"))
    if (kind === "abilities" || (kind === "tactics" && spied && by === enemy.id)) defense += amount;
  return defense;
}

export const activeUnits = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army === army && isActive(unit));

export const activeEnemies = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army !== army && isActive(unit));

// What an army knows of an enemy unit. The commander never reads an enemy's boons, nor a tactic that no spy has seen.
import { sum } from "../../../engine/report.ts";
import { applies, effectOf } from "../effects.ts";
import { armyOf, type State, type Unit } from "../state.ts";
import { isActive, scaleOf, ucrOf } from "../status.ts";
import { BASE_DEFENSE, commonTerms, STRATEGY } from "../values.ts";

/** An enemy's DV as far as it is known. Both strategies have been given by the time that any unit acts. */
export function knownDefense(state: State, enemy: Unit): number {
  const tactic = enemy.thisRound.spied ? effectOf(state, "tactics", enemy.tactic) : undefined;
  return (
    BASE_DEFENSE +
    sum(commonTerms(state, enemy)) +
    enemy.defense -
    STRATEGY[armyOf(state, enemy.army).strategy].om -
    (enemy.thisRound.resting ? ucrOf(enemy) : 0) +
    (tactic && applies(enemy, tactic) ? tactic.dv * scaleOf(enemy) : 0)
  );
}

export const activeUnits = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army === army && isActive(unit));

export const activeEnemies = (state: State, army: string): Unit[] =>
  state.units.filter((unit) => unit.army !== army && isActive(unit));

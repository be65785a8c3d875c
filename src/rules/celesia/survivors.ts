import { identityOf } from "../../engine/state.ts";
import { type ArmyPlan, MORALE_LIMIT, type UnitPlan } from "./plan.ts";
import { armyOf, generalOf, type State, type Unit, unitOf } from "./state.ts";
import { isLost, killedSections } from "./status.ts";

/** A unit loses soldiers in proportion to its sections killed. */
export const soldiersLost = (unit: Unit): number =>
  Math.floor((unit.soldiers * killedSections(unit)) / unit.sections.length);

/** A unit that has retreated in good order survives too. */
export function tollOn(state: State, id: string): { casualties: number; survives: boolean } {
  const unit = unitOf(state, id);
  return { casualties: soldiersLost(unit), survives: unit.state === "fighting" };
}

/** A unit keeps its Morale, as far as a battle can start with it. */
export const moraleKept = (unit: Unit): number => Math.max(-MORALE_LIMIT, unit.morale);

function veteran(unit: Unit): UnitPlan {
  const { leader, cr, speed, mounted, mercenary, tactic, melee, ranged, defense } = unit;
  return {
    ...identityOf(unit),
    leader,
    cr,
    speed,
    mounted,
    mercenary,
    tactic,
    melee,
    ranged,
    defense,
    soldiers: unit.soldiers - soldiersLost(unit),
    morale: moraleKept(unit),
    range: unit.range ?? undefined,
    tactics: [...unit.tactics],
    boon: unit.boon ?? undefined,
  };
}

/** An army as it would start its next battle, without its disbanded units and its killed or captured leaders. */
export function survivorsOf(state: State, id: string): ArmyPlan {
  const army = armyOf(state, id);
  return {
    id,
    name: army.name,
    general: isLost(generalOf(state, army)) ? undefined : army.general,
    morale: army.morale,
    strategy: "standard",
    boon: army.boon ?? undefined,
    characters: state.characters
      .filter((character) => character.army === id && !isLost(character))
      .map((character) => ({
        ...identityOf(character),
        leadership: character.leadership,
        boons: [...character.boons],
      })),
    units: state.units
      .filter((unit) => unit.army === id && unit.state !== "disbanded" && soldiersLost(unit) < unit.soldiers)
      .map(veteran),
  };
}

import type { Play } from "../../engine/ruleset.ts";
import { identityOf } from "../../engine/state.ts";
import { deal } from "./casualties.ts";
import { unlessSuits } from "./choices.ts";
import { buryEmptied } from "./harm.ts";
import { mend } from "./healing.ts";
import { type ArmyPlan, MORALE_LIMIT, type UnitPlan } from "./plan.ts";
import { armyOf, type Character, generalOf, type State, type Unit, unitOf } from "./state.ts";
import { isBeaten, isLost, killedSections } from "./status.ts";

/** A unit loses soldiers in proportion to its sections killed. Those of a merged one live on in another. */
export const soldiersLost = (unit: Unit): number =>
  unit.state === "merged" ? 0 : Math.floor((unit.soldiers * killedSections(unit)) / unit.sections.length);

export const soldiersLeft = (unit: Unit): number => (unit.state === "merged" ? 0 : unit.soldiers - soldiersLost(unit));

/** A unit that has retreated in good order survives too. */
export function tollOn(state: State, id: string): { casualties: number; survives: boolean } {
  const unit = unitOf(state, id);
  return { casualties: soldiersLost(unit), survives: !isBeaten(unit) };
}

/** A unit keeps its Morale, as far as a battle can start with it. */
export const moraleKept = (unit: Unit): number => Math.max(-MORALE_LIMIT, unit.morale);

export function veteranUnit(known: State, unit: Unit): UnitPlan {
  const { leader, cr, speed, mounted, mercenary, tactic, melee, ranged, defense } = unit;
  return {
    ...identityOf(unit),
    leader,
    cr,
    speed,
    mounted,
    mercenary,
    // A tactic may need an ability that was only granted.
    tactic: unit.grants && unlessSuits(known, { ...unit, grants: [] }, tactic) ? "standard" : tactic,
    melee,
    ranged,
    defense,
    soldiers: soldiersLeft(unit),
    morale: moraleKept(unit),
    range: unit.range ?? undefined,
    tactics: [...unit.tactics],
    boon: unit.boon ?? undefined,
    ...(unit.solo && { solo: true }),
    ...(unit.lost && { lost: unit.lost }),
    ...(unit.abilities && { abilities: { ...unit.abilities } }),
    ...(unit.secondTactic && { secondTactic: unit.secondTactic }),
    ...(unit.engine && { engine: unit.engine }),
    ...(unit.notes && { notes: unit.notes }),
  };
}

export const veteranLeader = (leader: Character): ArmyPlan["characters"][number] => ({
  ...identityOf(leader),
  leadership: leader.leadership,
  boons: [...leader.boons],
});

/** An army's own fields for its next battle. */
export function veteranArmy(state: State, id: string): ArmyPlan {
  const { name, general, morale, boon } = armyOf(state, id);
  return { id, name, general, morale, strategy: "standard", boon: boon ?? undefined, characters: [], units: [] };
}

/** An army as it would start its next battle, without its disbanded units and its killed or captured leaders. */
export function survivorsOf(state: State, id: string): ArmyPlan {
  const army = veteranArmy(state, id);
  return {
    ...army,
    general: isLost(generalOf(state, armyOf(state, id))) ? undefined : army.general,
    characters: state.characters.filter((character) => character.army === id && !isLost(character)).map(veteranLeader),
    units: state.units
      .filter((unit) => unit.army === id && unit.state !== "disbanded" && soldiersLeft(unit) > 0)
      .map((unit) => veteranUnit(state, unit)),
  };
}

const isUnsettled = ({ pending, sections }: Unit): boolean =>
  pending > 0 || sections.some(({ hitPoints, killed }) => hitPoints === 0 && !killed);

const unasked = (): never => {
  throw new Error("Battleline: settling rolls nothing and asks nothing.");
};
const UNREPORTED: Play = { report() {}, describe() {}, roll: unasked, choose: unasked, divide: unasked };

/** Z12 and Z13 for a battle that was ended before them. No check is rolled, so casualties fall on the weakest first. */
export function settled(state: State): State {
  if (!state.units.some(isUnsettled)) return state;
  const after = structuredClone(state);
  for (const unit of after.units) {
    deal(unit, 1, undefined);
    mend(unit, UNREPORTED);
    buryEmptied(after, unit, UNREPORTED);
  }
  return after;
}

// Z17, Z29, Z36: which traits a unit has, by their ids.
import type { State, Unit } from "../state.ts";
import type { Kind } from "./vocabulary.ts";

export type Known = Pick<State, "options">;
type Creature = Pick<Unit, "abilities" | "grants">;

/** 0 for an ability that it has neither of its own nor by a grant (S6). */
export function rankOf({ abilities, grants }: Creature, ability: string): number {
  if (abilities && Object.hasOwn(abilities, ability)) return abilities[ability] ?? 0;
  const granted = grants?.find(({ trait }) => trait === ability);
  return granted ? (granted.rank ?? 1) : 0;
}

export const hasAbility = (unit: Creature, ability: string): boolean => rankOf(unit, ability) > 0;

/** In ASCII order. */
export const abilitiesOf = ({ abilities = {}, grants = [] }: Creature): string[] =>
  [...Object.keys(abilities), ...grants.map(({ trait }) => trait)].sort();

/** Whether the GM has written a trait in the place of a built-in one, which then loses its own rule too. */
const isReplaced = ({ options }: Known, kind: Kind, id: string) => options[kind]?.some((own) => own.id === id) ?? false;

export const generalsBoon = ({ armies }: State, { army }: Unit): string | null =>
  armies[army === armies[0].id ? 0 : 1].boon;

/** A unit has its leader's boon and the general's. The stand-in for an ordinary enemy has no army, and so neither. */
export const hasBoon = (state: State, unit: Unit, boon: string): boolean =>
  unit.boon === boon || (unit.army !== "" && generalsBoon(state, unit) === boon);

/** The second tactic that `combinedTactics` gives a unit now. */
export function secondTacticOf(state: State, unit: Unit): string | undefined {
  if (unit.secondTactic === undefined || unit.state !== "fighting") return undefined;
  return boonRules(state, unit, "combinedTactics") ? unit.secondTactic : undefined;
}

export const hasTactic = (state: State, unit: Unit, tactic: string): boolean =>
  unit.tactic === tactic || secondTacticOf(state, unit) === tactic;

export const heedsTactics = (state: State, unit: Unit): boolean =>
  !hasAbility(unit, "mindless") || isReplaced(state, "abilities", "mindless");

/** Whether the own rule of one of Z36's boons holds for a unit. */
export const boonRules = (state: State, unit: Unit, boon: "combinedTactics" | "engineeringExperts"): boolean =>
  hasBoon(state, unit, boon) && !isReplaced(state, "boons", boon);

/** Whether the own rule of one of Z36's tactics holds for a unit. */
export const tacticRules = (
  state: State,
  unit: Unit,
  tactic: "driveBack" | "falseRetreat" | "pursuit" | "siegebreaker",
): boolean => hasTactic(state, unit, tactic) && heedsTactics(state, unit) && !isReplaced(state, "tactics", tactic);

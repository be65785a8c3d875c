// Z30
import { Evaluator } from "../../../engine/traits/evaluator.ts";
import { terrainAt } from "../ground.ts";
import type { ReachSchema, State, Unit } from "../state.ts";
import { isEngaged, isFleeing, sizeModifier } from "../status.ts";
import { hasAbility, hasBoon, hasTactic } from "./holding.ts";
import { VOCABULARY, type Word } from "./vocabulary.ts";

export type Reach = (typeof ReachSchema.options)[number];

export interface Attack {
  reach: Reach;
  flank: boolean;
}

export interface Moment {
  state: State;
  attack: Attack | undefined;
}

/** As much of a unit as a need asks about, which a draft knows too. */
export type Troop = Pick<Unit, "mounted" | "solo" | "range" | "abilities" | "grants">;

export const NEEDS = {
  mounted: (unit: Troop) => unit.mounted,
  solo: (unit: Troop) => unit.solo === true,
  shoots: (unit: Troop) => unit.range !== null,
  ability: (unit: Troop, _moment: unknown, id: string) => hasAbility(unit, id),
};

const MAGICAL = ["spellcasting", "magicWeapons", "breathWeapon"];

export const evaluator = new Evaluator<Unit, Moment, Word>(VOCABULARY, {
  ...NEEDS,
  melee: (_unit, { attack }) => attack?.reach === "melee",
  ranged: (_unit, { attack }) => attack?.reach === "ranged",
  flank: (_unit, { attack }) => attack?.flank === true,
  firstRound: (_unit, { state }) => state.round === 1,
  light: (_unit, { state }, id) => (state.light ?? "normal") === id,
  tactic: (unit, { state }, id) => hasTactic(state, unit, id),
  boon: (unit, { state }, id) => hasBoon(state, unit, id),
  terrain: (unit, { state }, id) => terrainAt(state, unit.zone) === id,
  strategy: (unit, { state }, id) => state.armies.some((army) => army.id === unit.army && army.strategy === id),
  engaged: isEngaged,
  fleeing: isFleeing,
  fresh: (unit) => unit.fatigue === "fresh",
  exhausted: (unit) => unit.fatigue === "exhausted",
  inside: (unit) => unit.inside === true,
  moved: (unit) => unit.lately?.advanced !== undefined,
  disengaging: (unit) => unit.thisRound.disengaging || unit.lately?.disengaged === true,
  bereaved: ({ bereavedIn }, { state }) => bereavedIn !== undefined && bereavedIn >= state.round - 1,
  living: (unit) => !hasAbility(unit, "undead") && !hasAbility(unit, "construct"),
  magical: (unit) => MAGICAL.some((ability) => hasAbility(unit, ability)),
  facing: (unit, _moment, _id, other) => other !== undefined && unit.engagedWith.includes(other.id),
  larger: (unit, _moment, _id, other) =>
    other !== undefined && sizeModifier(unit.soldiers) > sizeModifier(other.soldiers),
});

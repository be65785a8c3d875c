import * as v from "valibot";
import type { Rule } from "../../engine/ruleset.ts";
import { count, flag, id, whole } from "../../engine/schema.ts";
import { areAmong, armyState, battleState, missing, pieceState } from "../../engine/state.ts";
import { CharacterPlan, Options, StrategySchema, UnitPlan, ZoneSchema } from "./plan.ts";

export const FatigueSchema = v.picklist(["fresh", "fatigued", "exhausted"]);

const Unit = v.object({
  ...UnitPlan.entries,
  ...pieceState,
  leader: id,
  morale: whole,
  zone: ZoneSchema,
  range: v.nullable(count),
  boon: v.nullable(v.string()),
  /** Sections keep their places. One with no hit points is not killed until the casualties are settled (Z13). */
  sections: v.array(v.object({ hitPoints: count, killed: flag })),
  state: v.picklist(["fighting", "routed", "defeated", "destroyed", "disbanded"]),
  onField: flag,
  fatigue: FatigueSchema,
  pending: count,
  healing: count,
  engagedWith: v.array(id),
  /** The round in which a natural 1 keeps it from attacking (Z10). */
  fumblingIn: v.nullable(count),
  /** The earlier rounds that it spent on the field without resting (Z14). */
  toil: count,
  disbandChecks: count,
  thisRound: v.object({
    beganEngaged: flag,
    triedTactic: flag,
    triedBoon: flag,
    edgeSpent: flag,
    spied: flag,
    acts: count,
    hadTurn: flag,
    melee: flag,
    ranged: flag,
    disengaging: flag,
    resting: flag,
    /** Whether it was out of the fight when the rout phase began (Z14). */
    lostBeforeRout: flag,
    routChecked: flag,
  }),
});
export type Unit = v.InferOutput<typeof Unit>;

const Character = v.object({
  ...CharacterPlan.entries,
  ...pieceState,
  unit: v.nullable(id),
  fate: v.nullable(v.picklist(["escaped", "killed", "captured"])),
});
export type Character = v.InferOutput<typeof Character>;

const Army = v.object({
  ...armyState,
  general: id,
  morale: whole,
  strategy: StrategySchema,
  boon: v.nullable(v.string()),
  edges: count,
  thisRound: v.object({ triedBoon: flag, initiative: whole, won: flag, gaveStrategy: flag, disarray: count }),
});
export type Army = v.InferOutput<typeof Army>;

const State = v.object({
  ...battleState,
  options: Options,
  phase: v.picklist(["tactical", "strategy", "action", "casualties", "rout", "over"]),
  /** The army whose unit is acting or is to be picked. */
  turn: v.nullable(id),
  /** The unit that is in the middle of its turn. */
  acting: v.nullable(id),
  armies: v.tuple([Army, Army]),
  units: v.array(Unit),
  characters: v.array(Character),
});
export type State = v.InferOutput<typeof State>;
export type Phase = State["phase"];

function holdsTogether({ armies, units, characters, turn, acting }: State): boolean {
  return (
    areAmong(armies, [turn, ...[...units, ...characters].map((piece) => piece.army)]) &&
    areAmong(units, [acting, ...units.flatMap((unit) => unit.engagedWith), ...characters.map((one) => one.unit)]) &&
    areAmong(characters, [...armies.map((army) => army.general), ...units.map((unit) => unit.leader)])
  );
}

export const StateSchema = v.pipe(State, v.check(holdsTogether));

export type CelesiaRule<Schema extends v.GenericSchema> = Rule<State, v.InferOutput<Schema>>;

export const unitOf = (state: State, unit: string): Unit => state.units.find((one) => one.id === unit) ?? missing(unit);
const characterOf = (state: State, character: string): Character =>
  state.characters.find((one) => one.id === character) ?? missing(character);
export const leaderOf = (state: State, unit: Unit): Character => characterOf(state, unit.leader);
export const armyOf = (state: State, army: string): Army =>
  state.armies.find((one) => one.id === army) ?? missing(army);
export const otherArmy = (state: State, army: string): Army => state.armies[army === state.armies[0].id ? 1 : 0];
export const generalOf = (state: State, army: Army): Character => characterOf(state, army.general);

import * as v from "valibot";
import { Finder } from "../../engine/finder.ts";
import type { Rule } from "../../engine/ruleset.ts";
import { scenarioState, unitStoryState } from "../../engine/scenario/schema.ts";
import { atLeast, count, flag, id, whole } from "../../engine/schema.ts";
import { areAmong, armyState, battleState, missing, pieceState } from "../../engine/state.ts";
import {
  CharacterPlan,
  EngineSchema,
  FortificationPlan,
  Options,
  skyPlan,
  StrategySchema,
  TerrainPlan,
  UnitFields,
  ZoneSchema,
} from "./plan.ts";
import { Figures, Grants, KINDS } from "./traits/vocabulary.ts";

export const FatigueSchema = v.picklist(["fresh", "fatigued", "exhausted"]);

export const ReachSchema = v.picklist(["melee", "ranged"]);

const ofTrait = { kind: v.picklist(KINDS), trait: v.string() };

/** Z31: what an `effect` of another's trait has left on a unit, with its figures multiplied. `until` is its last round. */
const Mark = v.object({ ...ofTrait, effect: count, by: id, until: count, figures: Figures, grants: Grants });
export type Mark = v.InferOutput<typeof Mark>;

/** The part of a unit's round that only Z19 to Z36 ask about. */
const Lately = v.object({
  /** Which way its last advance went, between high ground and low. */
  advanced: v.optional(v.picklist(["level", "up", "down"])),
  disengaged: v.optional(flag),
  escalade: v.optional(flag),
  pursued: v.optional(flag),
  hold: v.optional(v.object({ attack: ReachSchema, target: v.optional(id) })),
  /** In this turn: whether it has given `use`, and whom it has attacked in melee. */
  used: v.optional(flag),
  struck: v.optional(v.array(id)),
});

// What Z19 to Z36 add is optional, here and in the state itself: a battle without them stores none of it.
export const UnitSchema = v.object({
  ...v.omit(UnitFields, ["ready"]).entries,
  ...pieceState,
  ...unitStoryState,
  leader: id,
  morale: whole,
  zone: ZoneSchema,
  range: v.nullable(count),
  boon: v.nullable(v.string()),
  /** Sections keep their places. One with no hit points is not killed until the casualties are settled (Z13). */
  sections: v.array(v.object({ hitPoints: count, killed: flag })),
  state: v.picklist(["fighting", "routed", "defeated", "destroyed", "disbanded", "merged"]),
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
  lately: v.optional(Lately),
  /** `null` once it is wrecked. */
  engine: v.nullish(EngineSchema),
  assembled: v.optional(count),
  marks: v.optional(v.array(Mark)),
  /** The round in which it first used each trait that works once. */
  spent: v.optional(v.array(v.object({ ...ofTrait, round: count }))),
  diedHard: v.optional(flag),
  bereavedIn: v.optional(count),
  reformed: v.optional(flag),
  /** The unit that came to the battle with its soldiers, however often they have been split since. */
  splitFrom: v.optional(id),
  mergedInto: v.optional(id),
  /** `null` once it has tried in vain (Z28). */
  learned: v.nullish(v.string()),
});
export type Unit = v.InferOutput<typeof UnitSchema>;

const Character = v.object({
  ...CharacterPlan.entries,
  ...pieceState,
  unit: v.nullable(id),
  fate: v.nullable(v.picklist(["escaped", "killed", "captured"])),
  learned: v.optional(v.string()),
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

const Fortification = v.object({
  ...FortificationPlan.entries,
  name: v.string(),
  army: id,
  defense: count,
  hp: count,
  fullHp: atLeast(1),
});
export type Fortification = v.InferOutput<typeof Fortification>;

const State = v.object({
  ...battleState,
  ...scenarioState,
  options: Options,
  phase: v.picklist(["tactical", "strategy", "action", "casualties", "rout", "over"]),
  /** The army whose unit is acting or is to be picked. */
  turn: v.nullable(id),
  /** The unit that is in the middle of its turn. */
  acting: v.nullable(id),
  armies: v.tuple([Army, Army]),
  units: v.array(UnitSchema),
  characters: v.array(Character),
  ...skyPlan,
  terrain: v.optional(v.array(TerrainPlan)),
  fortifications: v.optional(v.array(Fortification)),
  /**
   * Set once anyone knows a trait that is not `core`. Until then the rules neither look for what only such a trait can
   * give, nor record what only it can ask, which keeps a plain battle's forecast fast and its log small.
   */
  wideTraits: v.optional(v.literal(true)),
  /** Set by `aftermath`. */
  rested: v.optional(flag),
});
export type State = v.InferOutput<typeof State>;
export type Phase = State["phase"];

function holdsTogether({ armies, units, characters, turn, acting, fortifications = [] }: State): boolean {
  return (
    areAmong(armies, [turn, ...[...units, ...characters, ...fortifications].map((piece) => piece.army)]) &&
    areAmong(units, [acting, ...units.flatMap((unit) => unit.engagedWith), ...characters.map((one) => one.unit)]) &&
    areAmong(characters, [...armies.map((army) => army.general), ...units.map((unit) => unit.leader)])
  );
}

export const StateSchema = v.pipe(State, v.check(holdsTogether));

export type CelesiaRule<Schema extends v.GenericSchema> = Rule<State, v.InferOutput<Schema>>;

const unitFinder = new Finder<Unit>();
const characterFinder = new Finder<Character>();

export const unitOf = (state: State, unit: string): Unit => unitFinder.find(state.units, unit);
export const characterOf = (state: State, character: string): Character =>
  characterFinder.find(state.characters, character);
export const leaderOf = (state: State, unit: Unit): Character => characterOf(state, unit.leader);
export const armyOf = ({ armies }: State, army: string): Army =>
  armies[0].id === army ? armies[0] : armies[1].id === army ? armies[1] : missing(army);
export const otherArmy = (state: State, army: string): Army => state.armies[army === state.armies[0].id ? 1 : 0];
export const generalOf = (state: State, army: Army): Character => characterOf(state, army.general);

/** For writing. */
export function lately(unit: Unit): NonNullable<Unit["lately"]> {
  unit.lately ??= {};
  return unit.lately;
}

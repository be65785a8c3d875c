// Z1: how a battle file writes a Celesia battle.
import * as v from "valibot";
import { atLeast, between, count, flag, id, identity, idOf, whole } from "../../engine/schema.ts";

export const COLUMNS = ["left", "center", "right"] as const;
export const LAST_ROW = 8;

export const ZoneSchema = v.strictTuple([v.picklist(COLUMNS), between(1, LAST_ROW)]);
export type Zone = v.InferOutput<typeof ZoneSchema>;

/** In the order of Z7's table, where a shift is counted in rows. */
export const STRATEGIES = [
  "generalRetreat",
  "holdFirm",
  "cautiousAdvance",
  "standard",
  "aggressive",
  "allOut",
] as const;
export const StrategySchema = v.picklist(STRATEGIES);
export type Strategy = (typeof STRATEGIES)[number];

export const MORALE_LIMIT = 10;
const morale = between(-MORALE_LIMIT, MORALE_LIMIT);
const bonus = v.optional(whole, 0);

export const UnitPlan = v.object({
  ...identity,
  // A battle needs every leader and general, but a draft may lack them, so they are checked as it starts.
  leader: v.optional(idOf("character")),
  cr: count,
  soldiers: atLeast(1),
  morale: v.optional(morale, 1),
  speed: v.optional(count, 30),
  zone: v.optional(ZoneSchema),
  range: v.optional(count),
  mounted: v.optional(flag, false),
  mercenary: v.optional(flag, false),
  tactics: v.optional(v.array(v.string()), []),
  tactic: v.optional(v.string(), "standard"),
  boon: v.optional(v.string()),
  melee: bonus,
  ranged: bonus,
  defense: bonus,
});
export type UnitPlan = v.InferOutput<typeof UnitPlan>;

export const CharacterPlan = v.object({ ...identity, leadership: count, boons: v.optional(v.array(v.string()), []) });

export const musterPlan = { characters: v.optional(v.array(CharacterPlan), []), units: v.array(UnitPlan) };

export const ArmyPlan = v.object({
  id,
  name: v.optional(v.string()),
  general: v.optional(idOf("character")),
  morale: v.optional(morale, 0),
  strategy: v.optional(StrategySchema, "standard"),
  boon: v.optional(v.string()),
  ...musterPlan,
});
export type ArmyPlan = v.InferOutput<typeof ArmyPlan>;

/** A tactic or a boon of the GM's own. */
export const OwnEffect = v.object({
  id,
  name: v.optional(v.string(), ""),
  mv: bonus,
  rv: bonus,
  dv: bonus,
  morale: bonus,
});

export const Options = v.object({
  freeChanges: v.optional(flag, false),
  tactics: v.optional(v.array(OwnEffect), []),
  boons: v.optional(v.array(OwnEffect), []),
});

export const Setup = v.object({ armies: v.pipe(v.array(ArmyPlan), v.length(2)) });

export const CelesiaPlan = v.object({ options: v.optional(Options, {}), setup: Setup });
export type CelesiaPlan = v.InferOutput<typeof CelesiaPlan>;

// Z1, Z19 to Z25: how a battle file writes a Celesia battle.
import * as v from "valibot";
import { placesPlan, scenarioPlan, unitStoryPlan } from "../../engine/scenario/schema.ts";
import { atLeast, between, count, flag, id, identity, idOf, isRecord, whole } from "../../engine/schema.ts";
import { OwnTrait } from "./traits/vocabulary.ts";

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

export const TERRAINS = ["forest", "hill", "mountain", "rough", "marsh", "river", "bridge", "chasm"] as const;
export type Terrain = (typeof TERRAINS)[number];
export const LIGHTS = ["normal", "dim", "dark"] as const;
export type Light = (typeof LIGHTS)[number];
export const LightSchema = v.picklist(LIGHTS);
export const WeatherSchema = v.picklist(["clear", "fog", "heavyFog", "rain", "snow", "wind", "storm"]);
export type Weather = v.InferOutput<typeof WeatherSchema>;
export const EngineSchema = v.picklist([
  "ladders",
  "siegeTower",
  "ram",
  "ballista",
  "catapult",
  "trebuchet",
  "cannon",
  "bombard",
]);
export type Engine = v.InferOutput<typeof EngineSchema>;

/** A flag that is off unless it is written. It has no default to be stored with every unit, but a form starts it as off. */
const tick = v.optional(v.pipe(flag, v.metadata({ initial: false })));

export const UnitFields = v.object({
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
  solo: tick,
  lost: v.optional(count),
  abilities: v.optional(v.record(id, atLeast(1))),
  secondTactic: v.optional(v.string()),
  engine: v.optional(EngineSchema),
  ready: tick,
  inside: tick,
  ...unitStoryPlan,
});
export type UnitPlan = v.InferOutput<typeof UnitFields>;

const withSoldiers = (unit: unknown) => (isRecord(unit) && unit.solo === true ? { soldiers: 1, ...unit } : unit);

/** Only a solo unit may leave out its soldiers (Z19), so forms and rosters are shown the fields that ask for them. */
export const UnitPlan = {
  ...v.pipe(v.unknown(), v.transform(withSoldiers), UnitFields),
  type: "object",
  entries: UnitFields.entries,
};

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

export const Options = v.object({
  freeChanges: v.optional(flag, false),
  tactics: v.optional(v.array(OwnTrait), []),
  boons: v.optional(v.array(OwnTrait), []),
  abilities: v.optional(v.array(OwnTrait)),
});

export const TerrainPlan = v.object({ zone: ZoneSchema, type: v.picklist(TERRAINS) });

export const FortificationPlan = v.object({
  id,
  name: v.optional(v.string()),
  type: v.picklist(["woodenWall", "stoneWall", "earthworks", "watchtower", "fort", "castle"]),
  zone: ZoneSchema,
  army: v.optional(idOf("army")),
  gate: v.optional(flag, false),
  defense: v.optional(count),
  hp: v.optional(atLeast(1)),
});
export type FortificationPlan = v.InferOutput<typeof FortificationPlan>;

/** Z25 */
export const skyPlan = {
  light: v.optional(LightSchema),
  weather: v.optional(WeatherSchema),
  ambush: v.optional(idOf("army")),
};

export const Setup = v.object({
  armies: v.pipe(v.array(ArmyPlan), v.length(2)),
  ...skyPlan,
  terrain: v.optional(v.array(TerrainPlan)),
  fortifications: v.optional(v.array(FortificationPlan)),
  ...placesPlan(ZoneSchema),
});

export const CelesiaPlan = v.object({ options: v.optional(Options, {}), setup: Setup, ...scenarioPlan });
export type CelesiaPlan = v.InferOutput<typeof CelesiaPlan>;

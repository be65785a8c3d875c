// C1: how a battle file writes a Crusade battle. The forms and the unit actor's data model are derived from this.
import * as v from "valibot";
import { placesPlan, scenarioPlan, unitStoryPlan } from "../../engine/scenario/schema.ts";
import { atLeast, between, count, flag, id, identity, idOf, whole } from "../../engine/schema.ts";
import { QUALITIES } from "./quality.ts";

export const SectionSchema = v.picklist(["left", "center", "right", "support", "enemySupport"]);
export type Section = v.InferOutput<typeof SectionSchema>;

export const WeatherSchema = v.picklist([1, 2, 3, 4, 5, 6, 7, 8]);

const Effect = v.object({
  when: v.optional(v.array(v.string())),
  command: v.optional(whole),
  deals: v.optional(whole),
  takes: v.optional(whole),
});

/** C25: a trait of the GM's own. */
export const OwnTrait = v.object({
  id,
  name: v.optional(v.string()),
  text: v.optional(v.string()),
  effects: v.optional(v.array(Effect), []),
});
export type OwnTrait = v.InferOutput<typeof OwnTrait>;

export const UnitPlan = v.object({
  ...identity,
  type: v.picklist(["infantry", "ranged", "cavalry", "artillery"]),
  quality: v.optional(v.picklist(QUALITIES), "professional"),
  soldiers: atLeast(1),
  section: v.optional(SectionSchema),
  commander: v.optional(idOf("character")),
  leadsFromFront: v.optional(flag, false),
  heroes: v.optional(v.array(idOf("character")), []),
  traits: v.optional(v.array(id), []),
  skill: v.optional(whole),
  baseMorale: v.optional(whole),
  ...unitStoryPlan,
});
export type UnitPlan = v.InferOutput<typeof UnitPlan>;

export const CharacterPlan = v.object({
  ...identity,
  command: v.optional(whole, 0),
  mentalStress: v.optional(count, 4),
  physicalStress: v.optional(count, 4),
  combat: v.optional(whole, 0),
  perception: v.optional(whole, 0),
  sorcery: v.optional(whole),
  element: v.optional(v.string()),
  fatePoints: v.optional(count, 3),
  standing: v.optional(v.picklist(["common", "knight", "noble"]), "common"),
  firearm: v.optional(flag, false),
  npc: v.optional(flag, false),
  stress: v.optional(count, 0),
  wounds: v.optional(count, 0),
});
export type CharacterPlan = v.InferOutput<typeof CharacterPlan>;

export const musterPlan = { characters: v.optional(v.array(CharacterPlan), []), units: v.array(UnitPlan) };
export interface MusterPlan {
  characters: CharacterPlan[];
  units: UnitPlan[];
}

export const ArmyPlan = v.object({
  id,
  name: v.optional(v.string()),
  general: v.optional(idOf("character")),
  commandUnit: v.optional(idOf("unit")),
  signals: v.optional(flag, true),
  mixed: v.optional(flag, false),
  ...musterPlan,
});
export type ArmyPlan = v.InferOutput<typeof ArmyPlan>;

export const terrainEntries = {
  name: v.optional(v.string(), ""),
  section: SectionSchema,
  army: v.optional(idOf("army")),
  modifier: v.optional(whole, 0),
  chargeModifier: v.optional(whole, 0),
  conceals: v.optional(flag, false),
  hinders: v.optional(flag, false),
  impassable: v.optional(flag),
  frontage: v.optional(atLeast(1)),
  wall: v.optional(atLeast(1)),
  id: v.optional(id),
};

/** C2, C24. `impassable` has a default so that a form gives it a box, but is kept only where it is true. */
export const Terrain = v.pipe(
  v.object({ ...terrainEntries, impassable: v.optional(flag, false) }),
  v.transform(({ impassable, ...rest }) => ({ ...rest, ...(impassable && { impassable: true }) })),
);
export type Terrain = v.InferOutput<typeof Terrain>;

export const Options = v.object({
  cavalryChargeBonus: v.optional(count, 1),
  heroStress: v.optional(flag, true),
  lightLossPercent: v.optional(between(0, 100), 25),
  namedFoes: v.optional(flag, false),
  traits: v.optional(v.array(OwnTrait), []),
});

export const Setup = v.object({
  weather: v.optional(WeatherSchema, 1),
  terrain: v.optional(v.array(Terrain), []),
  ...placesPlan(SectionSchema),
  armies: v.pipe(v.array(ArmyPlan), v.length(2)),
});

export const CrusadePlan = v.object({ options: v.optional(Options, {}), setup: Setup, ...scenarioPlan });
export type CrusadePlan = v.InferOutput<typeof CrusadePlan>;

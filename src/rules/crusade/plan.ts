// C1: how a battle file writes a Crusade battle. The forms and the unit actor's data model are derived from this.
import * as v from "valibot";
import { atLeast, between, count, flag, id, identity, idOf, whole } from "../../engine/schema.ts";
import { QUALITIES } from "./quality.ts";

export const SectionSchema = v.picklist(["left", "center", "right", "support", "enemySupport"]);
export type Section = v.InferOutput<typeof SectionSchema>;

export const WeatherSchema = v.picklist([1, 2, 3, 4, 5, 6, 7, 8]);

export const TraitSchema = v.picklist(["polearms", "shoots", "firearms", "weatherproof"]);
export type Trait = v.InferOutput<typeof TraitSchema>;

export const UnitPlan = v.object({
  ...identity,
  type: v.picklist(["infantry", "ranged", "cavalry", "artillery"]),
  quality: v.optional(v.picklist(QUALITIES), "professional"),
  soldiers: atLeast(1),
  section: v.optional(SectionSchema),
  commander: v.optional(idOf("character")),
  leadsFromFront: v.optional(flag, false),
  heroes: v.optional(v.array(idOf("character")), []),
  traits: v.optional(v.array(TraitSchema), []),
  skill: v.optional(whole),
  baseMorale: v.optional(whole),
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

/** C2 */
export const Terrain = v.object({
  name: v.optional(v.string(), ""),
  section: SectionSchema,
  army: v.optional(idOf("army")),
  modifier: v.optional(whole, 0),
  chargeModifier: v.optional(whole, 0),
  conceals: v.optional(flag, false),
  hinders: v.optional(flag, false),
});
export type Terrain = v.InferOutput<typeof Terrain>;

export const Options = v.object({
  cavalryChargeBonus: v.optional(count, 1),
  heroStress: v.optional(flag, true),
  lightLossPercent: v.optional(between(0, 100), 25),
});

export const Setup = v.object({
  weather: v.optional(WeatherSchema, 1),
  terrain: v.optional(v.array(Terrain), []),
  armies: v.pipe(v.array(ArmyPlan), v.length(2)),
});

export const CrusadePlan = v.object({ options: v.optional(Options, {}), setup: Setup });
export type CrusadePlan = v.InferOutput<typeof CrusadePlan>;

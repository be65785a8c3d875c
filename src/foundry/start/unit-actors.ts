import { unitModelFor } from "../hosts/unit-schema.ts";
import { RULESET_CATALOG } from "../platform/catalog.ts";
import { UnitSheet } from "./unit-sheet.ts";

/** Call this in `init`, not on import: dnd5e replaces the whole table of data models in its own `init`. */
export function registerUnitActors(): void {
  for (const { actorType, unitActor } of RULESET_CATALOG) CONFIG.Actor.dataModels[actorType] = unitModelFor(unitActor);
  foundry.documents.collections.Actors.registerSheet("battleline", UnitSheet, {
    types: RULESET_CATALOG.map(({ actorType }) => actorType),
    makeDefault: true,
    label: "BATTLELINE.sheet.label",
  });
}

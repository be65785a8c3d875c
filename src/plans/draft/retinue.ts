// What an actor that came from a roster brings into a battle besides its own fields: its people, its boon, its place.
import type { Display } from "../../displays/display.ts";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { dismiss } from "../../engine/muster.ts";
import type { Muster } from "../../engine/ruleset.ts";
import { identity } from "../../engine/schema.ts";

/** The fields of the muster's unit that are set, and that the actor has no field for. */
export function retinueFields({ rules, forms }: Display, { units: [unit] }: Muster): Field[] {
  return fieldsOf(rules.schemas.unit).filter(
    ({ name, initial, refers }) =>
      !(name in identity) &&
      !forms.unitActor.fields.some((own) => own.name === name) &&
      !(refers && forms.leaderFrom) &&
      JSON.stringify(unit?.[name] ?? initial) !== JSON.stringify(initial),
  );
}

/** Takes away one character, or else what a field holds. */
export function withoutPart({ rules }: Display, muster: Muster, field: string, character?: string): Muster {
  const left = { ...structuredClone(muster) };
  if (character) dismiss(rules, left, { kind: "character", id: character });
  else for (const unit of left.units) unit[field] = undefined;
  return left;
}

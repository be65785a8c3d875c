import { fieldsOf } from "../../engine/fields.ts";
import { addMuster } from "../../engine/muster.ts";
import type { Fields, Muster, PlannedArmy, Ruleset } from "../../engine/ruleset.ts";

export interface Newcomers extends Muster {
  /** What a roster says of the army as a whole, such as who its general is. */
  army?: Fields;
}

/** Adds newcomers to an army. A general or a command unit among them keeps the post, also under a new id. */
export function joinArmy(
  ruleset: Ruleset,
  army: PlannedArmy,
  newcomers: Newcomers,
  taken: Parameters<typeof addMuster>[3],
): void {
  const before = { units: army.units.length, characters: army.characters.length };
  addMuster(ruleset, army, newcomers, taken);
  for (const { name, refers } of fieldsOf(ruleset.schemas.army)) {
    const value = newcomers.army?.[name];
    if (value === undefined) continue;
    const list = refers === "unit" ? "units" : "characters";
    army[name] = refers ? army[list][before[list] + newcomers[list].findIndex(({ id }) => id === value)]?.id : value;
  }
}

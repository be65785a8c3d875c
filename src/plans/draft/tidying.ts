// What follows from an edit to an army, so that nothing stays behind that no longer makes sense.
import type { Display } from "../../displays/display.ts";
import { fieldsOf } from "../../engine/fields.ts";
import { dismiss, holdersOf, nameOf, postOf, rolesOf } from "../../engine/muster.ts";
import type { Fields, Muster, PlannedArmy, PlannedPiece } from "../../engine/ruleset.ts";
import type { Narrator } from "../../text/narrator.ts";

/** The fields of a unit or an army that hold a choice, such as a boon, which is not open to it. */
export function unknownChoices({ forms }: Display, holder: Fields, muster: Muster): string[] {
  return Object.entries(forms.known?.(holder, muster) ?? {}).flatMap(([field, known]) =>
    holdersOf(holder, field).some((choice) => !known.includes(choice)) ? [field] : [],
  );
}

/** A leader who was only made up for a unit is named after it, and goes when it does or when it gets another. */
function followStandIns(display: Display, narrator: Narrator, before: PlannedArmy, army: PlannedArmy): void {
  const { rules, forms } = display;
  const [role] = rolesOf(rules);
  if (!forms.leaderFrom || !role) return;
  const madeUpName = (unit: PlannedPiece) => String(forms.leaderFrom?.({}, nameOf(unit), narrator).name);
  for (const was of before.units) {
    const name = madeUpName(was);
    const namesakes = army.characters.filter((one) => one.name === name && one.actor === undefined);
    const standIn =
      namesakes.find(({ id }) => id === was[role.name]) ?? namesakes.find(({ id }) => !postOf(rules, before, id));
    if (!standIn) continue;
    const unit = army.units.find(({ id }) => id === was.id);
    const leader = unit?.[role.name];
    if (unit && (leader ?? standIn.id) === standIn.id) {
      standIn.name = madeUpName(unit);
    } else if (leader !== was[role.name] || !unit) {
      if (postOf(rules, army, standIn.id)) continue;
      // Whoever takes over the unit takes over the army too, if that was the stand-in's.
      for (const { name: post, refers } of fieldsOf(rules.schemas.army))
        if (refers === "character" && army[post] === standIn.id) army[post] = leader;
      dismiss(rules, army, { kind: "character", id: standIn.id });
    }
  }
}

/** A choice that was unknown before the edit stays, for the draft's footer to name. */
function dropLostChoices(display: Display, before: PlannedArmy, army: PlannedArmy): void {
  const pairs = [[before, army], ...army.units.map((unit) => [before.units.find(({ id }) => id === unit.id), unit])];
  for (const [was, holder] of pairs) {
    if (!was || !holder) continue;
    for (const field of unknownChoices(display, holder, army))
      if (holder[field] === was[field] && !unknownChoices(display, was, before).includes(field))
        holder[field] = undefined;
  }
}

export function tidyAfter(
  { display, narrator }: { display: Display; narrator: Narrator },
  before: PlannedArmy,
  army: PlannedArmy,
): void {
  followStandIns(display, narrator, before, army);
  dropLostChoices(display, before, army);
}

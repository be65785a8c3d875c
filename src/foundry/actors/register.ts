import { askChoice } from "../apps/form-dialog.ts";
import { activeBattle } from "../battles/directory.ts";
import { RULESET_UIS, uiFor } from "../rulesets/index.ts";
import { say } from "../words.ts";
import { previewOf, unitModelFor } from "./unit-model.ts";
import { followKind, UnitSheet } from "./unit-sheet.ts";

/** Call this in `init`, not on import: dnd5e replaces the whole table of data models in its own `init`. */
export function registerUnitActors(): void {
  for (const ui of RULESET_UIS) CONFIG.Actor.dataModels[ui.unitActor.type] = unitModelFor(ui);
  foundry.documents.collections.Actors.registerSheet("battleline", UnitSheet, {
    types: RULESET_UIS.map((ui) => ui.unitActor.type),
    makeDefault: true,
    label: "BATTLELINE.sheet.label",
  });
  Hooks.on("preUpdateActor", followKind);
}

/** pf2e throws on any actor type that is not its own. */
export const hostAllowsUnitActors = (): boolean => game.system.id !== "pf2e";

/** Several systems' Create Actor dialogs do not list a module's types, so Battleline has a button of its own. */
export async function createUnit(): Promise<void> {
  // The rule set of the battle on the table is the likeliest, so it comes first.
  const likeliest = RULESET_UIS.toSorted(
    (one, other) => Number(other === activeBattle()?.ui) - Number(one === activeBattle()?.ui),
  );
  const choices = likeliest.map(({ rules }) => ({ value: rules.id, label: say(`${rules.id}.name`) }));
  const chosen = await askChoice({
    title: say("sheet.create"),
    scope: "sheet",
    choices,
    submitLabel: say("list.createSubmit"),
  });
  if (!chosen) return;
  const ui = uiFor(chosen);
  const { type, initial } = ui.unitActor;
  const actor = await Actor.create({ name: say("sheet.newUnit"), type, img: previewOf(ui, initial).icon });
  if (actor?.sheet instanceof UnitSheet) await actor.sheet.render({ force: true });
}

import { askChoice } from "../apps/form-dialog.ts";
import { rulesetChoices } from "../battles/directory.ts";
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
  const chosen = await askChoice({
    title: say("sheet.create"),
    scope: "sheet",
    choices: rulesetChoices(),
    submitLabel: say("list.createSubmit"),
  });
  if (!chosen) return;
  const ui = uiFor(chosen);
  const { type, initial } = ui.unitActor;
  const prototypeToken = { disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  const actor = await Actor.create({
    name: say("sheet.newUnit"),
    type,
    img: previewOf(ui, initial).icon,
    prototypeToken,
  });
  if (actor?.sheet instanceof UnitSheet) await actor.sheet.render({ force: true });
}

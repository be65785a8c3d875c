import { actorTypeOf, displayFor, DISPLAYS } from "../../displays/index.ts";
import { createUnitActors } from "../hosts/actor-support.ts";
import { previewOf, unitModelFor } from "../hosts/unit-model.ts";
import { say } from "../platform/words.ts";
import { rulesetChoices } from "../storage/directory.ts";
import { askChoice } from "../ui/form-dialog.ts";
import { followKind, UnitSheet } from "./unit-sheet.ts";

/** Call this in `init`, not on import: dnd5e replaces the whole table of data models in its own `init`. */
export function registerUnitActors(): void {
  for (const display of DISPLAYS) CONFIG.Actor.dataModels[actorTypeOf(display)] = unitModelFor(display);
  foundry.documents.collections.Actors.registerSheet("battleline", UnitSheet, {
    types: DISPLAYS.map((display) => actorTypeOf(display)),
    makeDefault: true,
    label: "BATTLELINE.sheet.label",
  });
  Hooks.on("preUpdateActor", followKind);
}

/** Several systems' Create Actor dialogs do not list a module's types, so Battleline has a button of its own. */
export async function createUnit(): Promise<void> {
  const chosen = await askChoice({
    title: say("sheet.create"),
    scope: "sheet",
    choices: rulesetChoices(),
    submitLabel: say("list.createSubmit"),
  });
  if (!chosen) return;
  const display = displayFor(chosen);
  const { initial } = display.forms.unitActor;
  const prototypeToken = { disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL };
  const unit = { name: say("sheet.newUnit"), img: previewOf(display, initial).icon, prototypeToken };
  const [actor] = await createUnitActors(display, [unit]);
  if (actor?.sheet instanceof UnitSheet) await actor.sheet.render({ force: true });
}

import { displayFor } from "../../displays/index.ts";
import { createUnitActors } from "../hosts/actor-support.ts";
import { previewOf } from "../hosts/unit-model.ts";
import { say } from "../platform/words.ts";
import { rulesetChoices } from "../storage/directory.ts";
import { askChoice } from "../ui/form-dialog.ts";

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
  if (actor?.sheet instanceof foundry.applications.api.ApplicationV2) await actor.sheet.render({ force: true });
}

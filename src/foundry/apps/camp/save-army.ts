import { nameOf } from "../../../engine/muster.ts";
import type { PlannedArmy } from "../../../engine/ruleset.ts";
import { encamp, wholeSheets } from "../../../plans/camp/veterans.ts";
import type { Battle } from "../../../referee/battle.ts";
import { refuse } from "../../../referee/context.ts";
import { sheetsOf } from "../../hosts/aftermath.ts";
import { notify, say } from "../../platform/words.ts";
import { saveArmy, savedArmies } from "../../storage/saved-armies.ts";
import { battleAt, stored } from "../../storage/store.ts";
import { confirm, FormDialog, plainField } from "../../ui/form-dialog.ts";

/** `current` gives the army as the camp has it at that moment, since the GM may go on editing behind the dialog. */
export function askToSave(battle: Battle, id: string, current: () => PlannedArmy): Promise<void> {
  const { display, state } = battle;
  return FormDialog.ask({
    title: say("camp.saveTitle"),
    fields: plainField("name"),
    values: { name: nameOf(current()) },
    scopes: ["list"],
    submitLabel: say("form.save"),
    isGone: () => !stored(battle.id),
    async submit({ name }) {
      if (typeof name !== "string") refuse("error.noName");
      const taken = savedArmies(display).some((army) => army.name === name);
      if (taken && !(await confirm("BATTLELINE.camp.saveTitle", say("camp.replace", { name })))) return;
      const side = state.armies.findIndex((army) => army.id === id);
      const now = battleAt(battle.id);
      await saveArmy(name, display, current(), now.state.options, side, wholeSheets(encamp(now, sheetsOf(now))));
      notify("info", say("camp.saved", { name }));
    },
  });
}

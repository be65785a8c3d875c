// The settings page on which the GM writes a rule set's house rules.
import type { Display, HouseRules } from "../../displays/display.ts";
import { DISPLAYS } from "../../displays/index.ts";
import type { Plan } from "../../engine/ruleset.ts";
import { houseRulesJson, storeHouseRules } from "../platform/settings.ts";
import { say } from "../platform/words.ts";
import { FormDialog } from "../ui/form-dialog.ts";

function pageFor({ rules }: Display, houseRules: HouseRules<Plan>) {
  const { scope, fields } = houseRules.page;
  const present = () => houseRules.read(houseRulesJson(houseRules));
  return class HouseRulesPage extends FormDialog {
    constructor() {
      super({
        title: say(`${scope}.name`),
        intro: say(`${scope}.intro`),
        fields,
        values: present(),
        subject: houseRules.setting,
        scopes: [scope, rules.id],
        submitLabel: say("form.save"),
        submit: (_values, onto) => storeHouseRules(houseRules, houseRules.write(onto(present()))),
      });
    }
  };
}

export function registerHouseRulesPages(): void {
  for (const display of DISPLAYS) {
    const { houseRules } = display;
    if (!houseRules) continue;
    const { scope, icon } = houseRules.page;
    game.settings.registerMenu("battleline", `${houseRules.setting}Menu`, {
      name: `BATTLELINE.${scope}.name`,
      label: `BATTLELINE.${scope}.label`,
      hint: `BATTLELINE.${scope}.intro`,
      icon: `fa-solid fa-${icon}`,
      type: pageFor(display, houseRules),
      restricted: true,
    });
  }
}

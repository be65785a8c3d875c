// The buttons in the module's settings that open the House rules window, one for each rule set.
import { DISPLAYS } from "../../../displays/index.ts";
import { openWindow } from "../../ui/open-window.ts";

/** Foundry makes a new window for every click on a menu. This one only brings up the one House rules window. */
const doorTo = (ruleset: string) =>
  class extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await openWindow("houseRules", ruleset);
      return this;
    }
  };

export function registerHouseRulesMenus(): void {
  for (const { rules, houseRules } of DISPLAYS) {
    const { setting } = houseRules;
    game.settings.registerMenu("battleline", `${setting}Menu`, {
      name: `BATTLELINE.houseRules.menu.${setting}.name`,
      label: `BATTLELINE.houseRules.menu.${setting}.label`,
      hint: "BATTLELINE.houseRules.menu.hint",
      icon: "fa-solid fa-scroll",
      type: doorTo(rules.id),
      restricted: true,
    });
  }
}

// The buttons in the module's settings.
import { RULESET_CATALOG } from "../platform/catalog.ts";
import type * as Core from "../core.ts";
import { withCore } from "./wake.ts";

interface MenuWords {
  name: string;
  label: string;
  hint: string;
  icon: string;
}

/** Foundry makes a new window of the menu's type for every click. This type only brings up the real one. */
function registerMenu(key: string, { name, label, hint, icon }: MenuWords, open: (core: typeof Core) => unknown): void {
  game.settings.registerMenu("battleline", key, {
    name: `BATTLELINE.${name}`,
    label: `BATTLELINE.${label}`,
    hint: `BATTLELINE.${hint}`,
    icon: `fa-solid fa-${icon}`,
    restricted: true,
    type: class extends foundry.applications.api.ApplicationV2 {
      override render(): Promise<this> {
        withCore(open);
        return Promise.resolve(this);
      }
    },
  });
}

export function registerMenus(): void {
  registerMenu(
    "hostMappingMenu",
    { name: "mapping.name", label: "mapping.label", hint: "mapping.hint", icon: "diagram-project" },
    (core) => core.openWindow("hostMapping"),
  );
  registerMenu(
    "selfTestMenu",
    { name: "selfTest.name", label: "selfTest.name", hint: "selfTest.hint", icon: "stethoscope" },
    (core) => core.openSelfTest(),
  );
  for (const { id, houseRulesSetting: setting } of RULESET_CATALOG) {
    const words = { name: `houseRules.menu.${setting}.name`, label: `houseRules.menu.${setting}.label` };
    registerMenu(`${setting}Menu`, { ...words, hint: "houseRules.menu.hint", icon: "scroll" }, (core) =>
      core.openWindow("houseRules", id),
    );
  }
}

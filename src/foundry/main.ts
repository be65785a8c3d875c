// What Foundry loads in every world. It imports none of the rules: see start/wake.ts.
import { followUnitNames } from "./hosts/unit-names.ts";
import { registerStatuses, registerTokenDisplay } from "./platform/registries.ts";
import { registerSettings } from "./platform/settings.ts";
import { setAlarms } from "./start/alarms.ts";
import { api } from "./start/api.ts";
import { addEntrances } from "./start/entrances.ts";
import { registerMenus } from "./start/menus.ts";
import { addSheetControls } from "./start/sheet-controls.ts";
import { registerUnitActors } from "./start/unit-actors.ts";
import { withCore } from "./start/wake.ts";

Hooks.once("init", () => {
  registerSettings(() => withCore((core) => core.onActiveBattle()));
  registerMenus();
  registerUnitActors();
  addEntrances();
  addSheetControls();
  followUnitNames(withCore);
  setAlarms();
  Object.assign(game.modules.get("battleline") ?? {}, { api });
});

Hooks.once("setup", registerTokenDisplay);
Hooks.once("ready", registerStatuses);

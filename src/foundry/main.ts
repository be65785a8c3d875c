import { api } from "./api.ts";
import { addEntrances } from "./apps/entrances.ts";
import { HostMapping } from "./apps/host-mapping.ts";
import { registerHouseRulesMenus } from "./apps/house-rules/menus.ts";
import { SelfTest } from "./self-test/window.ts";
import { addSheetControls } from "./apps/sheet-controls.ts";
import { Tracker } from "./apps/tracker/tracker.ts";
import { registerUnitActors } from "./apps/unit-actors.ts";
import { WINDOWS } from "./apps/windows.ts";
import { drawCards } from "./chat/draw.ts";
import { followWorld, onActiveBattle, resume } from "./follow-world.ts";
import { joinTable } from "./net/this-tab.ts";
import { templatePath } from "./platform/paths.ts";
import { registerSettings } from "./platform/settings.ts";
import { launch } from "./platform/words.ts";
import { followScenes } from "./scene/follow.ts";
import { listenToHotbar } from "./ui/hotbar.ts";
import { registerWindows } from "./ui/open-window.ts";

const PARTIALS = [
  "army",
  "character-chip",
  "check",
  "closed-orders",
  "control",
  "decisions",
  "roll-call",
  "declarations",
  "deed",
  "desk",
  "field",
  "gauge",
  "histogram",
  "invitation",
  "leader",
  "mark",
  "muster",
  "open-orders",
  "prompt",
  "report",
  "round-controls",
  "rounds",
  "rule-link",
  "scenario-page",
  "section",
  "share",
  "strength",
  "strip",
  "tally",
  "tile",
  "tool",
  "toolbar",
  "trouble",
];

let partials: Promise<unknown> | undefined;

Hooks.once("init", () => {
  registerSettings(onActiveBattle);
  game.settings.registerMenu("battleline", "hostMappingMenu", {
    name: "BATTLELINE.mapping.name",
    label: "BATTLELINE.mapping.label",
    hint: "BATTLELINE.mapping.hint",
    icon: "fa-solid fa-diagram-project",
    type: HostMapping,
    restricted: true,
  });
  game.settings.registerMenu("battleline", "selfTestMenu", {
    name: "BATTLELINE.selfTest.name",
    label: "BATTLELINE.selfTest.name",
    hint: "BATTLELINE.selfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTest,
    restricted: true,
  });
  registerHouseRulesMenus();
  registerWindows(WINDOWS);
  registerUnitActors();
  addEntrances();
  addSheetControls();
  listenToHotbar();
  followWorld();
  followScenes();
  partials = foundry.applications.handlebars.loadTemplates(
    Object.fromEntries([
      ...PARTIALS.map((name) => [`battleline-${name}`, templatePath(`partials/${name}`)] as const),
      // Or the first card would be drawn only after the chat log has scrolled to it.
      [templatePath("card"), templatePath("card")] as const,
      // Or the tracker would fetch them one after another as a battle opens.
      ...Object.values(Tracker.PARTS).map(({ template }) => [template, template] as const),
    ]),
  );
  drawCards(partials);
  Object.assign(game.modules.get("battleline") ?? {}, { api });
});

Hooks.once("ready", () => {
  joinTable();
  launch(() => partials?.then(resume));
});

import { registerUnitActors } from "./apps/unit-actors.ts";
import { api } from "./api.ts";
import { HostMapping } from "./apps/host-mapping.ts";
import { SelfTest } from "./apps/self-test.ts";
import { Tracker } from "./apps/tracker/tracker.ts";
import { listenToSocket } from "./net/courier.ts";
import { drawCards } from "./chat/draw.ts";
import { addEntrances } from "./apps/entrances.ts";
import { followWorld, onActiveBattle, resume } from "./follow-world.ts";
import { addSheetControls } from "./apps/sheet-controls.ts";
import { listenToHotbar } from "./ui/hotbar.ts";
import { templatePath } from "./platform/paths.ts";
import { DISPLAYS } from "../displays/index.ts";
import { followScenes } from "./scene/follow.ts";
import { registerSettings } from "./platform/settings.ts";
import { launch } from "./platform/words.ts";

const PARTIALS = [
  "army",
  "character-chip",
  "check",
  "control",
  "cues",
  "declarations",
  "desk",
  "field",
  "gauge",
  "histogram",
  "invitation",
  "leader",
  "mark",
  "muster",
  "prompt",
  "report",
  "rounds",
  "rule-link",
  "share",
  "tally",
  "tile",
  "tool",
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
  for (const display of DISPLAYS) display.registerSettings?.();
  registerUnitActors();
  addEntrances();
  addSheetControls();
  listenToHotbar();
  followWorld();
  followScenes();
  partials = foundry.applications.handlebars.loadTemplates(
    Object.fromEntries([
      ...PARTIALS.map((name) => [`battleline-${name}`, templatePath(`partials/${name}`)] as const),
      // Or the tracker would fetch them one after another as a battle opens.
      ...Object.values(Tracker.PARTS).map(({ template }) => [template, template] as const),
    ]),
  );
  drawCards(partials);
  Object.assign(game.modules.get("battleline") ?? {}, { api });
});

Hooks.once("ready", () => {
  listenToSocket();
  launch(() => partials?.then(resume));
});

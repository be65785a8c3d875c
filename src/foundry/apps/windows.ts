// Every window that is opened by name. Each is loaded when it is first wanted.
import type { Openers } from "../ui/open-window.ts";

export const WINDOWS: Openers = {
  tracker: async (options) => (await import("./tracker/tracker.ts")).Tracker.open(options),
  panel: async (actor) => (await import("./command-panel.ts")).CommandPanel.openFor(actor),
  story: async (options) => (await import("./story.ts")).StoryWindow.open(options),
  battles: async () => (await import("./battle-list.ts")).BattleList.open(),
  newUnit: async () => (await import("./new-unit.ts")).createUnit(),
  hostMapping: async () => (await import("./host-mapping.ts")).HostMapping.open(),
  readyBattles: async () => (await import("./library/ready-battles.ts")).ReadyBattles.open(),
  troops: async (recipient) => (await import("./library/troop-browser.ts")).TroopBrowser.open(recipient),
  houseRules: async (ruleset) => (await import("./house-rules/house-rules.ts")).HouseRulesWindow.open(ruleset),
  setup: async (id) => (await import("./setup/battle-setup.ts")).BattleSetup.open(id),
  reinforcements: async (id) => (await import("./setup/reinforcements.ts")).Reinforcements.open(id),
  forecast: async (id) => (await import("./forecast/forecast.ts")).ForecastWindow.open(id),
  aftermath: async (id) => (await import("./aftermath/aftermath.ts")).Aftermath.open(id),
  chronicle: async (id, options) => (await import("./chronicle.ts")).ChronicleWindow.open(id, options),
  camp: async (id, army) => (await import("./camp/camp.ts")).Camp.open(id, army),
};

import { SWITCHES, type Table } from "../../referee/table.ts";
import { RULESET_CATALOG } from "./catalog.ts";
import { refreshAll } from "./refresh.ts";

export const isOn = (name: (typeof SWITCHES)[number]): boolean => game.settings.get("battleline", name);

export const switches = (): Table["settings"] => ({
  cardPerRound: isOn("cardPerRound"),
  playersRoll: isOn("playersRoll"),
  acceptChatRolls: isOn("acceptChatRolls"),
  playersInvoke: isOn("playersInvoke"),
  declareFirst: isOn("declareFirst"),
  hideEnemyNumbers: isOn("hideEnemyNumbers"),
  hideEnemyNames: isOn("hideEnemyNames"),
});

/** The settings, as far as those go whose names only a rule set knows. */
const ownSettings = (): Record<"get" | "set" | "register", (module: never, name: never, value: never) => unknown> =>
  game.settings;

/** The JSON in which the world keeps a rule set's house rules. */
export const houseRulesJson = ({ setting }: { setting: string }): string =>
  String(Reflect.apply(ownSettings().get, game.settings, ["battleline", setting]));

export async function storeHouseRules({ setting }: { setting: string }, json: string): Promise<void> {
  await Reflect.apply(ownSettings().set, game.settings, ["battleline", setting, json]);
}

/** The world's settings that can change in play. A tab that has missed a change would store the old value over it. */
export const settingsDigest = (): string =>
  JSON.stringify([
    switches(),
    game.settings.get("battleline", "hostMapping"),
    game.settings.get("battleline", "savedArmies"),
    RULESET_CATALOG.map(({ houseRulesSetting: setting }) => houseRulesJson({ setting })),
  ]);

export function registerSettings(onActiveBattle: () => void): void {
  for (const name of SWITCHES) {
    game.settings.register("battleline", name, {
      name: `BATTLELINE.setting.${name}.name`,
      hint: `BATTLELINE.setting.${name}.hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: name === "playersInvoke",
      onChange: refreshAll,
    });
  }
  game.settings.register("battleline", "banners", {
    name: "BATTLELINE.moment.setting.name",
    hint: "BATTLELINE.moment.setting.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register("battleline", "withoutActors", {
    name: "BATTLELINE.scene.withoutActors.name",
    hint: "BATTLELINE.scene.withoutActors.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    requiresReload: true,
  });
  const unlisted = { scope: "world", config: false, type: String } as const;
  game.settings.register("battleline", "activeBattle", { ...unlisted, default: "", onChange: onActiveBattle });
  game.settings.register("battleline", "hostMapping", { ...unlisted, default: "{}" });
  game.settings.register("battleline", "savedArmies", { ...unlisted, default: "[]", onChange: refreshAll });
  for (const { houseRulesSetting: setting } of RULESET_CATALOG) {
    Reflect.apply(ownSettings().register, game.settings, [
      "battleline",
      setting,
      { ...unlisted, default: "{}", onChange: refreshAll },
    ]);
  }
  game.settings.register("battleline", "tutorialDismissed", { ...unlisted, scope: "client", default: "" });
  game.settings.register("battleline", "trackerOpen", { scope: "client", config: false, type: Boolean, default: true });
}

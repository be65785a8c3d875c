import { refreshAll } from "./refresh.ts";

const SWITCHES = [
  "cardPerRound",
  "playersRoll",
  "acceptChatRolls",
  "declareFirst",
  "hideEnemyNumbers",
  "hideEnemyNames",
] as const;

export const isOn = (name: (typeof SWITCHES)[number]): boolean => game.settings.get("battleline", name);

export function registerSettings(onActiveBattle: () => void): void {
  for (const name of SWITCHES) {
    game.settings.register("battleline", name, {
      name: `BATTLELINE.setting.${name}.name`,
      hint: `BATTLELINE.setting.${name}.hint`,
      scope: "world",
      config: true,
      type: Boolean,
      default: false,
      onChange: refreshAll,
    });
  }
  const unlisted = { scope: "world", config: false, type: String } as const;
  game.settings.register("battleline", "activeBattle", { ...unlisted, default: "", onChange: onActiveBattle });
  game.settings.register("battleline", "hostMapping", { ...unlisted, default: "{}" });
  game.settings.register("battleline", "trackerOpen", { scope: "client", config: false, type: Boolean, default: true });
}

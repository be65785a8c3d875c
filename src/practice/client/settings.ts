import { welcome } from "./connection.ts";
import { storedSettings } from "./documents.ts";
import { Hooks } from "./hooks.ts";
import { ClientDocument } from "./document.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope: "world" | "client";
  config: boolean;
  default: unknown;
  onChange?: (value: unknown) => void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint: string;
  restricted: boolean;
  type: new () => { render(options: { force: boolean }): Promise<unknown> };
}

export const registeredSettings = new Map<string, SettingConfig>();
export const registeredMenus: MenuConfig[] = [];

/** The setting behind the chat's roll mode, and its choices. Each version has only its own. */
export const MODE =
  welcome.generation >= 14
    ? { key: "messageMode", choices: ["public", "gm", "blind", "self"] }
    : { key: "rollMode", choices: ["publicroll", "gmroll", "blindroll", "selfroll"] };

let ready = false;
Hooks.once("ready", () => (ready = true));

function configOf(id: string): SettingConfig {
  const config = registeredSettings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

function valueOf(id: string): unknown {
  const config = configOf(id);
  const json = config.scope === "world" ? storedSettings.get(id)?._source.value : localStorage.getItem(id);
  return typeof json === "string" ? JSON.parse(json) : config.default;
}

export async function setSetting(id: string, value: unknown): Promise<void> {
  const config = configOf(id);
  const json = JSON.stringify(value);
  if (config.scope === "client") {
    localStorage.setItem(id, json);
    config.onChange?.(value);
    return;
  }
  if (!ready) throw new Error("A world setting cannot be set before the game is ready.");
  await (storedSettings.get(id)?.update({ value: json }) ??
    storedSettings.create({ _id: id, value: json }, { keepId: true }));
}

for (const hook of ["createSetting", "updateSetting"]) {
  Hooks.on(
    hook,
    (setting) =>
      setting instanceof ClientDocument && registeredSettings.get(setting.id)?.onChange?.(valueOf(setting.id)),
  );
}

export const settings = {
  register: (scope: string, key: string, config: SettingConfig) =>
    void registeredSettings.set(`${scope}.${key}`, config),
  registerMenu: (_scope: string, _key: string, config: MenuConfig) => void registeredMenus.push(config),
  get: (scope: string, key: string) => valueOf(`${scope}.${key}`),
  set: (scope: string, key: string, value: unknown) => setSetting(`${scope}.${key}`, value),
};

settings.register("core", MODE.key, { scope: "client", config: false, default: MODE.choices[0] });
settings.register("core", "noCanvas", {
  name: "Disable Game Canvas",
  scope: "client",
  config: true,
  default: false,
  onChange: () => Hooks.callAll("canvasReady"),
});

export { valueOf as getSetting };

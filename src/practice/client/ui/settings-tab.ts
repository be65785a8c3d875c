import { currentUser } from "../documents.ts";
import { find, make } from "../dom.ts";
import {
  getSetting,
  type MenuConfig,
  registeredMenus,
  registeredSettings,
  setSetting,
  type SettingConfig,
} from "../settings.ts";
import { i18n } from "../templates.ts";

const hintFor = (hint = "") => make("p", { className: "hint" }, i18n.localize(hint));

function switchFor([id, { name = id, hint }]: [string, SettingConfig]): HTMLElement {
  const box = make("input", {
    type: "checkbox",
    checked: getSetting(id) === true,
    onchange: () => setSetting(id, box.checked),
  });
  return make("div", {}, make("label", { className: "row" }, i18n.localize(name), box), hintFor(hint));
}

function buttonFor({ label, hint, type: Menu }: MenuConfig): HTMLElement {
  return make(
    "div",
    {},
    make("button", { type: "button", onclick: () => new Menu().render({ force: true }) }, i18n.localize(label)),
    hintFor(hint),
  );
}

export function drawSettings(): void {
  const { isGM } = currentUser();
  find("#settings").replaceChildren(
    ...[...registeredSettings].filter(([, { config, scope }]) => config && (isGM || scope === "client")).map(switchFor),
    ...registeredMenus.filter(({ restricted }) => isGM || !restricted).map(buttonFor),
  );
}

// The page around the windows.
import { type Data, dataOr, textOr } from "../../objects.ts";
import { welcome } from "../connection.ts";
import { currentUser, users } from "../documents.ts";
import { find, iconButton, make } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../templates.ts";
import { drawCanvas } from "./canvas.ts";
import { drawChat } from "./chat.ts";
import { drawCompendiumsAndScenes } from "./compendiums.ts";
import { drawDirectories } from "./directories.ts";
import { drawHotbar } from "./hotbar.ts";
import { drawSettings } from "./settings-tab.ts";
import { startTooltips } from "./tooltips.ts";

const TABS = [
  ["chat", "Chat", "comments"],
  ["scenes", "Scenes", "map"],
  ["actors", "Actors", "user"],
  ["journal", "Journal", "book-open"],
  ["compendiums", "Compendiums", "book-atlas"],
  ["settings", "Settings", "gears"],
] as const;

function drawTabs(): void {
  const buttons = TABS.map(([id, label, glyph]) => iconButton(`fa-solid fa-${glyph}`, label, () => show(id)));
  function show(shown: string): void {
    TABS.forEach(([id], index) => {
      find(`#${id}`).hidden = id !== shown;
      buttons[index]?.setAttribute("aria-pressed", String(id === shown));
    });
  }
  find("#tabs").append(
    ...buttons,
    iconButton("fa-solid fa-circle-half-stroke", "Switch theme", () =>
      setTheme(document.body.classList.contains("theme-dark") ? "light" : "dark"),
    ),
  );
  show("chat");
}

function setTheme(theme: string): void {
  localStorage.setItem("theme", theme);
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
}

function drawSceneControls(): void {
  const tools: Data = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  for (const { icon, title, onChange } of Object.values(tools).map(dataOr)) {
    if (typeof onChange !== "function") throw new Error("A scene control button needs an onChange.");
    find("#scene-controls").append(
      iconButton(textOr(icon), i18n.localize(textOr(title)), () =>
        Reflect.apply(onChange, undefined, [new Event("change"), true]),
      ),
    );
  }
}

/** Each other user opens in a tab of their own, since a player's orders need the GM's tab to stay open. */
function drawUsers(): void {
  const seats = users.contents.map((user) => {
    const className = user.active ? "active" : "";
    return user === currentUser()
      ? make("strong", { className }, user.name)
      : make("a", { className, href: `?user=${user.id}`, target: user.id }, user.name);
  });
  find("#players").replaceChildren(
    make("small", {}, `Practice table, imitating v${welcome.generation}. Sit as:`),
    ...seats,
  );
}

export function drawInterface(): void {
  document.title = `${currentUser().name} · ${document.title}`;
  setTheme(localStorage.getItem("theme") ?? "dark");
  drawTabs();
  drawSceneControls();
  drawUsers();
  Hooks.on("userConnected", drawUsers);
  drawChat();
  drawDirectories();
  drawCompendiumsAndScenes();
  drawCanvas();
  drawSettings();
  for (const hook of ["createSetting", "updateSetting"]) Hooks.on(hook, drawSettings);
  drawHotbar();
  startTooltips();
}

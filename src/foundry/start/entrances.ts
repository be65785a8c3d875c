// The ways into Battleline from Foundry's own interface.
import { hostAllowsUnitActors } from "../hosts/actor-refusal.ts";
import { api } from "./api.ts";
import { withCore } from "./wake.ts";

function sidebarButton(page: Document, icon: string, label: string, onClick: () => void): HTMLButtonElement {
  const button = Object.assign(page.createElement("button"), { type: "button" });
  button.append(
    Object.assign(page.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true }),
    ` ${game.i18n.localize(label)}`,
  );
  button.addEventListener("click", onClick);
  return button;
}

function addSidebarButtons(_directory: unknown, html: HTMLElement): void {
  const page = html.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "battleline-sidebar" });
  row.append(sidebarButton(page, "chess-rook", "BATTLELINE.tracker.title", api.openTracker));
  if (game.user.can("ACTOR_CREATE") && hostAllowsUnitActors()) {
    row.append(
      sidebarButton(page, "people-line", "BATTLELINE.sheet.create", () =>
        withCore((core) => core.openWindow("newUnit")),
      ),
    );
  }
  // The directory can render again and keep its header.
  html.querySelector(".battleline-sidebar")?.remove();
  html.querySelector(".header-actions")?.after(row);
}

export function addEntrances(): void {
  game.keybindings.register("battleline", "openTracker", {
    name: "BATTLELINE.tracker.open",
    editable: [{ key: "KeyB" }],
    onDown() {
      api.openTracker();
      return true;
    },
  });

  Hooks.on("renderActorDirectory", addSidebarButtons);

  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools) return;
    tools.battleline = {
      name: "battleline",
      title: "BATTLELINE.tracker.title",
      icon: "fa-solid fa-chess-rook",
      order: Object.keys(tools).length,
      button: true,
      onChange: api.openTracker,
    };
  });
}

// The ways into Battleline from Foundry's own interface.
import { hostAllowsUnitActors } from "../hosts/actor-support.ts";
import { launch, say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { openWindow } from "../ui/open-window.ts";
import { createUnit } from "./unit-actors.ts";

/** With nothing on the table, what a GM wants is the list of battles. */
export function openBattleline(): void {
  launch(() => openWindow(game.user.isGM && !activeBattle() ? "battles" : "tracker"));
}

function sidebarButton(page: Document, icon: string, label: string, onClick: () => void): HTMLButtonElement {
  const button = Object.assign(page.createElement("button"), { type: "button" });
  button.append(Object.assign(page.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true }), ` ${label}`);
  button.addEventListener("click", onClick);
  return button;
}

function addSidebarButtons(_directory: unknown, html: HTMLElement): void {
  const page = html.ownerDocument;
  const row = Object.assign(page.createElement("div"), { className: "battleline-sidebar" });
  row.append(sidebarButton(page, "chess-rook", say("tracker.title"), openBattleline));
  if (game.user.can("ACTOR_CREATE") && hostAllowsUnitActors()) {
    row.append(sidebarButton(page, "people-line", say("sheet.create"), () => launch(createUnit)));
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
      openBattleline();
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
      onChange: openBattleline,
    };
  });
}

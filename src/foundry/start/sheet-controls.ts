// The Battleline control on host character sheets, of either generation.
import { isUnitActor } from "../platform/registries.ts";
import { withCore } from "./wake.ts";

const CONTROL = { icon: "fa-solid fa-chess-rook", label: "BATTLELINE.panel.control" };

const isCommandable = (actor: unknown): actor is Actor =>
  actor instanceof Actor && actor.isOwner && !isUnitActor(actor);

export function addSheetControls(): void {
  Hooks.on("getActorSheetHeaderButtons", ({ document: actor }, buttons) => {
    if (!isCommandable(actor)) return;
    buttons.unshift({
      ...CONTROL,
      class: "battleline-command",
      onclick: () => withCore((core) => core.openWindow("panel", actor)),
    });
  });

  Hooks.on("getHeaderControlsActorSheetV2", ({ document: actor }, controls: unknown) => {
    // Foundry's types declare one control here, where Foundry passes the list.
    if (!isCommandable(actor) || !Array.isArray(controls)) return;
    controls.push({
      ...CONTROL,
      action: "battlelineCommand",
      onClick: () => withCore((core) => core.openWindow("panel", actor)),
    });
  });
}

import { textOr } from "../../objects.ts";
import { currentUser, macros } from "../documents.ts";
import { find, getDragEventData, make } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { showFailure } from "./notifications.ts";

const SLOTS = 10;

function slotAt(slot: number): HTMLElement {
  const macro = macros.get(textOr(currentUser().hotbar[slot]));
  const element = make(
    "button",
    { type: "button", ariaLabel: macro?.name ?? `Slot ${slot}` },
    macro ? make("img", { src: macro.img, alt: "" }) : String(slot % SLOTS),
  );
  if (macro) element.dataset.tooltipText = macro.name;
  element.onclick = () => macro?.execute().catch(showFailure);
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => void Hooks.call("hotbarDrop", {}, getDragEventData(event), String(slot));
  return element;
}

export function drawHotbar(): void {
  const draw = () =>
    find("#hotbar").replaceChildren(...Array.from({ length: SLOTS }, (_slot, index) => slotAt(index + 1)));
  draw();
  Hooks.on("updateUser", draw);
}

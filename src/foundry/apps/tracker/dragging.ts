// Dragging a tile to another zone gives the order that takes it there.
import { movesOf } from "../../../present/orders/menu.ts";
import { dragDataOf } from "../../hosts/lookup.ts";
import { launch } from "../../platform/words.ts";
import { closest } from "../../ui/actions.ts";
import { giveChoice } from "../../ui/orders/give-order.ts";
import type { OrderDesk } from "../../ui/orders/order-desk.ts";

const TILE_DRAG = "BattlelineTile";

export function listenToTileDrags(element: HTMLElement, desk: OrderDesk): void {
  const lightZones = (open: (string | undefined)[]) => {
    for (const zone of element.querySelectorAll<HTMLElement>("[data-zone]")) {
      zone.classList.toggle("battleline-is-droppable", open.includes(zone.dataset.zone));
    }
  };

  element.addEventListener("dragstart", (event) => {
    const handle = closest(event, "[data-tile]")?.dataset.tile;
    if (handle === undefined) return;
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: TILE_DRAG, handle }));
    lightZones(
      movesOf(desk.seen, desk.seen.refAt(handle))
        .filter(({ refusal }) => !refusal)
        .map(({ target }) => target),
    );
  });
  element.addEventListener("dragend", () => lightZones([]));

  // A closed zone takes the drop too, so that it can say why it is closed.
  element.addEventListener("dragover", (event) => closest(event, "[data-zone]") && event.preventDefault());
  element.addEventListener("drop", (event) => {
    const zone = closest(event, "[data-zone]")?.dataset.zone;
    const { type, handle } = dragDataOf(event);
    if (type !== TILE_DRAG || typeof handle !== "string") return;
    event.preventDefault();
    launch(() => {
      const { seen } = desk;
      const move = movesOf(seen, seen.refAt(handle)).find(({ target }) => target === zone);
      return move && giveChoice(seen, move);
    });
  });
}

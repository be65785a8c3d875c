// An order's button can be dragged to the hotbar.
import { menuFor } from "../../../present/orders/menu.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { say } from "../../platform/words.ts";
import { closest } from "../actions.ts";
import { ORDER_DRAG, type OrderDrag } from "../hotbar.ts";

export function startOrderDrag(event: DragEvent, look: () => Perspective): void {
  const { command, handle } = closest(event, "[data-command]")?.dataset ?? {};
  if (command === undefined) return;
  const seen = look();
  const actor = seen.refAt(handle);
  const order = actor && menuFor(seen, actor).find(({ id }) => id === command);
  if (!actor || !order) return;
  const name = say("orders.macro", { name: seen.name(actor), order: order.label });
  const data: OrderDrag = { type: ORDER_DRAG, name, actor, command, icon: order.icon };
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

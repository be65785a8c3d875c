// An order that is dragged to the hotbar becomes a macro.
import * as v from "valibot";
import { orderPicture } from "../../displays/art.ts";
import { RefSchema } from "../../engine/phrase.ts";
import { launch } from "../platform/words.ts";

export const ORDER_DRAG = "BattlelineOrder";

const OrderDragSchema = v.object({
  type: v.literal(ORDER_DRAG),
  name: v.string(),
  actor: RefSchema,
  command: v.string(),
  icon: v.optional(v.string()),
});
export type OrderDrag = v.InferInput<typeof OrderDragSchema>;

async function assignMacro({ name, actor, command: order, icon = "flag" }: OrderDrag, slot: number): Promise<void> {
  const command = `game.modules.get("battleline").api.prepareOrder(${JSON.stringify(actor)}, ${JSON.stringify(order)});`;
  const macro =
    game.macros.find((one) => one.isOwner && one.command === command) ??
    (await Macro.create({ name, type: "script", img: orderPicture(icon), command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function listenToHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data: unknown, slot) => {
    if (!v.is(OrderDragSchema, data)) return true;
    launch(() => assignMacro(data, Number(slot)));
    return false;
  });
}

// Sends a chosen order on its way: at once, as a declaration, or by way of the GM's review.
import { ruleFor } from "../../engine/order.ts";
import { attempt } from "../../engine/play.ts";
import type { Order } from "../../engine/ruleset.ts";
import { ask } from "../authority/courier.ts";
import type { Choice } from "../present/menu.ts";
import type { Perspective } from "../present/perspective.ts";
import { isOn } from "../settings.ts";
import { faultSaying } from "../words.ts";
import { RollDialog, rulingFields } from "./order-dialog.ts";

/** The GM's ways of giving an order, which hold for all of this client's windows. */
export const manner = { review: false, declare: false };

const hasSomethingToReview = (seen: Perspective, order: Order) =>
  rulingFields(seen, order).length > 0 ||
  attempt(seen.battle.rules, seen.state, order, { dice: [] }).status === "waiting";

export async function giveOrder(seen: Perspective, order: Order, review = false): Promise<void> {
  const { battle } = seen;
  const declarable = isOn("declareFirst") && !ruleFor(battle.rules, order.order).immediate;
  if (declarable && (!game.user.isGM || (manner.declare && !review))) {
    await ask(battle, { kind: "declare", order });
  } else if (game.user.isGM && (review || manner.review) && hasSomethingToReview(seen, order)) {
    await new RollDialog(seen, battle.state, order).render({ force: true });
  } else {
    await ask(battle, { kind: "give", order });
  }
}

export async function giveChoice(
  seen: Perspective,
  { order, refusal, review }: Choice,
  event?: MouseEvent,
): Promise<void> {
  if (refusal) throw faultSaying(seen.say(refusal));
  await giveOrder(seen, order, review === true || event?.shiftKey);
}

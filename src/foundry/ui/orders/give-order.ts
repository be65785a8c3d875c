// Sends a chosen order on its way: at once, as a declaration, or by way of the GM's review.
import { gmFieldsOf, ruleFor } from "../../../engine/order.ts";
import { attempt } from "../../../engine/play.ts";
import type { Order } from "../../../engine/ruleset.ts";
import type { Choice } from "../../../present/orders/menu.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { isOn } from "../../platform/settings.ts";
import { faultSaying } from "../../platform/words.ts";
import { OrderForm } from "./order-form.ts";

/** The GM's ways of giving an order, which hold for all of this client's windows. */
export const preferences = { review: false, declare: false };

const hasSomethingToReview = (seen: Perspective, order: Order) =>
  gmFieldsOf(seen.battle.rules, order).length > 0 ||
  attempt(seen.battle.rules, seen.state, order, { dice: [] }).status === "waiting";

/** Whether this user's order is held back until the GM resolves it. */
export const isDeclared = ({ battle }: Perspective, { order }: Order): boolean =>
  isOn("declareFirst") && !ruleFor(battle.rules, order).immediate && (!game.user.isGM || preferences.declare);

export async function giveOrder(seen: Perspective, order: Order, review = false): Promise<void> {
  const { battle } = seen;
  if (isDeclared(seen, order) && !(game.user.isGM && review)) {
    await sendRequest(battle, { kind: "declare", order });
  } else if (game.user.isGM && (review || preferences.review) && hasSomethingToReview(seen, order)) {
    const { RollDialog } = await import("./order-dialog.ts");
    await new RollDialog(seen, battle.state, order).render({ force: true });
  } else {
    await sendRequest(battle, { kind: "give", order });
  }
}

export async function giveChoice(seen: Perspective, choice: Choice, event?: MouseEvent): Promise<void> {
  const { order, refusal, review, asks } = choice;
  if (refusal) throw faultSaying(seen.say(refusal));
  const give = (now: Perspective, whole: Order) => giveOrder(now, whole, review === true || event?.shiftKey);
  await (asks ? OrderForm.ask(seen, choice, give) : give(seen, order));
}

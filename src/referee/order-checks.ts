// What an order must pass, whether it is given or declared.
import { refusalOf } from "../engine/order.ts";
import { Fault } from "../engine/phrase.ts";
import type { Order } from "../engine/ruleset.ts";
import { controlOf, type RequestContext } from "./context.ts";

/** A player is refused by their own view first, since its reasons hold no secrets. */
export function checkOpenInView(context: RequestContext, order: Order): void {
  const { battle, sender } = context;
  const reason = refusalOf(battle.rules, controlOf(context).viewFor(sender).state, order);
  if (reason) throw new Fault(reason);
}

// Sends one order for several units on its way.
import type { Ref } from "../../../engine/phrase.ts";
import { planGroupOrder } from "../../../present/orders/group.ts";
import type { Choice } from "../../../present/orders/menu.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { faultSaying, notify, say } from "../../platform/words.ts";
import { isDeclared } from "./give-order.ts";

export async function giveToGroup(seen: Perspective, units: readonly Ref[], choice: Choice): Promise<void> {
  const declared = isDeclared(seen, choice.order);
  const { orders, leftOut } = planGroupOrder(seen, units, choice, { declared });
  if (orders.length === 0) throw faultSaying(leftOut || say("orders.notOnOffer"));
  // The referee takes a player's orders for declarations where the table wants that, but never the GM's.
  if (declared && seen.user.isGM)
    for (const order of orders) await sendRequest(seen.battle, { kind: "declare", order });
  else await sendRequest(seen.battle, { kind: "sweep", orders });
  if (leftOut) notify("info", leftOut);
}

// Giving orders.
import { Fault } from "../../engine/line.ts";
import { refusalOf, ruleFor } from "../../engine/order.ts";
import type { Order } from "../../engine/ruleset.ts";
import { write } from "../battles/store.ts";
import { isOn } from "../settings.ts";
import { Control } from "./control.ts";
import { checkCurrent, type Errand, jobFor, permittedOrder, refuse, userIdOf } from "./errand.ts";
import type { ActionOf } from "./requests.ts";
import { runQueue } from "./run-queue.ts";

export const sameOrder = (one: Order, other: Order): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A double click: the same order is waiting, or has been played since the sender last looked. */
function isRepeat({ battle, sender, head }: Errand, order: Order): boolean {
  const queued = battle.queue.filter((job) => job.user === userIdOf(sender));
  return [...queued, ...battle.log.since(head)].some((earlier) => sameOrder(earlier.order, order));
}

/** A player is refused by their own view first, since its reasons hold no secrets. */
export function checkOpenInView({ battle, sender }: Errand, order: Order): void {
  const reason = refusalOf(battle.rules, new Control(battle).viewFor(sender).state, order);
  if (reason) throw new Fault(reason);
}

export async function give(errand: Errand, { order: written, dice, choices }: ActionOf<"give">): Promise<void> {
  const { battle, sender } = errand;
  const order = permittedOrder(errand, written);
  if (!sender.isGM) {
    if (dice || choices) refuse("authority.dice");
    if (isOn("declareFirst") && !ruleFor(battle.rules, order.order).immediate) refuse("authority.mustDeclare");
  }
  if (isRepeat(errand, order)) refuse("authority.repeat");
  checkOpenInView(errand, order);
  await runQueue(errand, [
    ...battle.queue,
    { ...jobFor(errand, order, "given"), dice: dice ?? [], choices: choices ?? {} },
  ]);
}

export async function sweep(errand: Errand, { orders }: ActionOf<"sweep">): Promise<void> {
  const { battle } = errand;
  if (battle.opening) refuse("authority.openFirst");
  const jobs = orders.map((order) => jobFor(errand, permittedOrder(errand, order), "sweep"));
  await runQueue(errand, [...battle.queue, ...jobs]);
}

export async function skipOpening(errand: Errand): Promise<void> {
  checkCurrent(errand);
  await write(errand.battle.id, { skipped: errand.battle.log.roundKey });
}

// Giving orders.
import { armyRef, Fault } from "../../engine/line.ts";
import { refusalOf, ruleFor } from "../../engine/order.ts";
import type { Order } from "../../engine/ruleset.ts";
import { write } from "../battles/store.ts";
import { isOn } from "../settings.ts";
import { Control } from "./control.ts";
import { checkCurrent, type Errand, jobFor, permittedOrder, refuse, storeCues, userIdOf } from "./errand.ts";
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
  if (!errand.sender.isGM && !orders.every(({ order }) => ruleFor(battle.rules, order).toMany))
    refuse("authority.gmOrder");
  if (battle.opening) refuse("authority.openFirst");
  const jobs = orders.map((order) => jobFor(errand, permittedOrder(errand, order), "sweep"));
  await runQueue(errand, [...battle.queue, ...jobs]);
}

export async function skipOpening(errand: Errand): Promise<void> {
  checkCurrent(errand);
  await write(errand.battle.id, { skipped: errand.battle.log.roundKey });
}

function checkCommandsArmy({ battle, sender }: Errand, army: string): void {
  const known = battle.state.armies.some(({ id }) => id === army);
  if (!known || !new Control(battle).commands(sender, armyRef(army))) refuse("authority.notYourArmy");
}

/** When the second army is ready, the sealed choices end by themselves. */
export async function markReady(errand: Errand, { army, ready }: ActionOf<"markReady">): Promise<void> {
  const { battle } = errand;
  checkCurrent(errand);
  checkCommandsArmy(errand, army);
  const unsealing = battle.rules.unsealing?.(battle.state) ?? refuse("authority.phaseEnded");
  if (battle.queue.length > 0) refuse("authority.stillWaiting");
  const others = battle.cues.ready.filter((other) => other !== army);
  const allReady = ready && others.length > 0;
  // The marks are cleared as they take effect, so that an undo finds the choices open again.
  if (allReady) await runQueue(errand, [jobFor(errand, unsealing, "given")], { cues: { ...battle.cues, ready: [] } });
  else await storeCues(errand, { ready: ready ? [army] : others });
}

export async function pick(errand: Errand, { unit }: ActionOf<"pick">): Promise<void> {
  checkCurrent(errand);
  const picking = errand.battle.rules.picking?.(errand.battle.state);
  if (!picking?.units.includes(unit)) refuse("authority.notPickable");
  checkCommandsArmy(errand, picking.army);
  await storeCues(errand, { picked: unit });
}

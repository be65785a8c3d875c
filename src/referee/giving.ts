// Giving orders.
import { armyRef, Fault } from "../engine/phrase.ts";
import { refusalOf, ruleFor } from "../engine/order.ts";
import type { Order } from "../engine/ruleset.ts";
import { write } from "../foundry/storage/store.ts";
import { isOn } from "../foundry/platform/settings.ts";
import { Control } from "./control.ts";
import { checkCurrent, type RequestContext, jobFor, permittedOrder, refuse, storeCues, userIdOf } from "./context.ts";
import type { ActionOf } from "./requests.ts";
import { runQueue } from "./run-queue.ts";

export const sameOrder = (one: Order, other: Order): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A double click: the same order is waiting, or has been played since the sender last looked. */
function isRepeat({ battle, sender, head }: RequestContext, order: Order): boolean {
  const queued = battle.queue.filter((job) => job.user === userIdOf(sender));
  return [...queued, ...battle.log.since(head)].some((earlier) => sameOrder(earlier.order, order));
}

/** A player is refused by their own view first, since its reasons hold no secrets. */
export function checkOpenInView({ battle, sender }: RequestContext, order: Order): void {
  const reason = refusalOf(battle.rules, new Control(battle).viewFor(sender).state, order);
  if (reason) throw new Fault(reason);
}

export async function give(
  context: RequestContext,
  { order: written, dice, choices }: ActionOf<"give">,
): Promise<void> {
  const { battle, sender } = context;
  const order = permittedOrder(context, written);
  if (!sender.isGM) {
    if (dice || choices) refuse("authority.dice");
    if (isOn("declareFirst") && !ruleFor(battle.rules, order.order).immediate) refuse("authority.mustDeclare");
  }
  if (isRepeat(context, order)) refuse("authority.repeat");
  checkOpenInView(context, order);
  await runQueue(context, [
    ...battle.queue,
    { ...jobFor(context, order, "given"), dice: dice ?? [], choices: choices ?? {} },
  ]);
}

export async function sweep(context: RequestContext, { orders }: ActionOf<"sweep">): Promise<void> {
  const { battle } = context;
  if (!context.sender.isGM && !orders.every(({ order }) => ruleFor(battle.rules, order).toMany))
    refuse("authority.gmOrder");
  if (battle.opening) refuse("authority.openFirst");
  const jobs = orders.map((order) => jobFor(context, permittedOrder(context, order), "sweep"));
  await runQueue(context, [...battle.queue, ...jobs]);
}

export async function skipOpening(context: RequestContext): Promise<void> {
  checkCurrent(context);
  await write(context.battle.id, { skipped: context.battle.log.roundKey });
}

function checkCommandsArmy({ battle, sender }: RequestContext, army: string): void {
  const known = battle.state.armies.some(({ id }) => id === army);
  if (!known || !new Control(battle).commands(sender, armyRef(army))) refuse("authority.notYourArmy");
}

/** When the second army is ready, the sealed choices end by themselves. */
export async function markReady(context: RequestContext, { army, ready }: ActionOf<"markReady">): Promise<void> {
  const { battle } = context;
  checkCurrent(context);
  checkCommandsArmy(context, army);
  const unsealing = battle.rules.unsealing?.(battle.state) ?? refuse("authority.phaseEnded");
  if (battle.queue.length > 0) refuse("authority.stillWaiting");
  const others = battle.cues.ready.filter((other) => other !== army);
  const allReady = ready && others.length > 0;
  // The marks are cleared as they take effect, so that an undo finds the choices open again.
  if (allReady) await runQueue(context, [jobFor(context, unsealing, "given")], { cues: { ...battle.cues, ready: [] } });
  else await storeCues(context, { ready: ready ? [army] : others });
}

export async function pick(context: RequestContext, { unit }: ActionOf<"pick">): Promise<void> {
  checkCurrent(context);
  const picking = context.battle.rules.picking?.(context.battle.state);
  if (!picking?.units.includes(unit)) refuse("authority.notPickable");
  checkCommandsArmy(context, picking.army);
  await storeCues(context, { picked: unit });
}

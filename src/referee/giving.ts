// Giving orders.
import { isIdleAdjustment } from "../engine/gm-orders.ts";
import { refusalOf, ruleFor } from "../engine/order.ts";
import { armyRef, Fault } from "../engine/phrase.ts";
import { attempt } from "../engine/play.ts";
import type { Order } from "../engine/ruleset.ts";
import { turnOf } from "../engine/turn.ts";
import { runQueue } from "./commit.ts";
import {
  checkCurrent,
  controlOf,
  jobFor,
  permittedOrder,
  refuse,
  type RequestContext,
  signalChanges,
} from "./context.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";

export const sameOrder = (one: Order, other: Order): boolean => JSON.stringify(one) === JSON.stringify(other);

/** A double click: the same order is waiting, or has been played since the sender last looked. */
function isRepeat({ battle, sender, head }: RequestContext, order: Order): boolean {
  const queued = battle.queue.filter((job) => job.user === sender.id);
  return [...queued, ...battle.log.since(head)].some((earlier) => sameOrder(earlier.order, order));
}

/** A player is refused by their own view first, since its reasons hold no secrets. */
export function checkOpenInView(context: RequestContext, order: Order): void {
  const { battle, sender } = context;
  const reason = refusalOf(battle.rules, controlOf(context).viewFor(sender).state, order);
  if (reason) throw new Fault(reason);
}

export async function give(
  context: RequestContext,
  { order: written, dice, choices }: ActionOf<"give">,
): Promise<Ruling> {
  const { battle, sender } = context;
  const order = permittedOrder(context, written);
  if (!sender.isGM) {
    if (dice || choices) refuse("authority.dice");
    if (context.table.settings.declareFirst && !ruleFor(battle.rules, order.order).immediate)
      refuse("authority.mustDeclare");
  }
  if (isIdleAdjustment(battle.rules, battle.state, order)) return {};
  if (isRepeat(context, order)) refuse("authority.repeat");
  checkOpenInView(context, order);
  return runQueue(context, [
    ...battle.queue,
    { ...jobFor(context, order, "given"), dice: dice ?? [], choices: choices ?? {} },
  ]);
}

export async function sweep(context: RequestContext, { orders }: ActionOf<"sweep">): Promise<Ruling> {
  const { battle } = context;
  if (!context.sender.isGM && !orders.every(({ order }) => ruleFor(battle.rules, order).toMany))
    refuse("authority.gmOrder");
  if (battle.opening) refuse("authority.openFirst");
  const jobs = orders.map((order) => jobFor(context, permittedOrder(context, order), "sweep"));
  return runQueue(context, [...battle.queue, ...jobs]);
}

/** Several of the GM's orders with one card and one undo. If any would be refused, none is given. */
export function stage(context: RequestContext, { orders }: ActionOf<"stage">): Promise<Ruling> {
  const { battle } = context;
  let { state } = battle;
  const jobs = orders.map((written) => {
    // Each is tried on what the earlier ones leave, since it may name a unit that they bring.
    const tried = attempt(battle.rules, state, written, { dice: [] });
    if (tried.status === "refused") throw new Fault(tried.reason);
    if (tried.status === "done") state = tried.state;
    const { order, headline } = tried.status === "done" ? tried.step : tried;
    if (isRepeat(context, order)) refuse("authority.repeat");
    return jobFor(context, order, "given", headline);
  });
  return runQueue(context, [...battle.queue, ...jobs]);
}

export function skipOpening(context: RequestContext): Ruling {
  checkCurrent(context);
  return { changes: { skipped: context.battle.log.roundKey } };
}

function checkCommandsArmy(context: RequestContext, army: string): void {
  const known = context.battle.state.armies.some(({ id }) => id === army);
  if (!known || !controlOf(context).commands(context.sender, armyRef(army))) refuse("authority.notYourArmy");
}

/** When the second army is ready, the sealed choices end by themselves. */
export async function markReady(
  context: RequestContext,
  { army, ready }: Omit<ActionOf<"markReady">, "kind">,
): Promise<Ruling> {
  const { battle } = context;
  checkCurrent(context);
  checkCommandsArmy(context, army);
  const { order } = turnOf(battle.rules, battle.state, "sealed") ?? refuse("authority.phaseEnded");
  if (battle.queue.length > 0) refuse("authority.stillWaiting");

  const others = battle.signals.ready.filter((other) => other !== army);
  if (!ready || others.length === 0) return { changes: signalChanges(battle, { ready: ready ? [army] : others }) };
  // The marks are cleared as they take effect, so that an undo finds the choices open again.
  return runQueue(context, [jobFor(context, order, "given")], { changes: signalChanges(battle, { ready: [] }) });
}

export function pick(context: RequestContext, { unit }: ActionOf<"pick">): Ruling {
  const { battle } = context;
  checkCurrent(context);
  const turn = turnOf(battle.rules, battle.state, "pick");
  if (!turn?.units.includes(unit)) refuse("authority.notPickable");
  checkCommandsArmy(context, turn.army);
  return { changes: signalChanges(battle, { picked: unit }) };
}

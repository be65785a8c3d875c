// Giving orders.
import { isIdleAdjustment } from "../engine/gm-orders.ts";
import { headlineOf, readOrder, ruleFor, sameOrder } from "../engine/order.ts";
import { armyRef, Fault, type Phrase, phrase, reasonAgainst } from "../engine/phrase.ts";
import { attempt } from "../engine/play.ts";
import { advance, type Roller } from "../engine/queue.ts";
import type { Order } from "../engine/ruleset.ts";
import { turnOf } from "../engine/turn.ts";
import { commit, rollerFor, runQueue } from "./commit.ts";
import {
  checkCurrent,
  controlOf,
  jobFor,
  permittedOrder,
  refuse,
  type RequestContext,
  signalChanges,
} from "./context.ts";
import { declareAll } from "./declaring.ts";
import { checkOpenInView } from "./order-checks.ts";
import type { ActionOf } from "./requests.ts";
import { type Notice, type Ruling, withNotices } from "./ruling.ts";

/** A double click: the same order is waiting, or has been played since the sender last looked. */
function isRepeat({ battle, sender, head }: RequestContext, order: Order): boolean {
  const queued = battle.queue.filter((job) => job.user === sender.id);
  return [...queued, ...battle.log.since(head)].some((earlier) => sameOrder(earlier.order, order));
}

const mustDeclare = ({ battle, table, sender }: RequestContext, { order }: Order): boolean =>
  !sender.isGM && table.settings.declareFirst && !ruleFor(battle.rules, order).immediate;

export async function give(
  context: RequestContext,
  { order: written, dice, choices }: ActionOf<"give">,
): Promise<Ruling> {
  const { battle, sender } = context;
  const order = permittedOrder(context, written);
  if (!sender.isGM && (dice || choices)) refuse("authority.dice");
  if (mustDeclare(context, order)) refuse("authority.mustDeclare");
  if (isIdleAdjustment(battle.rules, battle.state, order)) return {};
  if (isRepeat(context, order)) refuse("authority.repeat");
  checkOpenInView(context, order);
  return runQueue(context, [
    ...battle.queue,
    { ...jobFor(context, order, "given"), dice: dice ?? [], choices: choices ?? {} },
  ]);
}

/** Why one of several orders is left out, if it is. One of the GM's may yet be opened by those before it. */
const whyLeftOut = (context: RequestContext, written: Order): Phrase | undefined =>
  reasonAgainst(() => {
    const order = permittedOrder(context, written);
    if (isRepeat(context, order)) refuse("authority.repeat");
    if (!context.sender.isGM) checkOpenInView(context, order);
  });

/** Tells the sender of an order that was left out. It may not even be well-formed, and then has no headline. */
function leftOutNotice({ battle: { rules, state }, sender }: RequestContext, written: Order, reason: Phrase): Notice {
  const read = () => readOrder(rules, state, written);
  const text = reasonAgainst(read)
    ? reason
    : phrase("authority.returned", { order: headlineOf(rules, state, read()), reason });
  return { user: sender.id, text };
}

/** The press that makes several checks at once is their roll, so the sender is not asked for each die again. */
function rollerForChecks(context: RequestContext): Roller {
  const roller = rollerFor(context);
  return {
    ...roller,
    isRolledByPlayer: (state, check) =>
      (context.sender.isGM || !controlOf(context, state).commands(context.sender, check.by)) &&
      roller.isRolledByPlayer(state, check),
  };
}

async function giveAll(context: RequestContext, orders: readonly Order[]): Promise<Ruling> {
  const { rules, state, queue } = context.battle;
  const areChecks = orders.every(({ order }) => ruleFor(rules, order).immediate);
  const jobs = orders.map((order) => {
    // A check's question is for its own giver, who has chosen speed. An attack's is for the enemy, and must be asked.
    const rule = ruleFor(rules, order.order);
    const asksNothing = !rule.givenBy || (rule.immediate && rule.answerFields && orders.length > 1);
    return jobFor(context, order, asksNothing ? "sweep" : "given");
  });
  const roller = areChecks ? rollerForChecks(context) : rollerFor(context);
  const progress = await advance(rules, state, [...queue, ...jobs], roller);
  const { reply, ...ruling } = commit(context, progress);
  const refused = progress.refused.filter(({ job }) => job.batch === context.id);
  const first = refused.find(({ job }) => job.origin === "given");
  if (!reply?.refusal || !first || refused.length === jobs.length) return { ...ruling, reply };
  return withNotices(ruling, [leftOutNotice(context, first.job.order, reply.refusal)]);
}

/** Several orders with one undo. One that cannot be given is left out, and the request is refused only if all are. */
export async function sweep(context: RequestContext, action: ActionOf<"sweep">): Promise<Ruling> {
  checkCurrent(context);
  const judged = action.orders.map((written) => ({ written, reason: whyLeftOut(context, written) }));
  const orders = judged.filter(({ reason }) => !reason).map(({ written }) => permittedOrder(context, written));
  if (orders.length === 0 && judged[0]?.reason) throw new Fault(judged[0].reason);
  const declared = orders.filter((order) => mustDeclare(context, order));
  if (declared.length > 0 && declared.length < orders.length) refuse("authority.mustDeclare");
  const ruling = declared.length > 0 ? declareAll(context, declared) : await giveAll(context, orders);
  return withNotices(
    ruling,
    judged.flatMap(({ written, reason }) => (reason ? [leftOutNotice(context, written, reason)] : [])),
  );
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

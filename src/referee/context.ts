import { Fault, phrase } from "../engine/phrase.ts";
import { headlineOf, readOrder } from "../engine/order.ts";
import { type Job, newJob } from "../engine/queue.ts";
import type { Order } from "../engine/ruleset.ts";
import type { Cues } from "../files/record.ts";
import type { Battle } from "./battle.ts";
import { write } from "../foundry/storage/store.ts";
import { Control } from "./control.ts";
import { cueRefusal } from "./turns.ts";

/** One request in the writer's hands. */
export interface RequestContext {
  id: string;
  battle: Battle;
  sender: User;
  /** Where the battle stood on the sender's screen. */
  head: string;
}

export function refuse(key: string): never {
  throw new Fault(phrase(key));
}

export const userIdOf = (user: User): string => user.id ?? "";

/** Orders from two players who saw the same battle both get through, but not one from before an undo or a round's end. */
export function checkCurrent({ battle: { log, rules, state }, head }: RequestContext): void {
  if (!log.hasPlayed(head)) refuse("authority.undone");
  if (!log.isInPresentRound(head)) refuse("refusal.roundEnded");
  if (rules.phaseOf && rules.phaseOf(log.stateAt(head)) !== rules.phaseOf(state)) refuse("authority.phaseEnded");
}

/** An order that is well-formed and the sender's to give. */
export function permittedOrder(context: RequestContext, written: Order): Order {
  const { battle, sender } = context;
  checkCurrent(context);
  const order = readOrder(battle.rules, battle.state, written);
  const objection = new Control(battle).objection(sender, order, written) ?? cueRefusal(battle, sender, order);
  if (objection) throw new Fault(objection);
  return order;
}

/** `headline` is given for an order that was written earlier, whose pieces an undo may since have taken away. */
export function jobFor(
  { id, battle, sender }: RequestContext,
  order: Order,
  origin: Job["origin"],
  headline = headlineOf(battle.rules, battle.state, order),
): Job {
  return newJob({
    id: foundry.utils.randomID(),
    batch: id,
    user: userIdOf(sender),
    round: battle.state.round,
    order,
    headline,
    origin,
  });
}

export const storeCues = ({ battle }: RequestContext, changes: Partial<Cues>): Promise<void> =>
  write(battle.id, { cues: JSON.stringify({ ...battle.cues, ...changes }) });

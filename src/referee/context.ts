import { headlineOf, readOrder } from "../engine/order.ts";
import { Fault, type Phrase, phrase } from "../engine/phrase.ts";
import { type Audience, type Die, type Job, newJob } from "../engine/queue.ts";
import type { Order } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
import type { CampChoices, CampReceipt, Carried, Receipt } from "../files/receipts.ts";
import type { BattleRecord, Signals } from "../files/record.ts";
import type { Battle } from "./battle.ts";
import type { BattleCard } from "./card-flags.ts";
import { Control } from "./control.ts";
import type { Notice } from "./ruling.ts";
import type { ChatRoll, Table, TableUser } from "./table.ts";
import { whyOutOfTurn } from "./turns.ts";

/** All that the referee takes from outside, besides the record and the table. */
export interface Services {
  roll(sides: number): Promise<Die>;
  /** 16 letters or digits. */
  newId(): string;
  newSeed(): number;
  /** Gives the page a moment to draw itself, in the middle of long work. */
  breathe(): Promise<void>;
  /** The players' rolls in the chat log, oldest first. */
  chatRolls(): ChatRoll[];
  /** The last message in the chat log that is no prompt, if it is a card. */
  lastCard(): BattleCard | undefined;
  /** What applying these numbers would write to actors. Throws a Fault unless the plan is still the one `shown`. */
  receiptFor: (battle: Battle, carried: Carried[], shown: string | undefined) => Promise<Receipt>;
  /** The same for a camp, with the aftermath if that is to be applied first. */
  campFor: (
    battle: Battle,
    order: { id: string; choices: CampChoices; shown: string },
  ) => Promise<{ camp: CampReceipt; aftermath?: Receipt }>;
}

/** One request in the referee's hands. */
export interface RequestContext {
  id: string;
  battle: Battle;
  table: Table;
  sender: TableUser;
  /** Where the battle stood on the sender's screen. */
  head: string;
  /** Who may see the cards of its orders. Without this, everyone. */
  audience: Audience | undefined;
  services: Services;
}

export function refuse(key: string, values?: Phrase["values"]): never {
  throw new Fault(phrase(key, values));
}

export const controlOf = ({ battle, table }: Pick<RequestContext, "battle" | "table">, state?: BattleState): Control =>
  new Control(battle, table, state);

/** A notice for a user, unless it is they who did it. */
export const noticeFor = ({ sender }: RequestContext, user: string, text: Phrase): Notice[] =>
  user === sender.id ? [] : [{ user, text }];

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
  const control = controlOf(context);
  const objection = control.objection(sender, order, written) ?? whyOutOfTurn(battle, control, sender, order);
  if (objection) throw new Fault(objection);
  return order;
}

/** `headline` is given for an order that was written earlier, whose pieces an undo may since have taken away. */
export function jobFor(
  { id, battle, sender, audience, services }: RequestContext,
  order: Order,
  origin: Job["origin"],
  headline = headlineOf(battle.rules, battle.state, order),
): Job {
  const { round } = battle.state;
  return newJob({ id: services.newId(), batch: id, user: sender.id, round, order, headline, origin, audience });
}

export const signalChanges = ({ signals }: Battle, changes: Partial<Signals>): Pick<BattleRecord, "cues"> => ({
  cues: JSON.stringify({ ...signals, ...changes }),
});

// What an automatic commander offers, in any rule set.
import { type Phrase, phrase, type Ref } from "./phrase.ts";
import type { Choice, Fields, Order, Question, Rule, Ruleset } from "./ruleset.ts";
import type { Stamina } from "./stamina.ts";
import { armyIdOf, type BattleState } from "./state.ts";

/** The army, or the part of it, that a commander plays. */
export interface Remit {
  army: string;
  /** Units, characters, and the army itself for the choices that are its general's. Without this, all of them. */
  pieces?: readonly Ref[];
  /** Set where the GM has passed over the round's opening order, so that nobody waits for it. */
  skipsOpening?: boolean;
  /**
   * How many of the battle's units are known to have no sealed choice left to make. It changes no decision, and only spares
   * the commander from weighing them again. Whoever passes one sets it to 0 after any order that no leader advised,
   * unless the commander `keepsBookmarks` for it.
   */
  bookmark?: { settled: number };
}

export const covers = ({ pieces }: Remit, kind: Ref["kind"], id: string): boolean =>
  pieces === undefined || pieces.some((piece) => piece.kind === kind && piece.id === id);

/** The first of the items that measure least. */
export function firstLeast<Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined {
  let chosen;
  let least = Infinity;
  for (const item of items) {
    const measured = measure(item);
    if (measured >= least) continue;
    chosen = item;
    least = measured;
  }
  return chosen;
}

export interface Advice<Given extends Order = Order> {
  order: Given;
  reason: Phrase;
}

/** Whoever takes one army's decisions. Their orders are open ones, with every default filled in. */
export interface Leader<State = BattleState, Given extends Order = Order> {
  /** Nothing, when the pieces have no more to do for now or it is someone else's turn. */
  next(state: State, remit: Remit): Advice<Given> | undefined;
  /** Answers a question that `order` asks, for the pieces in the remit. `state` is that in which it was given. */
  answer(state: State, remit: Remit, order: Given, question: Question): Choice | undefined;
}

/** It has no memory and rolls no dice: the same state always gets the same decision. */
export interface Commander<State extends BattleState = BattleState, Given extends Order = Order> extends Leader<
  State,
  Given
> {
  ruleset: Ruleset<State>;
  stamina: Stamina<State>;
  /** Orders that are for a player to think of. They never make a piece count as able to act, and a random leader gives none. */
  unprompted: readonly string[];
  /** The GM's order that moves the battle on once neither army has anything to do, such as the end of the round. */
  proceed(state: State): Given | undefined;
  /** Whether an order of `proceed`, about to be given, leaves every bookmark good. */
  keepsBookmarks?(state: State, order: Given): boolean;
  /** Those of an army who may have something to decide now. */
  awaited(state: State, army: string): Ref[];
}

/** An order that a piece may give now. Its `fields` lack the name, since few of those that are listed are ever given. */
interface OpenOrder {
  name: string;
  rule: Rule;
  fields: Fields;
}

/** The kinds of order that are for whoever commands a piece to give. */
export const promptedRules = ({ ruleset, unprompted }: Commander): Omit<OpenOrder, "fields">[] =>
  Object.entries(ruleset.rules)
    .map(([name, rule]) => ({ name, rule }))
    .filter(({ name, rule }) => rule.givenBy !== undefined && !unprompted.includes(name));

/** The orders of these kinds that a piece may give now, without the GM's leave. */
export function openOrders(kinds: readonly Omit<OpenOrder, "fields">[], state: BattleState, piece: Ref): OpenOrder[] {
  const open: OpenOrder[] = [];
  for (const { name, rule } of kinds) {
    if (!rule.offers || (state.over && !rule.afterTheEnd)) continue;
    for (const fields of rule.offers(state, piece)) {
      if (rule.refusal(state, fields) || rule.gmFields?.some((field) => field in fields)) continue;
      open.push({ name, rule, fields });
    }
  }
  return open;
}

/** What one piece should do now. Without an order, the reason says why it should do nothing. */
export function suggest(commander: Commander, state: BattleState, piece: Ref): { order?: Order; reason: Phrase } {
  const advice = commander.next(state, { army: armyIdOf(state, piece), pieces: [piece], skipsOpening: true });
  if (advice) return advice;
  const couldAct = openOrders(promptedRules(commander), state, piece).length > 0;
  return { reason: phrase(couldAct ? "commander.hold" : "commander.idle") };
}

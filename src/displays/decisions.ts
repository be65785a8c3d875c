// The capabilities by which a rule set leaves decisions to its players. A rule set may lack any of them.
import type { Phrase, Ref } from "../engine/phrase.ts";
import type { Rolled } from "../engine/report.ts";
import type { Order } from "../engine/ruleset.ts";

/** For rules in which a player may pay to better their own roll. What is paid is the rule set's `invoking`. */
export interface OwnInvoking<State> {
  /** What a payment adds to a roll. */
  bonus: number;
  /** Whether a roll can be paid for at all. One that only looks something up in a table cannot. */
  covers(rolled: Rolled): boolean;
  /** The order with the bonus on one of its rolls and on no other, if it can be written so. */
  withBonus(order: Order, roll: number, rolls: readonly Rolled[]): Order | undefined;
  /** The key of the term as which the rules report that bonus. */
  termIn(order: Order): string;
  /** What a character can still spend. */
  pointsOf(state: State, character: string): number;
  /** Who paid, and for what, if an order is a payment. */
  paymentIn(order: Order): { character: string; aspect: string } | undefined;
}

/** A question that the state itself puts to whoever commands a piece. Play goes on while it is open. */
export interface Dilemma {
  by: Ref;
  icon: string;
  text: Phrase;
  /** The automatic commander gives the first. */
  answers: { order: Order; label: Phrase; hint: Phrase }[];
}

/** Who still has a part to play in the round. */
export interface Duties {
  /** Those who have not acted. */
  left: Ref[];
  /** Those who must act before play goes on. Without this, any who are left may act at any time. */
  due?: Ref[];
  /** Where that is something other than to act, the key of the words that ask for it, with a slot for the `pieces`. */
  call?: string;
}

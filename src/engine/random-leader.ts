// A leader who plays at random, against whom the automatic commander's skill is measured.
import { type Advice, type Commander, covers, type Leader, openOrders, type Remit } from "./commander.ts";
import type { SeededDice } from "./dice.ts";
import { ruleFor } from "./order.ts";
import { phrase, type Ref } from "./phrase.ts";
import type { Choice, Order, Question } from "./ruleset.ts";
import type { BattleState } from "./state.ts";
import { turnOf } from "./turn.ts";

/** Gives each piece of one army, for one battle, a legal order at random. All legal orders are equally likely. */
export class RandomLeader implements Leader {
  /** An order that costs no action could be given for ever, so a piece gives each kind once in a phase. */
  readonly #freeOrdersGiven = new Set<string>();

  constructor(
    private readonly commander: Commander,
    private readonly dice: SeededDice,
  ) {}

  next(state: BattleState, remit: Remit): Advice | undefined {
    const { ruleset } = this.commander;
    if (!remit.skipsOpening && turnOf(ruleset, state, "opening")) return undefined;
    const pieces = this.commander.awaited(state, remit.army).filter(({ kind, id }) => covers(remit, kind, id));
    for (let piece = this.dice.draw(pieces); piece; piece = this.dice.draw(pieces)) {
      const order = this.#orderFor(state, piece);
      if (order) return { order, reason: phrase("commander.random") };
    }
    return undefined;
  }

  answer(_state: BattleState, _remit: Remit, _order: Order, question: Question): Choice | undefined {
    return this.dice.draw([undefined, ...question.options])?.value;
  }

  #orderFor(state: BattleState, piece: Ref): Order | undefined {
    const { ruleset } = this.commander;
    const occasion = `${state.round} ${ruleset.phaseOf?.(state) ?? ""} ${piece.kind} ${piece.id} `;
    const isFree = (order: Order) => ruleFor(ruleset, order.order).immediate;
    const isSpent = (order: Order) => isFree(order) && this.#freeOrdersGiven.has(occasion + order.order);
    const order = this.dice.draw(openOrders(this.commander, state, piece).filter((open) => !isSpent(open)));
    if (order && isFree(order)) this.#freeOrdersGiven.add(occasion + order.order);
    return order;
  }
}

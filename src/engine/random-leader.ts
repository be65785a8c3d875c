// A leader who plays at random, against whom the automatic commander's skill is measured.
import {
  type Advice,
  type Commander,
  covers,
  type Leader,
  openOrders,
  promptedRules,
  type Remit,
} from "./commander.ts";
import type { SeededDice } from "./dice.ts";
import { phrase, type Ref } from "./phrase.ts";
import type { Choice, Order, Question } from "./ruleset.ts";
import type { BattleState } from "./state.ts";
import { turnOf } from "./turn.ts";

type Kinds = ReturnType<typeof promptedRules>;

/** Gives each piece of one army, for one battle, a legal order at random. All legal orders are equally likely. */
export class RandomLeader implements Leader {
  readonly #kinds: Kinds;
  /** An order that costs no action could be given for ever, so a piece gives each kind once in a phase. These are left. */
  readonly #kindsLeft = {
    army: new Map<string, Kinds>(),
    unit: new Map<string, Kinds>(),
    character: new Map<string, Kinds>(),
  };
  #round = 0;
  #phase: string | undefined;

  constructor(
    private readonly commander: Commander,
    private readonly dice: SeededDice,
  ) {
    this.#kinds = promptedRules(commander);
  }

  next(state: BattleState, remit: Remit): Advice | undefined {
    const { ruleset } = this.commander;
    if (!remit.skipsOpening && turnOf(ruleset, state, "opening")) return undefined;
    this.#keepUpWith(state);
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

  #keepUpWith(state: BattleState): void {
    const phase = this.commander.ruleset.phaseOf?.(state);
    if (state.round === this.#round && phase === this.#phase) return;
    this.#round = state.round;
    this.#phase = phase;
    for (const left of Object.values(this.#kindsLeft)) left.clear();
  }

  #orderFor(state: BattleState, piece: Ref): Order | undefined {
    const left = this.#kindsLeft[piece.kind];
    const kinds = left.get(piece.id) ?? this.#kinds;
    const drawn = this.dice.draw(openOrders(kinds, state, piece));
    if (!drawn) return undefined;
    if (drawn.rule.immediate)
      left.set(
        piece.id,
        kinds.filter(({ name }) => name !== drawn.name),
      );
    return Object.assign({ order: drawn.name }, drawn.fields);
  }
}

// Runs traits. Their words are read once, since every roll of a forecast asks about them.
import type { Phrase } from "../phrase.ts";
import { type Term, term } from "../report.ts";
import { readCondition } from "./conditions.ts";
import { type Effect, figureIn, type Trait, type Vocabulary } from "./vocabulary.ts";

/** Whether one word holds for a unit. Under `other.` the two units have changed places. */
type Test<Unit, Moment> = (unit: Unit, moment: Moment, id: string, other: Unit | undefined) => boolean;

export type Holds<Unit, Moment> = (owner: Unit, other: Unit | undefined, moment: Moment) => boolean;

interface CompiledEffect<Unit, Moment, Written extends Effect = Effect> {
  written: Written;
  holds: Holds<Unit, Moment>;
}

/** A term of a sum that a trait gave, which shows as that trait's name. */
export const traitTerm = (name: Phrase, amount: number): Term => term("traits.term", amount, { name });

/** `Moment` is whatever a rule set's words need to know besides the two units: the state, and the order at hand. */
export class Evaluator<Unit, Moment, Word extends string = string, Figure extends string = string> {
  readonly #compiled = new WeakMap<Trait, CompiledEffect<Unit, Moment>[]>();

  constructor(
    private readonly vocabulary: Vocabulary<Word, Figure>,
    private readonly tests: Readonly<Record<Word, Test<Unit, Moment>>>,
  ) {}

  /** One test for a list of conditions, all of which must hold. */
  allOf(when: readonly string[] = []): Holds<Unit, Moment> {
    const each = when.map((text) => this.#condition(text));
    const [first] = each;
    if (first && each.length === 1) return first;
    return (owner, other, moment) => each.every((holds) => holds(owner, other, moment));
  }

  compile<Written extends Effect>(effects: readonly Written[]): CompiledEffect<Unit, Moment, Written>[] {
    return effects.map((written) => ({ written, holds: this.allOf(written.when) }));
  }

  /** What a trait's effects that apply add up to. The trait is compiled when first seen, and must not change after. */
  amountOf(trait: Trait, figure: Figure, owner: Unit, other: Unit | undefined, moment: Moment): number {
    let effects = this.#compiled.get(trait);
    if (!effects) this.#compiled.set(trait, (effects = this.compile(trait.effects ?? [])));
    let total = 0;
    for (const { written, holds } of effects) {
      const amount = figureIn(written, figure);
      if (amount && holds(owner, other, moment)) total += amount;
    }
    return total;
  }

  /** One term for each of these traits that amounts to something. */
  termsOf<Held extends Trait>(
    traits: readonly Held[],
    figure: Figure,
    [owner, other]: readonly [Unit, Unit | undefined],
    moment: Moment,
    nameOf: (trait: Held) => Phrase,
  ): Term[] {
    const terms: Term[] = [];
    for (const trait of traits) {
      const amount = this.amountOf(trait, figure, owner, other, moment);
      if (amount !== 0) terms.push(traitTerm(nameOf(trait), amount));
    }
    return terms;
  }

  /** A condition that needs another unit fails where there is none, even with `!`. */
  #condition(text: string): Holds<Unit, Moment> {
    const condition = readCondition(this.vocabulary, text);
    // A battle's traits are checked as they join it, so only a damaged record has such a word.
    if (!condition) return () => false;
    const { word, negated, ofOther, id } = condition;
    const test = this.tests[word.name];
    if (ofOther) return (owner, other, moment) => other !== undefined && test(other, moment, id, owner) !== negated;
    if (word.about === "pair")
      return (owner, other, moment) => other !== undefined && test(owner, moment, id, other) !== negated;
    return (owner, other, moment) => test(owner, moment, id, other) !== negated;
  }
}

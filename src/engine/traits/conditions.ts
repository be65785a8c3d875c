// A condition as it is written, such as `!other.ability:flight`, and its parts.
import * as v from "valibot";
import { phrase } from "../phrase.ts";
import { FieldFault, id as IdSchema, type Path } from "../schema.ts";
import type { ConditionWord, Trait, Vocabulary } from "./vocabulary.ts";

export interface Condition<Word extends string = string> {
  word: ConditionWord<Word>;
  negated: boolean;
  ofOther: boolean;
  /** Empty for a word that takes none. */
  id: string;
}

const WRITTEN = /^(!?)(other\.)?(\w+)(?::(.*))?$/;

/** Gives nothing for a text that is no condition of this vocabulary. */
export function readCondition<Word extends string>(
  vocabulary: Vocabulary<Word>,
  text: string,
): Condition<Word> | undefined {
  const [, not, other, name, id] = WRITTEN.exec(text) ?? [];
  const word = vocabulary.conditions.find((one) => one.name === name);
  if (!word || (word.ids ? !v.is(IdSchema, id) : id !== undefined)) return undefined;
  if (other && word.about === "moment" && !vocabulary.otherBeforeAny) return undefined;
  return { word, negated: not === "!", ofOther: other !== undefined, id: id ?? "" };
}

export const writeCondition = ({ word, negated, ofOther, id }: Condition): string =>
  `${negated ? "!" : ""}${ofOther ? "other." : ""}${word.name}${word.ids ? `:${id}` : ""}`;

/** Throws a FieldFault at the first condition or need that the vocabulary lacks. `at` is the trait's own path. */
export function checkConditions(vocabulary: Vocabulary, { needs = [], effects = [] }: Trait, at: Path): void {
  needs.forEach((text, index) => {
    const need = readCondition(vocabulary, text);
    if (!need?.word.need || need.ofOther)
      throw new FieldFault([...at, "needs", index], phrase("traits.invalid.need", { text }));
  });
  effects.forEach(({ when = [] }, effect) =>
    when.forEach((text, index) => {
      if (!readCondition(vocabulary, text))
        throw new FieldFault([...at, "effects", effect, "when", index], phrase("traits.invalid.condition", { text }));
    }),
  );
}

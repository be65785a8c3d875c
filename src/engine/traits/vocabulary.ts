// The words in which a rule set's traits are written (C25, Z29 to Z32), as data for the evaluator, sentences and editors.

/** What every rule set's effect has. Its figures stand beside these, each under its own name. */
export interface Effect {
  when?: readonly string[];
  grants?: readonly string[];
  on?: string;
  reach?: number;
  rounds?: number;
  resist?: boolean;
  times?: string;
}

export interface Trait {
  id: string;
  name?: string;
  text?: string;
  needs?: readonly string[];
  once?: boolean;
  effects?: readonly Effect[];
}

interface TraitKind {
  /** The list of `options` that holds the GM's own. */
  name: string;
  /** What a trait of this kind may have besides its name, text and effects. */
  has?: readonly ("needs" | "once")[];
  /** Set where a unit has the trait at a rank, which multiplies its figures. */
  ranked?: boolean;
}

export interface ConditionWord<Name extends string = string> {
  name: Name;
  /** A `unit` word can be asked of the other unit, a `pair` word compares the two, and a `moment` word is about neither. */
  about: "unit" | "pair" | "moment";
  /** For `word:ID`: the list that the id is chosen from, such as a kind of trait. Any id is lawful. */
  ids?: string;
  /** Set on a word that may be one of a trait's `needs`. */
  need?: boolean;
  /** Set on a word that has a short wording for the opponent, such as "against riders". */
  against?: boolean;
}

export interface Figure<Name extends string = string> {
  name: Name;
  /** The multiplier that it has unless the effect's `times` sets another. Without one it is flat. */
  times?: string;
  /** Set on a figure that is a value of its own, 0 or more, and so is never multiplied or added. */
  absolute?: boolean;
  /** The amount that is written to mean "none at all". It is said so, and not as a number. */
  noneAt?: number;
}

export interface Setting {
  name: "on" | "reach" | "rounds" | "resist" | "times";
  kind: "choice" | "number" | "flag";
  choices?: readonly string[];
  min?: number;
  initial?: string | number | boolean;
  /** The values of `on` with which it means anything. Without this it always does. */
  withOn?: readonly string[];
}

export interface Vocabulary<Word extends string = string, FigureName extends string = string> {
  /** The top-level key under which the language file has its words: see `KEYS`. */
  scope: string;
  kinds: readonly TraitKind[];
  conditions: readonly ConditionWord<Word>[];
  /** Set where `other.` before a `moment` word is lawful. It then asks only that there is another unit. */
  otherBeforeAny?: boolean;
  figures: readonly Figure<FigureName>[];
  grants: readonly string[];
  settings: readonly Setting[];
}

/** The language key of each part of a vocabulary. */
export const KEYS = {
  /** "Tactic" */
  kind: ({ scope }: Vocabulary, name: string) => `${scope}.kind.${name}`,
  /**
   * `is` and `not` are "is mounted" and "is on foot", or for a moment "in melee" and "outside melee". `against` and
   * `againstNot` are "against riders" and "against units on foot". `{name}` is the name of the word's id.
   */
  condition: ({ scope }: Vocabulary, name: string, form: "is" | "not" | "against" | "againstNot") =>
    `${scope}.condition.${name}.${form}`,
  /** `label` is "Defense", and `says` is "{amount} Defense", which follows "It has". */
  figure: ({ scope }: Vocabulary, name: string, form: "label" | "says" | "none") => `${scope}.figure.${name}.${form}`,
  /** "advantage", which follows "It has". */
  grant: ({ scope }: Vocabulary, name: string) => `${scope}.grant.${name}`,
  /** Its `label`, or the label of one of its choices. */
  setting: ({ scope }: Vocabulary, name: string, choice = "label") => `${scope}.setting.${name}.${choice}`,
  /** The sentence for an effect on someone else: "Allies {reach} have {effect}." */
  receiver: ({ scope }: Vocabulary, on: string) => `${scope}.receiver.${on}`,
  /** An amount whose multiplier is not known yet: "{amount} × size". */
  times: ({ scope }: Vocabulary, times: string) => `${scope}.times.${times}`,
};

export function figureIn(effect: Effect, name: string): number | undefined {
  const figure: unknown = Reflect.get(effect, name);
  return typeof figure === "number" ? figure : undefined;
}

/** Whether a setting means anything in an effect, given who receives that. */
export const settingCounts = ({ withOn }: Setting, { on = "self" }: Effect): boolean => withOn?.includes(on) ?? true;

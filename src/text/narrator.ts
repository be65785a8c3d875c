import { type Phrase, phrase, type Ref, type Value } from "../engine/phrase.ts";
import { lookUp } from "../engine/state.ts";
import { isSealed, type View } from "../engine/view.ts";

/** The words of one language. Keys are those under `BATTLELINE` in lang/en/. */
export interface Dictionary {
  language: string;
  wordsFor(key: string): string | undefined;
}

/** With a true minus sign, and a plus sign on 0. */
export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

const grammars = new Map<string, { plurals: Intl.PluralRules; lists: Intl.ListFormat }>();

/** Kept, since making one takes far longer than using it. */
function grammarOf(language: string) {
  const grammar = grammars.get(language) ?? {
    plurals: new Intl.PluralRules(language),
    lists: new Intl.ListFormat(language),
  };
  grammars.set(language, grammar);
  return grammar;
}

/** Puts lines into words. What comes out is plain text: whatever shows it must escape it. */
export class Narrator {
  /** Names are looked up in `view`, which gives an alias for those that are secret. */
  constructor(
    private readonly dictionary: Dictionary,
    private readonly view?: View,
  ) {}

  /** Takes a phrase, or a key with the values for its slots. */
  say(what: Phrase | string, slots?: Phrase["values"]): string {
    const text = typeof what === "string" ? phrase(what, slots) : what;
    const { key, values = {} } = this.view && isSealed(this.view, text) ? phrase("veil.sealed") : text;
    // One pass over the template, so that braces in a user's text are never taken for a slot.
    return (this.#withoutSecrets(key, values) ?? this.#template(key, values.count)).replace(
      /\{(\w+)\}/g,
      (slot, name: string) => {
        const value = Object.hasOwn(values, name) ? values[name] : undefined;
        return value === undefined ? slot : this.text(value);
      },
    );
  }

  text(value: Value): string {
    if (typeof value === "string") return value;
    if (typeof value === "number") return value < 0 ? signed(value) : String(value);
    if (Array.isArray(value))
      return grammarOf(this.dictionary.language).lists.format(value.map((item) => this.text(item)));
    return "key" in value ? this.say(value) : this.name(value);
  }

  /** The words for a key under the first of these scopes that has it. */
  wordsIn(scopes: readonly string[], key: string): string | undefined {
    return scopes.map((scope) => this.dictionary.wordsFor(`${scope}.${key}`)).find((words) => words !== undefined);
  }

  decimal(value: number): string {
    return value.toLocaleString(this.dictionary.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  }

  /** A chance is never rounded to an impossibility or a certainty. `aligned` gives whole numbers a decimal too. */
  percent(chance: number, { aligned = false } = {}): string {
    const shown = chance === 0 || chance === 1 ? chance : Math.min(0.999, Math.max(0.001, chance));
    return shown.toLocaleString(this.dictionary.language, {
      style: "percent",
      minimumFractionDigits: aligned ? 1 : 0,
      maximumFractionDigits: 1,
    });
  }

  isHidden(ref: Ref): boolean {
    return this.view?.veil(ref).hidden === true;
  }

  name(ref: Ref): string {
    const alias = this.view?.veil(ref).alias;
    return alias ? this.say(alias) : ((this.view && lookUp(this.view.state, ref)?.name) ?? ref.id);
  }

  /** A line may have a second wording, under `sealed`, for readers from whom one of its slots is kept. */
  #withoutSecrets(key: string, values: Record<string, Value | undefined>): string | undefined {
    const { view } = this;
    const isKept = (value: Value | undefined) =>
      view && typeof value === "object" && "key" in value && isSealed(view, value);
    return Object.values(values).some(isKept) ? this.dictionary.wordsFor(`${key}.sealed`) : undefined;
  }

  /** A line with a `count` may have one wording for each of the language's plural forms, and one for `zero`. */
  #template(key: string, count: Value | undefined): string {
    const { dictionary } = this;
    if (typeof count !== "number") return dictionary.wordsFor(key) ?? dictionary.wordsFor(`${key}.other`) ?? key;
    const isNone = count === 0 && dictionary.wordsFor(`${key}.zero`) !== undefined;
    const form = isNone ? "zero" : grammarOf(dictionary.language).plurals.select(count);
    return (
      dictionary.wordsFor(`${key}.${form}`) ?? dictionary.wordsFor(`${key}.other`) ?? dictionary.wordsFor(key) ?? key
    );
  }
}

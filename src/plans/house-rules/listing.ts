// The House rules window's list, as data.
import type { BuiltIn } from "../../displays/house-rules.ts";
import { nameOf } from "../../engine/muster.ts";
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { KEYS, type Trait } from "../../engine/traits/vocabulary.ts";
import type { Narrator } from "../../text/narrator.ts";
import { type Book, builtInOf, folded, freeName, kindsOf, traitsIn } from "./book.ts";
import { sentencesOf } from "./form.ts";
import { idsNamedBy, idsUsed } from "./uses.ts";

/** The GM's own traits and the built-in ones, each by name, that have every word of `search` somewhere. */
export function listing(book: Book, search: string, narrator: Narrator) {
  const words = folded(search).split(" ");
  const rowOf = (kind: string, trait: Trait, name: string, ownRule?: Phrase) => ({
    kind,
    id: trait.id,
    name,
    kindName: kindsOf(book).length > 1 ? narrator.say(KEYS.kind(book.houseRules.vocabulary, kind)) : "",
    text: trait.text ?? "",
    sentences: ownRule ? narrator.say(ownRule) : sentencesOf({ book, kind, narrator }, trait).join(" "),
    fixed: ownRule !== undefined,
  });
  const found = (rowsOf: (kind: string) => ReturnType<typeof rowOf>[]) =>
    kindsOf(book)
      .flatMap((kind) => rowsOf(kind).sort((one, other) => one.name.localeCompare(other.name)))
      .filter(({ name, kindName, text, sentences }) => {
        const said = folded([name, kindName, text, sentences].join(" "));
        return words.every((word) => said.includes(word));
      });
  return {
    own: found((kind) => traitsIn(book.own, kind).map((trait) => rowOf(kind, trait, nameOf(trait)))),
    builtIn: found((kind) =>
      builtInOf(book, kind).map((one) => rowOf(kind, one, narrator.say(one.label), one.ownRule)),
    ),
  };
}

/** What a new trait starts as when another is copied. Nothing, for one that is gone or keeps code of its own. */
export function copyOf(book: Book, kind: string, id: string, narrator: Narrator): Partial<Trait> | undefined {
  const original: (Trait & Partial<BuiltIn>) | undefined = [...traitsIn(book.own, kind), ...builtInOf(book, kind)].find(
    (trait) => trait.id === id,
  );
  if (!original || original.ownRule) return undefined;
  const { label, ...trait } = original;
  const name = narrator.say("houseRules.copyName", { name: label ?? nameOf(trait) });
  return { ...trait, id: undefined, name: freeName(book, kind, name, narrator) };
}

const MOST_NAMES = 12;

/** The question before a trait is deleted. `holders` are the world's actors, each with its values. */
export function deletionWarning(
  book: Book,
  kind: string,
  trait: Trait,
  holders: readonly { name: string; values: unknown }[],
): Phrase[] {
  const knowing = holders
    .filter(({ values }) => idsUsed(book, kind, values).includes(trait.id))
    .map(({ name }) => name);
  const naming = Object.values(book.own)
    .flat()
    .filter((other) => other.id !== trait.id && idsNamedBy(book, kind, other).includes(trait.id))
    .map(nameOf);
  const more = knowing.length - MOST_NAMES;
  const names = [...knowing.slice(0, MOST_NAMES), ...(more > 0 ? [phrase("houseRules.more", { count: more })] : [])];
  return [
    phrase("houseRules.delete.question", { name: nameOf(trait) }),
    ...(knowing.length > 0 ? [phrase("houseRules.delete.known", { names, count: knowing.length })] : []),
    ...(naming.length > 0 ? [phrase("houseRules.delete.named", { names: naming })] : []),
    phrase("houseRules.delete.copies"),
  ];
}

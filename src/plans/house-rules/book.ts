// The GM's own traits of one rule set: reading them, naming them, and changing them.
import * as v from "valibot";
import type { Display } from "../../displays/display.ts";
import type { BuiltIn, HouseRules } from "../../displays/house-rules.ts";
import { idFrom, nameOf } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields, Ruleset } from "../../engine/ruleset.ts";
import { type Path, read } from "../../engine/schema.ts";
import { checkConditions } from "../../engine/traits/conditions.ts";
import type { Telling } from "../../engine/traits/sentences.ts";
import type { Trait } from "../../engine/traits/vocabulary.ts";
import { readPart } from "../../files/record.ts";
import type { Narrator } from "../../text/narrator.ts";

/** Traits by kind. */
export type Lists = Readonly<Record<string, readonly Trait[]>>;

export interface Book {
  rules: Ruleset;
  houseRules: HouseRules;
  own: Lists;
}

export const kindsOf = ({ houseRules }: Pick<Book, "houseRules">): string[] =>
  houseRules.vocabulary.kinds.map(({ name }) => name);

export const byKind = (book: Pick<Book, "houseRules">, listOf: (kind: string) => readonly Trait[]): Lists =>
  Object.fromEntries(kindsOf(book).map((kind) => [kind, listOf(kind)]));

const isTrait = (value: unknown): value is Trait => v.is(v.object({ id: v.string() }), value);

/** The traits of a kind among a battle's options, or in a book. */
export const traitsIn = (options: Fields, kind: string): Trait[] => [options[kind]].flat().filter(isTrait);

/** `json` is the world's setting. */
export function bookFrom({ rules, houseRules }: Display, json: string): Book {
  const options = readPart(rules.schemas.options, json, houseRules.setting);
  return { rules, houseRules, own: byKind({ houseRules }, (kind) => traitsIn(options, kind)) };
}

/** Traits as the rules store them. Throws a FieldFault, whose path begins with `at`, for one that they would refuse. */
export function readTraits(book: Book, written: Fields, at: Path = []): Lists {
  const lists = Object.fromEntries(kindsOf(book).map((kind) => [kind, written[kind]]));
  const options = read(book.rules.schemas.options, lists, at);
  return byKind(book, (kind) => {
    const traits = traitsIn(options, kind);
    traits.forEach((trait, index) => checkConditions(book.houseRules.vocabulary, trait, [...at, kind, index]));
    return traits;
  });
}

/** Those that the GM has not replaced by one with the same id. */
export const builtInOf = ({ houseRules, own }: Book, list: string): BuiltIn[] =>
  houseRules.builtIn(list).filter(({ id }) => !own[list]?.some((trait) => trait.id === id));

/** All that a list holds, the GM's own first. */
export const namedIn = (book: Book, list: string, narrator: Narrator): { id: string; name: string }[] => [
  ...traitsIn(book.own, list).map((trait) => ({ id: trait.id, name: nameOf(trait) })),
  ...builtInOf(book, list).map(({ id, label }) => ({ id, name: narrator.say(label) })),
];

export const tellingOf = (book: Book): Telling => ({
  nameOf(list, id) {
    const own = book.own[list]?.find((trait) => trait.id === id);
    const builtIn = own ? undefined : book.houseRules.builtIn(list).find((one) => one.id === id);
    return builtIn?.label ?? phrase("verbatim", { text: own?.name || id });
  },
});

/** Names that differ only in case or spacing are one name, as they are in a roster. */
export const folded = (name: string): string => name.normalize("NFKC").trim().replaceAll(/\s+/g, " ").toLowerCase();

/** `name`, or failing that `name` with the first number that makes it new. */
export function freeName(book: Book, kind: string, name: string, narrator: Narrator): string {
  const taken = new Set(namedIn(book, kind, narrator).map((one) => folded(one.name)));
  let free = name;
  for (let number = 2; taken.has(folded(free)); number++) free = narrator.say("houseRules.numbered", { name, number });
  return free;
}

export const idsIn = ({ houseRules, own }: Book, kind: string): string[] =>
  [...houseRules.builtIn(kind), ...traitsIn(own, kind)].map(({ id }) => id);

/**
 * A trait as it will be stored. Without an id it is new, and gets none of the `reserved` ones. It keeps its id when it
 * is renamed, so that the units which know it still do. Throws a Fault for one that cannot be kept.
 */
export function finished(
  book: Book,
  kind: string,
  written: Partial<Trait>,
  narrator: Narrator,
  reserved: readonly string[] = [],
): Trait {
  const name = written.name?.trim() ?? "";
  if (name === "") throw new Fault(phrase("houseRules.noName"));
  const namesakes = namedIn(book, kind, narrator).filter((one) => folded(one.name) === folded(name));
  // One that has a name already may keep it, though the rules have since gained a trait of that name.
  if (namesakes[0] && !namesakes.some(({ id }) => id === written.id))
    throw new Fault(phrase("houseRules.nameTaken", { name: namesakes[0].name }));
  const id = written.id ?? idFrom(name, [...idsIn(book, kind), ...reserved], kind);
  const trait = { ...written, id, name };
  return readTraits(book, { [kind]: [trait] })[kind]?.[0] ?? trait;
}

/** In the place of the one that has its id, or else last. */
export function withTrait(book: Book, kind: string, trait: Trait): Book {
  const traits = new Map([...traitsIn(book.own, kind), trait].map((one) => [one.id, one]));
  return { ...book, own: { ...book.own, [kind]: [...traits.values()] } };
}

export const withoutTrait = (book: Book, kind: string, id: string): Book => ({
  ...book,
  own: { ...book.own, [kind]: traitsIn(book.own, kind).filter((trait) => trait.id !== id) },
});

// House rules as a file. It is a battle file without a battle, so a battle's file can be imported as well.
import * as v from "valibot";
import type { Display } from "../../displays/display.ts";
import { displayFor } from "../../displays/index.ts";
import { idFrom, nameOf } from "../../engine/muster.ts";
import { Fault, type Phrase, phrase } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { checkIdIsNew, FieldFault, isRecord, read } from "../../engine/schema.ts";
import { readCondition, writeCondition } from "../../engine/traits/conditions.ts";
import type { Trait } from "../../engine/traits/vocabulary.ts";
import { unknownFields } from "../../files/unknown-fields.ts";
import type { Narrator } from "../../text/narrator.ts";
import {
  type Book,
  bookFrom,
  folded,
  freeName,
  idsIn,
  kindsOf,
  type Lists,
  readTraits,
  traitsIn,
  withTrait,
} from "./book.ts";
import { sketchOf } from "./sketch.ts";

const FORMAT = 1;
const MOST_TRAITS = 500;

const Envelope = v.object({
  format: v.literal(FORMAT),
  ruleset: v.string(),
  options: v.optional(v.custom<Fields>(isRecord), {}),
});

export const traitFileText = ({ rules, own }: Book): string =>
  `${JSON.stringify({ format: FORMAT, ruleset: rules.id, options: own }, undefined, 2)}\n`;

interface TraitFile {
  display: Display;
  traits: Lists;
  warnings: Phrase[];
}

/** Throws a Fault that names what is wrong with the file. */
export function readTraitFile(json: unknown): TraitFile {
  const { ruleset, options } = read(Envelope, json);
  const display = displayFor(ruleset);
  const book = bookFrom(display, "{}");
  for (const kind of kindsOf(book)) {
    if ([options[kind]].flat().length > MOST_TRAITS)
      throw new FieldFault(["options", kind], phrase("limit.list", { most: MOST_TRAITS }));
  }
  const traits = readTraits(book, options, ["options"]);
  for (const [kind, list] of Object.entries(traits))
    list.forEach(({ id }, index) => checkIdIsNew(list.slice(0, index), id, ["options", kind, index]));
  if (Object.values(traits).flat().length === 0) throw new Fault(phrase("houseRules.import.empty"));
  return { display, traits, warnings: unknownFields({ options }, display.rules, []) };
}

/** What becomes of an imported trait whose id or name one of the GM's own has, with other contents. */
export const CLASH_ANSWERS = ["both", "theirs", "mine"] as const;
type ClashAnswer = (typeof CLASH_ANSWERS)[number];

function rivalOf({ own }: Book, kind: string, trait: Trait): Trait | undefined {
  const traits = traitsIn(own, kind);
  return (
    traits.find((one) => folded(nameOf(one)) === folded(nameOf(trait))) ?? traits.find(({ id }) => id === trait.id)
  );
}

const areAlike = (book: Book, kind: string, one: Trait, other: Trait) =>
  JSON.stringify(sketchOf(book, kind, one)) === JSON.stringify(sketchOf(book, kind, other));

/** The names of the GM's own traits that the file has in another form. */
export const clashesWith = (book: Book, traits: Lists): string[] =>
  kindsOf(book).flatMap((kind) =>
    traitsIn(traits, kind).flatMap((trait) => {
      const rival = rivalOf(book, kind, trait);
      return rival && !areAlike(book, kind, rival, trait) ? [nameOf(rival)] : [];
    }),
  );

/** A trait whose conditions follow the traits that have had to take other ids. `moved` is keyed by kind and old id. */
function following({ houseRules }: Book, trait: Trait, moved: ReadonlyMap<string, string>): Trait {
  const follow = (text: string) => {
    const condition = readCondition(houseRules.vocabulary, text);
    const id = condition && moved.get(`${condition.word.ids}:${condition.id}`);
    return condition && id ? writeCondition({ ...condition, id }) : text;
  };
  const { needs, effects } = trait;
  return {
    ...trait,
    ...(needs && { needs: needs.map(follow) }),
    ...(effects && { effects: effects.map((one) => (one.when ? { ...one, when: one.when.map(follow) } : one)) }),
  };
}

/** The book with a file's traits, how many it took, and the new names of those whose own were taken. */
export function withImported(before: Book, traits: Lists, answer: ClashAnswer, narrator: Narrator) {
  let book = before;
  const moved = new Map<string, string>();
  const taken: { kind: string; trait: Trait }[] = [];
  const renamed: string[] = [];
  for (const kind of kindsOf(book)) {
    const incoming = traitsIn(traits, kind);
    for (const written of incoming) {
      const rival = rivalOf(before, kind, written);
      const stays = rival && (answer === "mine" || areAlike(book, kind, rival, written));
      const replaces =
        rival && answer === "theirs" && !taken.some((one) => one.kind === kind && one.trait.id === rival.id);
      const ids = idsIn(book, kind);
      const fresh = ids.includes(written.id)
        ? idFrom(written.id, [...ids, ...incoming.map(({ id }) => id)], kind)
        : written.id;
      const id = stays || replaces ? rival.id : fresh;
      moved.set(`${kind}:${written.id}`, id);
      if (stays) continue;
      const keepsName = replaces && folded(nameOf(rival)) === folded(nameOf(written));
      const name = keepsName ? nameOf(written) : freeName(book, kind, nameOf(written), narrator);
      if (name !== nameOf(written)) renamed.push(name);
      const trait = { ...written, id, name };
      taken.push({ kind, trait });
      book = withTrait(book, kind, trait);
    }
  }
  for (const { kind, trait } of taken) book = withTrait(book, kind, following(book, trait, moved));
  return { book, count: taken.length, renamed };
}

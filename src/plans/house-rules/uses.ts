// Which traits a draft, a reinforcement or an actor uses, and what a battle must therefore copy from the world.
import type { Display } from "../../displays/display.ts";
import type { Fields, Muster, Plan } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import type { BattleState } from "../../engine/state.ts";
import { readCondition } from "../../engine/traits/conditions.ts";
import type { Trait } from "../../engine/traits/vocabulary.ts";
import { unknownChoices } from "../draft/tidying.ts";
import { type Book, byKind, idsIn, kindsOf, type Lists, traitsIn } from "./book.ts";

/** Every object within a value, so that a piece is found in an army, in an event and in a deed alike. */
function recordsIn(value: unknown): Fields[] {
  if (Array.isArray(value)) return value.flatMap(recordsIn);
  return isRecord(value) ? [value, ...Object.values(value).flatMap(recordsIn)] : [];
}

/** A piece holds traits as a list of ids, or as ranks by id. */
const heldIn = (held: unknown): string[] =>
  isRecord(held) ? Object.keys(held) : Array.isArray(held) ? held.filter((id) => typeof id === "string") : [];

/** The ids of a kind that the pieces in `value` hold, or that its grants give. */
export function idsUsed({ houseRules }: Pick<Book, "houseRules">, kind: string, value: unknown): string[] {
  return recordsIn(value).flatMap((record) => [
    ...heldIn(record[kind]),
    ...(kind === houseRules.granted && typeof record.trait === "string" ? [record.trait] : []),
  ]);
}

/** The traits that grants write out in full. A battle learns each when it is given. */
const idsMadeUp = ({ houseRules }: Book, kind: string, value: unknown): string[] =>
  kind === houseRules.granted
    ? recordsIn(value).flatMap((record) => traitsIn(record, "trait").map(({ id }) => id))
    : [];

/** The ids of a kind that a trait's conditions name. */
export function idsNamedBy({ houseRules }: Book, kind: string, { needs = [], effects = [] }: Trait): string[] {
  return [...needs, ...effects.flatMap(({ when = [] }) => when)].flatMap((text) => {
    const condition = readCondition(houseRules.vocabulary, text);
    return condition?.word.ids === kind ? [condition.id] : [];
  });
}

/** The book's traits that `value` uses, and those that their conditions name, which a sentence needs the names of. */
function usedFrom(book: Book, value: unknown): Lists {
  const among = (kind: string, ids: string[]) => traitsIn(book.own, kind).filter(({ id }) => ids.includes(id));
  const held = kindsOf(book).flatMap((kind) => among(kind, idsUsed(book, kind, value)));
  return byKind(book, (kind) => {
    const madeUp = idsMadeUp(book, kind, value);
    const ids = [...idsUsed(book, kind, value), ...held.flatMap((trait) => idsNamedBy(book, kind, trait))];
    return among(kind, ids).filter(({ id }) => !madeUp.includes(id));
  });
}

/** A battle's options with all that they could take from the world. Until they are `settled`, the world's copy is the newer. */
export function withWorlds(book: Book, options: Fields, settled: boolean): Fields {
  const merged = byKind(book, (kind) => {
    const [own, worlds] = [traitsIn(options, kind), traitsIn(book.own, kind)];
    return [...new Map([...own, ...worlds, ...(settled ? own : [])].map((trait) => [trait.id, trait])).values()];
  });
  return { ...options, ...merged };
}

/** Brings a draft's copies in line with the world's traits and with what its armies and its scenario use. */
function keepUsed(book: Book, plan: Plan): void {
  const { options, ...rest } = plan;
  const open = withWorlds(book, options, false);
  const used = usedFrom({ ...book, own: byKind(book, (kind) => traitsIn(open, kind)) }, rest);
  for (const kind of kindsOf(book)) {
    const isIn = (lists: Lists, id: string) => lists[kind]?.some((trait) => trait.id === id);
    // One that came with a file stays, used or not, since the world could not supply it again.
    const kept = traitsIn(open, kind).filter(({ id }) => isIn(used, id) || !isIn(book.own, id));
    if (kept.length > 0 || options[kind]) options[kind] = kept;
  }
}

/** A trait that a piece knew, and that exists no longer. */
export interface Loss {
  piece: string;
  id: string;
}

/** Takes from the pieces in `value` the traits that neither the rules, the world nor the battle's `options` have. */
export function dropUnknown(display: Display, book: Book, options: Fields, value: unknown): Loss[] {
  const records = recordsIn(value);
  const losses: Loss[] = [];
  for (const kind of kindsOf(book)) {
    const known = [
      ...idsIn(book, kind),
      ...traitsIn(options, kind).map(({ id }) => id),
      ...idsMadeUp(book, kind, value),
    ];
    for (const piece of records) {
      const held = piece[kind];
      const lost = heldIn(held).filter((id) => !known.includes(id));
      if (lost.length === 0) continue;
      piece[kind] = isRecord(held)
        ? Object.fromEntries(Object.entries(held).filter(([id]) => known.includes(id)))
        : heldIn(held).filter((id) => known.includes(id));
      losses.push(...lost.map((id) => ({ piece: String(piece.name ?? piece.id), id })));
    }
  }
  if (losses.length > 0) for (const record of records.filter(isMuster)) dropChoices(display, record, losses);
  return losses;
}

const isMuster = (record: Fields): record is Fields & Muster =>
  Array.isArray(record.units) && Array.isArray(record.characters);

/** A unit or an army may have chosen the trait that was lost, as its tactic or its boon. */
function dropChoices(display: Display, muster: Fields & Muster, losses: readonly Loss[]): void {
  for (const holder of [muster, ...muster.units]) {
    for (const field of unknownChoices(display, holder, muster))
      if (losses.some(({ id }) => id === holder[field])) holder[field] = undefined;
  }
}

/** Makes a draft fit the house rules as they are now. Gives what its pieces had to go without. */
export function bringUpToDate(display: Display, book: Book, plan: Plan): Loss[] {
  keepUsed(book, plan);
  return dropUnknown(display, book, plan.options, [plan.setup, plan.scenario]);
}

export function isOutdated(book: Book, plan: Plan): boolean {
  const fresh = { ...plan, options: { ...plan.options } };
  keepUsed(book, fresh);
  return JSON.stringify(fresh.options) !== JSON.stringify(plan.options);
}

/** The fields of a `reinforce` order by which a battle learns the world's traits that only the newcomers use. */
export function lessonsFor(book: Book, { options, ...battle }: BattleState, newcomers: Muster): Lists {
  const lessons = Object.entries(usedFrom(book, newcomers)).map(([kind, traits]) => {
    const settled = [...traitsIn(options, kind).map(({ id }) => id), ...idsUsed(book, kind, battle)];
    return [kind, traits.filter(({ id }) => !settled.includes(id))] as const;
  });
  return Object.fromEntries(lessons.filter(([, traits]) => traits.length > 0));
}

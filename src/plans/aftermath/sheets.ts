// Actors, as far as the aftermath and the camp read them.
import type { Reading } from "../../displays/readers.ts";
import type { Ref } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";
import type { Write } from "../../files/receipts.ts";

export type Place = NonNullable<Reading["place"]>;

export interface Sheet {
  uuid: string;
  name?: string;
  /** Its name and values when the draft read it, where those were kept. */
  drafted?: Fields | undefined;
  /** What is stored of the actor, without what its game system works out. */
  source: unknown;
  /** The fields of its unit or character, as a draft would take them from it. */
  values: Fields;
  /** The leader that a unit's sheet holds, where it holds one. */
  leader?: Fields;
  /** A lasting number, if the actor has a place for it. */
  number(field: string): { value?: number; place: Place } | undefined;
}

/** The sheet of a battle's unit or character, if they have one. */
export type Sheets = (piece: Ref) => Sheet | undefined;

export const FULL_STRENGTH = "system.fullStrength";
export const HONOURS = "system.honours";

export function listAt(source: unknown, path: string): unknown[] {
  const list = valueAt(source, path);
  return Array.isArray(list) ? list : [];
}

export const isEntryOf = (entry: unknown, battle: string): boolean => isRecord(entry) && entry.battle === battle;

/** What an actor holds where a write goes. */
export function heldAt(source: unknown, { path, entryOf }: Pick<Write, "path" | "entryOf">): unknown {
  return (entryOf ? listAt(source, path).find((entry) => isEntryOf(entry, entryOf)) : valueAt(source, path)) ?? null;
}

/** Foundry may store an object's keys in another order than it was given them. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, inner: unknown) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );

export const isSame = (one: unknown, other: unknown): boolean => canonical(one) === canonical(other);

export const changesSomething = ({ before, after }: Write): boolean => !isSame(before, after);

/** A short text (FNV-1a) that stands for what a window showed, so that a request can say which plan the GM agreed to. */
export function fingerprint(shown: unknown): string {
  let hash = 0x811c9dc5;
  for (const letter of canonical(shown)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

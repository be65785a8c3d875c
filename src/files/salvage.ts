// Finds how far a log with a damaged entry can still be read.
import { reasonAgainst } from "../engine/phrase.ts";
import { type Entry, EntrySchema, START } from "../engine/log.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
import { foldChecked } from "../engine/step.ts";
import { type BattleRecord, readPart } from "./record.ts";

/** Throws a Fault if the entry is missing or damaged. */
export function readEntry({ entries }: BattleRecord, key: string): Entry {
  const entry = readPart(EntrySchema, Object.hasOwn(entries, key) ? entries[key] : undefined, `entries.${key}`);
  return { ...entry, key };
}

/** The entries from the start towards the head, as far as each can be read and still leaves a battle. */
export function salvage(ruleset: Ruleset, start: BattleState, record: BattleRecord): Entry[] {
  const keys = Object.keys(record.entries);
  const readable = new Map<string, Entry>();
  for (const key of keys) reasonAgainst(() => readable.set(key, readEntry(record, key)));

  /** A damaged entry may still name its parent. If not, that is most likely the one stored before it. */
  function parentOf(key: string, child: string | undefined): string {
    const named = /"parent":"(\w+)"/.exec(String(record.entries[key]))?.[1];
    const place = [key, child].map((one) => keys.indexOf(one ?? "")).find((index) => index >= 0) ?? keys.length;
    return named === START || (named && readable.has(named)) ? named : (keys[place - 1] ?? START);
  }

  let line: Entry[] = [];
  const visited = new Set<string>();
  for (let key = record.head, child: string | undefined; key !== START;) {
    if (visited.has(key)) return [];
    visited.add(key);
    const entry = readable.get(key);
    // All that came after a gap goes with it.
    if (entry) line.push(entry);
    else line = [];
    [key, child] = [entry?.parent ?? parentOf(key, child), key];
  }

  line.reverse();
  let state = start;
  const firstBad = line.findIndex((entry) => {
    const after = foldChecked(ruleset.schemas.state, state, entry);
    state = after ?? state;
    return !after;
  });
  return firstBad < 0 ? line : line.slice(0, firstBad);
}

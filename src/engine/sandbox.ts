import { isRecord } from "./schema.ts";
import type { BattleState } from "./state.ts";

/** A JavaScript engine keeps one copy of each property name, and can then compare two by their addresses. */
const interned = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

function parse(json: string): BattleState {
  // oxlint-disable-next-line typescript/no-unsafe-return -- The text was written from a state a moment ago.
  return JSON.parse(json, (_key, value: unknown) => (typeof value === "string" ? interned(value) : value));
}

/** An empty list is stored as one of integers until it has held something else. Code that meets one kind runs faster. */
function widened(list: unknown[]): unknown[] {
  list.push(null);
  list.pop();
  return list;
}

/** What one object of the state held at the start. An object among its values is kept as itself, and has a memo of its own. */
interface Memo {
  record: Record<string, unknown>;
  keys: string[];
  values: unknown[];
}

function refill({ record, keys, values }: Memo): void {
  for (const key in record) if (!keys.includes(key)) delete record[key];
  keys.forEach((key, place) => {
    if (record[key] !== values[place] || !(key in record)) record[key] = values[place];
  });
}

/** Reading an object's fields in its own order is many times quicker than reading them by a list of names. */
function restoreRecord(memo: Memo): void {
  const { record, keys, values } = memo;
  let place = 0;
  for (const key in record) {
    if (key !== keys[place]) return refill(memo);
    if (record[key] !== values[place]) record[key] = values[place];
    place += 1;
  }
  if (place < keys.length) refill(memo);
}

function restoreList(list: unknown[], items: readonly unknown[]): void {
  while (list.length > items.length) list.pop();
  for (let place = 0; place < items.length; place++) if (list[place] !== items[place]) list[place] = items[place];
}

/**
 * A copy of a state to play on in place, over and over. It is wound back rather than copied afresh, because each fresh
 * copy may have objects of new shapes, for which the rules are then compiled again. Its ids are interned, because
 * looking pieces up is much of what a rule does.
 */
export class Sandbox {
  readonly #state: BattleState;
  readonly #records: Memo[] = [];
  readonly #lists: { list: unknown[]; items: unknown[] }[] = [];

  constructor(state: BattleState) {
    this.#state = parse(JSON.stringify(state));
    this.#remember(this.#state);
  }

  /** The state as it was given. This is the same object each time, so the last caller must have finished with it. */
  reset(): BattleState {
    for (const memo of this.#records) restoreRecord(memo);
    for (const { list, items } of this.#lists) restoreList(list, items);
    return this.#state;
  }

  #remember(part: unknown): void {
    if (typeof part !== "object" || part === null) return;
    const values: unknown[] = Object.values(part);
    if (Array.isArray(part)) this.#lists.push({ list: widened(part), items: widened(values) });
    else if (isRecord(part)) this.#records.push({ record: part, keys: Object.keys(part), values });
    for (const value of values) this.#remember(value);
  }
}

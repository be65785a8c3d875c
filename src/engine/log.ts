import * as v from "valibot";
import type { BattleState } from "./state.ts";
import { fold, type Step, StepSchema, withChanges } from "./step.ts";

/** The key that stands for the starting state, before any order. */
export const START = "start";

export const EntrySchema = v.object({
  ...StepSchema.entries,
  key: v.string(),
  parent: v.string(),
  /** The id of the request that made it. The entries of one request are a batch: one write, one card, one undo. */
  batch: v.string(),
  /** Set where the GM rolled privately, so that the log does not show what the card kept from players. */
  privateDice: v.optional(v.boolean()),
});

/** A step in the log. Entries name their parents and are never overwritten, so two writers cannot corrupt a log. */
export type Entry = v.InferOutput<typeof EntrySchema>;

/** `head` is where the battle stands, and `tip` is as far as redo reaches. Undo and redo move only `head`. */
interface Position {
  head: string;
  tip: string;
}

export function chain(parent: string, steps: readonly { step: Step; batch: string }[], newKey: () => string): Entry[] {
  return steps.map(({ step, batch }) => {
    const entry = { ...step, key: newKey(), parent, batch };
    parent = entry.key;
    return entry;
  });
}

const RECENT_STATES = 20;

/** One line of play through a battle's entries, and the state that it leads to. */
export class Log {
  /** The entries from the start to the tip. */
  readonly line: readonly Entry[];
  /** The entries from the start to the head. */
  readonly played: readonly Entry[];
  readonly state: BattleState;
  readonly #playedCount = new Map([[START, 0]]);
  /** The state after an entry. One state shares with the next all that did not change, so they cost little. */
  readonly #states: WeakMap<Entry, BattleState>;

  /** `previous` is an earlier log of the same battle, whose states are carried forward. */
  constructor(
    readonly start: BattleState,
    entryAt: (key: string) => Entry,
    position: Position,
    previous?: Log,
  ) {
    const line = new Set<Entry>();
    for (let key = position.tip; key !== START;) {
      const entry = entryAt(key);
      if (line.has(entry)) throw new Error(`Battleline: entry ${key} is its own ancestor.`);
      line.add(entry);
      key = entry.parent;
    }
    this.line = [...line].reverse();
    this.line.forEach(({ key }, index) => this.#playedCount.set(key, index + 1));
    this.played = this.upTo(position.head);
    this.#states = previous ? previous.#states : new WeakMap<Entry, BattleState>();
    this.state = this.#stateAfter(this.played);
  }

  /** Folds on from the last state that is known. The most recent ones are kept, so that an undo finds its own. */
  #stateAfter(entries: readonly Entry[]): BattleState {
    const lastKnown = entries.findLast((entry) => this.#states.has(entry));
    const unknown = entries.slice(lastKnown ? this.#playedCount.get(lastKnown.key) : 0);
    const older = unknown.slice(0, -RECENT_STATES);
    let state = (lastKnown && this.#states.get(lastKnown)) ?? this.start;
    if (older.length > 0) state = fold(state, older);
    for (const entry of unknown.slice(older.length))
      this.#states.set(entry, (state = withChanges(state, entry.changes)));
    return state;
  }

  get head(): string {
    return this.played.at(-1)?.key ?? START;
  }

  /** Whether undo or redo can reach this key. */
  reaches(key: string): boolean {
    return this.#playedCount.has(key);
  }

  hasPlayed(key: string): boolean {
    return (this.#playedCount.get(key) ?? Infinity) <= this.played.length;
  }

  /** Whether a played entry is the one that began the present round, or a later one. */
  isInPresentRound(key: string): boolean {
    return this.since(key).every((entry) => entry.round === this.state.round);
  }

  /** The entries of this line as far as one of them. */
  upTo(key: string): Entry[] {
    return this.line.slice(0, this.#playedCount.get(key));
  }

  /** The entries that have been played after one of them. */
  since(key: string): Entry[] {
    return this.played.slice(this.#playedCount.get(key));
  }

  /** The state just after an entry of this line. */
  stateAt(key: string): BattleState {
    return this.#stateAfter(this.upTo(key));
  }

  /** Where the head goes to undo the last batch. */
  get undoKey(): string | undefined {
    const last = this.played.at(-1);
    return last && (this.played.findLast((entry) => entry.batch !== last.batch)?.key ?? START);
  }

  /** Where the head goes to redo the next batch. */
  get redoKey(): string | undefined {
    const undone = this.line.slice(this.played.length);
    return undone.find((entry, index) => undone[index + 1]?.batch !== entry.batch)?.key;
  }

  /** The entry that began the present round. */
  get roundKey(): string {
    return this.played.findLast((entry) => entry.round < this.state.round)?.key ?? START;
  }
}

// The parts from which the sentence for an order is made.
import { type Phrase, phrase, type Value } from "../../engine/phrase.ts";
import type { Note } from "../../engine/report.ts";
import type { Order } from "../../engine/ruleset.ts";
import type { BattleState } from "../../engine/state.ts";
import type { SeenLine } from "../../engine/view.ts";

/**
 * What somebody did, or without `who` a sentence of its own. A name may be singular or plural, as "The Dragon" and
 * "Ghouls" are, so `did` is in the past tense and has no "was", "its" or "their".
 */
export interface Clause {
  who?: Value;
  did: Phrase;
  /** Set on news that the rest follows from, such as a deed's outcome. It is told first. */
  isCause?: boolean;
}

export type SeenChange = Extract<SeenLine, { kind: "change" }>;

/** An order as one viewer may know it. A sentence is made from nothing else, so it cannot tell a secret. */
export interface Account {
  headline: Phrase;
  report: readonly SeenLine[];
}

/** By the key of a headline, a note or a stat, the clauses that tell of it. */
type Tellers<Told> = Record<string, (told: Told, account: Account) => Clause[]>;

/** A unit's hit points, section by section. */
export interface Sections {
  of: Value;
  hitPoints: number[];
  size: number;
}

/** How a rule set's orders read on a card. */
export interface Telling<State = BattleState> {
  headlines: Tellers<Phrase>;
  notes: Tellers<Phrase>;
  changes: Tellers<SeenChange>;
  /** Orders that follow one another under the same heading share a card. */
  topicOf?(before: State, order: Order): Phrase | undefined;
  /** Set on a note that is drawn and not written. */
  sectionsIn?(note: Note, state: State): Sections | undefined;
}

/** A teller whose subject is one of the phrase's own slots, and whose words may use all the others. */
export const by =
  (slot: string, key: string) =>
  ({ values }: Phrase): Clause[] => [{ who: values?.[slot], did: phrase(key, values) }];

/** A teller of a whole sentence. */
export const whole =
  (key: string) =>
  ({ values }: Phrase): Clause[] => [{ did: phrase(key, values) }];

export const asWritten = (did: Phrase): Clause[] => [{ did }];

export const cause =
  (teller: (told: Phrase) => Clause[]) =>
  (told: Phrase): Clause[] =>
    teller(told).map((clause) => ({ ...clause, isCause: true }));

/** For a headline whose report tells it all. */
export const silent = (): Clause[] => [];

/** A teller of a number that has gone down or up. */
export const shifted =
  (down: string | undefined, up: string | undefined) =>
  ({ of, amount }: SeenChange): Clause[] => {
    const key = amount && (amount < 0 ? down : up);
    return amount && key ? [{ who: of, did: phrase(key, { count: Math.abs(amount) }) }] : [];
  };

export const notesIn = ({ report }: Account, ...keys: string[]): Phrase[] =>
  report.flatMap((line) => (line.kind === "note" && keys.includes(line.text.key) ? [line.text] : []));

export const hasNote = (account: Account, ...keys: string[]): boolean => notesIn(account, ...keys).length > 0;

export const isSame = (one: Value | undefined, other: Value | undefined): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const MOST_IN_WORDS = 12;

export const inWords = (count: number): Value =>
  count >= 1 && count <= MOST_IN_WORDS ? phrase(`told.number.${count}`) : count;

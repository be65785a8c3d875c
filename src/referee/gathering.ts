// Which orders share a card, as those of a unit's turn or of a phase's checks do.
import { isSame } from "../displays/telling/clause.ts";
import { tellingOf } from "../displays/telling/index.ts";
import type { Entry } from "../engine/log.ts";
import type { Phrase } from "../engine/phrase.ts";
import { withChanges } from "../engine/step.ts";
import type { Battle } from "./battle.ts";
import { type BattleCard, entriesOn, MOST_ON_A_CARD } from "./card-flags.ts";

/** Gives the topic that some of these new entries have in common, if they have one. */
export function topicsAmong({ rules, log }: Battle, entries: readonly Entry[]) {
  const topics = new Map<Entry, Phrase | undefined>();
  const [first] = entries;
  if (first && entries.length <= MOST_ON_A_CARD) {
    let state = log.stateAt(first.parent);
    for (const entry of entries) {
      topics.set(entry, tellingOf(rules).topicOf?.(state, entry.order));
      state = withChanges(state, entry.changes);
    }
  }
  return (some: readonly Entry[]): Phrase | undefined => {
    const [topic, ...others] = some.map((entry) => topics.get(entry));
    return others.every((other) => isSame(other, topic)) ? topic : undefined;
  };
}

const readersOf = ({ audience }: BattleCard) =>
  JSON.stringify([audience?.whisper.toSorted() ?? [], audience?.blind ?? false]);

/**
 * Whether a new card, whose first entry follows `parent`, carries on where an earlier one stops. After an undo or an
 * amendment it does not, so what was taken back stays on a card of its own.
 */
export function carriesOn(earlier: BattleCard, card: BattleCard, parent: string | undefined): boolean {
  const [before, now] = [earlier.flags, card.flags];
  if (before.kind !== "orders" || now.kind !== "orders" || !now.topic) return false;
  const keys = entriesOn(before);
  return (
    before.battle === now.battle &&
    isSame(before.topic, now.topic) &&
    readersOf(earlier) === readersOf(card) &&
    keys.at(-1) === parent &&
    keys.length + now.entries.length <= MOST_ON_A_CARD
  );
}

// A chat card, ready for its template.
import type { CardFlags } from "../referee/cards.ts";
import type { Perspective } from "./perspective.ts";
import { invitationOf, promptOf } from "./prompt.ts";
import { stepContext } from "./report.ts";

/** A card with more orders than this is a summary. The log has the working of each. */
const MOST_IN_FULL = 4;

/** Of a whole battle fought at once, a card shows only the end. */
const MOST_SHOWN = 30;

export function cardContext(flags: CardFlags, seen: Perspective) {
  const { battle } = seen;
  if (flags.kind === "prompt") {
    const prompt = battle.id === seen.table.battleId && battle.queue[0]?.id === flags.job ? promptOf(seen) : undefined;
    return { prompt, note: prompt ? undefined : seen.say("card.answered") };
  }
  const entries = flags.entries
    .slice(-MOST_SHOWN)
    .filter((key) => battle.hasEntry(key))
    .map((key) => battle.entry(key));
  const invitation = battle.id === seen.table.battleId ? battle.display.invitation?.(battle.state) : undefined;
  const invites = entries.some(
    ({ key, round, order }) =>
      order.order === invitation?.after && round === battle.state.round && battle.log.hasPlayed(key),
  );
  return {
    heading: flags.kind === "round" ? seen.say("card.round", { round: flags.round, name: battle.name }) : undefined,
    earlier:
      flags.entries.length > MOST_SHOWN && seen.say("card.earlier", { count: flags.entries.length - MOST_SHOWN }),
    brief: flags.kind === "round" || entries.length > MOST_IN_FULL,
    steps: entries.map((entry) => ({ ...stepContext(seen, entry), undone: !battle.log.hasPlayed(entry.key) })),
    invitation: invites ? invitationOf(seen) : undefined,
  };
}

/** Changes whenever a card has to be drawn again. */
export function cardSignature(flags: CardFlags, seen: Perspective): string {
  const { battle, table } = seen;
  const standing =
    flags.kind === "prompt"
      ? cardContext(flags, seen)
      : flags.entries.slice(-MOST_SHOWN).map((key) => [battle.hasEntry(key), battle.log.hasPlayed(key)]);
  return JSON.stringify([standing, battle.id === table.battleId, seen.signature]);
}

// A chat card, ready for its template.
import type { Battle } from "../../referee/battle.ts";
import { type CardFlags, laterEntries, MOST_ON_A_CARD } from "../../referee/card-flags.ts";
import { leadsToChronicle } from "../chronicle/on-card.ts";
import { decisionsOnCard } from "../status/decisions.ts";
import type { Perspective } from "../perspective.ts";
import { invitationOf, promptOf } from "../status/prompt.ts";
import { stepContext } from "./report.ts";
import { whyUndone } from "../undone.ts";

/** On a card with more orders than this, the sums are folded away under each sentence. */
const MOST_IN_FULL = 3;

type OrderFlags = Exclude<CardFlags, { kind: "prompt" }>;

/** Dice So Nice hides a new card until its dice land, but not what joins one later. */
function keysOn(flags: OrderFlags, landed: Battle) {
  const later = laterEntries(flags).filter((keys) => keys.every((key) => landed.hasEntry(key)));
  const all = [...flags.entries, ...later.flat()];
  const newest = later.at(-1);
  return {
    count: all.length,
    keys: all.slice(-MOST_ON_A_CARD),
    /** The order that has come last, if it came by itself. */
    fresh: newest?.length === 1 ? newest[0] : undefined,
  };
}

function headingOf(flags: OrderFlags, seen: Perspective): string | undefined {
  if (flags.kind === "round") return seen.say("card.round", { round: flags.round, name: seen.battle.name });
  return flags.topic && seen.recall(flags.entries[0]).reader.say(flags.topic);
}

/** `landed` is the battle as far as its dice have landed. */
export function cardContext(flags: CardFlags, seen: Perspective, landed = seen.battle) {
  const { battle } = seen;
  if (flags.kind === "prompt") {
    const prompt = battle.id === seen.table.battleId && battle.queue[0]?.id === flags.job ? promptOf(seen) : undefined;
    return { prompt, note: prompt ? undefined : seen.say("card.answered") };
  }
  const { count, keys, fresh } = keysOn(flags, landed);
  const entries = keys.filter((key) => battle.hasEntry(key)).map((key) => battle.entry(key));
  const invitation = battle.id === seen.table.battleId ? battle.display.invitation?.(battle.state) : undefined;
  const invites = entries.some(
    ({ key, round, order }) =>
      order.order === invitation?.after && round === battle.state.round && battle.log.hasPlayed(key),
  );
  const isLong = flags.kind === "round" || entries.length > MOST_IN_FULL;
  const steps = entries.map((entry) => {
    const { key } = entry;
    const step = stepContext(seen, entry);
    // Whoever has just rolled wants to see the sums.
    const isJustRolled = key === fresh && step.lines.some(({ roll }) => roll);
    const isAside = entries.length > 1 && step.lines.length === 0;
    const undone = whyUndone(battle, entry);
    return { ...step, key, undone: undone && seen.say(undone), folded: isAside || (isLong && !isJustRolled) };
  });
  return {
    heading: flags.kind === "round" || entries.length > 1 ? headingOf(flags, seen) : undefined,
    earlier: count > keys.length && seen.say("card.earlier", { count: count - keys.length }),
    // One line says as much as ten that something happened out of sight.
    steps: steps.filter(
      ({ unseen, undone }, at) => !unseen || !steps[at - 1]?.unseen || steps[at - 1]?.undone !== undone,
    ),
    invitation: invites ? invitationOf(seen) : undefined,
    decisions: decisionsOnCard(seen, keys),
    chronicle: leadsToChronicle(seen, keys),
  };
}

/** Changes whenever a card has to be drawn again. */
export function cardSignature(flags: CardFlags, seen: Perspective, landed = seen.battle): string {
  const { battle, table } = seen;
  const standingOf = (keys: string[]) => [
    keys.map((key) => battle.hasEntry(key) && whyUndone(battle, battle.entry(key))),
    decisionsOnCard(seen, keys),
    leadsToChronicle(seen, keys),
  ];
  const standing = flags.kind === "prompt" ? cardContext(flags, seen) : standingOf(keysOn(flags, landed).keys);
  return JSON.stringify([standing, battle.id === table.battleId, seen.signature]);
}

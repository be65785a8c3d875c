// Which chat cards a battle has.
import * as v from "valibot";
import type { Job } from "../engine/queue.ts";
import type { BattleState } from "../engine/state.ts";
import type { Entry } from "../engine/log.ts";
import type { Battle } from "./battle.ts";
import { type BattleCard, BattleCardSchema, type CardFlags, entriesOn } from "./card-flags.ts";
import type { RequestContext } from "./context.ts";
import { Control } from "./control.ts";
import { carriesOn, topicsAmong } from "./gathering.ts";
import { gmsAt, type Table } from "./table.ts";
import { awaitedPlayers } from "./waiting.ts";

const StoredCards = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(BattleCardSchema)), []);

/** The cards of the latest write that had any. Those of a journal that was duplicated are the original's, and do not count. */
export const latestCards = ({ id, record }: Battle): BattleCard[] =>
  v.parse(StoredCards, record.cards).filter(({ flags }) => flags.battle === id);

/** A new entry, with the job that it came from. */
interface Resolved {
  entry: Entry;
  job: Job;
}

const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];
const keysOf = (entries: readonly Entry[]) => entries.map(({ key }) => key);

/** A card joins only the last message in chat, so that nothing new turns up above what people have read. */
function gathered<Card extends BattleCard>(
  last: BattleCard | undefined,
  cards: Card[],
  entries: readonly Entry[],
): Card[] {
  let open = last;
  return cards.map((card) => {
    const keys = entriesOn(card.flags);
    const parent = entries.find(({ key }) => key === keys[0])?.parent;
    if (open?.flags.kind !== "orders" || !carriesOn(open, card, parent)) return (open = card);
    const earlier = entriesOn(open.flags);
    open = { ...open, flags: { ...open.flags, entries: [...earlier, ...keys], later: {} } };
    return { ...card, joins: { id: open.id, place: earlier.length } };
  });
}

/** One card for each batch among new entries, or else one for each round that they end. `state` is what they lead to. */
export function planCards(
  { battle, table, services }: RequestContext,
  resolved: readonly Resolved[],
  state: BattleState,
): (BattleCard & { rolls: string[] })[] {
  const entries = resolved.map(({ entry }) => entry);
  const [first] = entries;
  if (!first) return [];
  // Players know nothing of a battle that is not on the table.
  const offTable =
    battle.id === table.battleId ? undefined : { whisper: gmsAt(table).map(({ id }) => id), blind: false };
  const cardOf = (flags: CardFlags, sources: readonly Resolved[], rolls: string[]) => ({
    id: services.newId(),
    flags,
    audience: offTable ?? sources.at(-1)?.job.audience,
    rolls,
  });

  if (table.settings.cardPerRound) {
    const played = [...battle.log.upTo(first.parent), ...entries];
    const ended = distinct(entries.map(({ round }) => round)).filter((round) => round < state.round || state.over);
    return ended.map((round) => {
      const keys = keysOf(played.filter((entry) => entry.round === round));
      return cardOf({ kind: "round", battle: battle.id, round, entries: keys }, resolved, []);
    });
  }
  const topicOf = topicsAmong(battle, entries);
  const cards = distinct(entries.map(({ batch }) => batch)).map((batch) => {
    const own = resolved.filter(({ entry }) => entry.batch === batch);
    const told = own.map(({ entry }) => entry);
    const topic = topicOf(told);
    return cardOf(
      { kind: "orders", battle: battle.id, entries: keysOf(told), ...(topic && { topic }) },
      own,
      own.flatMap(({ job }) => job.rolls),
    );
  });
  return gathered(services.lastCard(), cards, entries);
}

/**
 * The prompts that are to leave the chat log, and the one that is to join it. There is one for as long as an order of the
 * battle on the table waits for a player. Whatever the roll mode it is public, since they must see their buttons.
 */
export function planPrompts(
  battle: Battle | undefined,
  table: Table,
  posted: readonly BattleCard[],
): { stale: BattleCard[]; missing: BattleCard[] } {
  const job = battle?.queue[0]?.id;
  const prompts = posted.filter(({ flags }) => flags.kind === "prompt");
  const stale = prompts.filter(({ flags }) => flags.battle !== battle?.id || ("job" in flags && flags.job !== job));
  if (!battle || job === undefined || stale.length < prompts.length) return { stale, missing: [] };
  const wanted = awaitedPlayers(battle, new Control(battle, table)).length > 0;
  // Under the job's id, so that two tabs which both take it for missing post one between them.
  return { stale, missing: wanted ? [{ id: job, flags: { kind: "prompt", battle: battle.id, job } }] : [] };
}

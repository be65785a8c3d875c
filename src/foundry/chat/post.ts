import type { Entry } from "../../engine/log.ts";
import type { Progress } from "../../engine/queue.ts";
import { awaitedPlayers } from "../../referee/waiting.ts";
import type { Battle } from "../../referee/battle.ts";
import { audience, gmIds } from "../platform/compat.ts";
import { isOn } from "../platform/settings.ts";
import { say } from "../platform/words.ts";
import { type CardFlags, cardFlagsOf } from "./card-flags.ts";

export interface Card {
  /** Chosen before the log is written, so that clients know which dice to wait for. */
  id: string;
  flags: CardFlags;
  rolls: string[];
}

const newCard = (flags: CardFlags, rolls: string[] = []): Card => ({ id: foundry.utils.randomID(), flags, rolls });
const keysOf = (entries: readonly Entry[]) => entries.map(({ key }) => key);

function roundCards(battle: Battle, entries: readonly Entry[], { state }: Progress): Card[] {
  const [first] = entries;
  if (!first) return [];
  const played = [...battle.log.upTo(first.parent), ...entries];
  const ended = [...new Set(entries.map(({ round }) => round))].filter((round) => round < state.round || state.over);
  return ended.map((round) =>
    newCard({
      kind: "round",
      battle: battle.id,
      round,
      entries: keysOf(played.filter((entry) => entry.round === round)),
    }),
  );
}

/** One card for each batch among new entries, or one for each round that they end. */
export function planCards(battle: Battle, entries: readonly Entry[], progress: Progress): Card[] {
  if (isOn("cardPerRound")) return roundCards(battle, entries, progress);
  return [...new Set(entries.map(({ batch }) => batch))].map((batch) =>
    newCard(
      { kind: "orders", battle: battle.id, entries: keysOf(entries.filter((entry) => entry.batch === batch)) },
      progress.done.flatMap(({ job }) => (job.batch === batch ? job.rolls : [])),
    ),
  );
}

async function post({ id, flags, rolls }: Card, readers: ReturnType<typeof audience>): Promise<void> {
  // Fate Core Official writes to `.dice-total` in any message whose roll it adopts, and throws if there is none.
  const content = `<div class="battleline-card"><p>${say(`card.neutral.${flags.kind}`)}</p></div><span class="dice-total battleline-unused"></span>`;
  await ChatMessage.create(
    {
      _id: id,
      content,
      speaker: { alias: say("title") },
      rolls: rolls.map((roll) => Roll.fromJSON(roll)),
      flags: { battleline: flags },
      ...readers,
    },
    { keepId: true },
  );
}

/** Players know nothing of a battle that is not on the table. */
export async function postCards(cards: readonly Card[]): Promise<void> {
  const isOnTable = ({ flags }: Card) => flags.battle === game.settings.get("battleline", "activeBattle");
  for (const card of cards) await post(card, isOnTable(card) ? audience() : { whisper: gmIds(), blind: false });
}

/** Keeps one card in chat for an order that waits for a player, and none once it has stopped waiting. */
export async function syncPrompt(battle: Battle): Promise<void> {
  const job = battle.queue[0]?.id;
  let posted = false;
  for (const message of game.messages.contents) {
    const flags = cardFlagsOf(message);
    if (flags?.kind !== "prompt" || flags.battle !== battle.id) continue;
    if (flags.job === job) posted = true;
    else await message.delete();
  }
  // Whatever the roll mode, the players who are asked must see their buttons.
  if (job && !posted && awaitedPlayers(battle).length > 0) {
    await post(newCard({ kind: "prompt", battle: battle.id, job }), { whisper: [], blind: false });
  }
}

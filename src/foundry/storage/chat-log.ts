// Battleline's cards and the players' rolls, as Foundry's chat log holds them.
import * as v from "valibot";
import { type BattleCard, type CardFlags, CardFlagsSchema, entriesOn, joinedIds } from "../../referee/card-flags.ts";
import type { ChatRoll } from "../../referee/table.ts";
import { say } from "../platform/words.ts";

/** Only a GM's message counts, or a player could forge a card. */
export function cardFlagsOf(message: ChatMessage): CardFlags | undefined {
  const flags = message.flags.battleline;
  return flags && message.author?.isGM && v.is(CardFlagsSchema, flags) ? flags : undefined;
}

export const postedCards = (): BattleCard[] =>
  game.messages.contents.flatMap((message) => {
    const flags = cardFlagsOf(message);
    return flags ? [{ id: message.id, flags }] : [];
  });

export const isPlayersRoll = ({ rolls, author }: ChatMessage): boolean => rolls.length > 0 && author?.isGM === false;

const UserIds = v.fallback(v.array(v.string()), []);

export function lastCard(): BattleCard | undefined {
  const message = game.messages.contents.findLast((one) => cardFlagsOf(one)?.kind !== "prompt");
  const flags = message && cardFlagsOf(message);
  if (!flags) return undefined;
  const { whisper, blind } = message._source;
  return { id: message.id, flags, audience: { whisper: v.parse(UserIds, whisper), blind } };
}

export function joinedTo(id: string): string[] {
  const message = game.messages.get(id);
  return joinedIds(message && cardFlagsOf(message));
}

export const playersRolls = (): Omit<ChatRoll, "fresh">[] =>
  game.messages.filter(isPlayersRoll).map(({ id, author, rolls, _source }) => ({
    id,
    user: author?.id ?? "",
    formula: rolls.map(({ formula }) => formula).join(" "),
    dice: rolls.flatMap(({ dice }) => dice).map(({ faces, values }) => ({ sides: faces, faces: values })),
    whisper: v.parse(UserIds, _source.whisper),
  }));

export async function postCard({ id, flags, audience }: BattleCard, rolls: readonly string[]): Promise<void> {
  // Fate Core Official writes to `.dice-total` in any message whose roll it adopts, and throws if there is none.
  const content = `<div class="battleline-card"><p>${say(`card.neutral.${flags.kind}`)}</p></div><span class="dice-total battleline-unused"></span>`;
  await ChatMessage.create(
    {
      _id: id,
      content,
      speaker: { alias: say("title") },
      rolls: rolls.map((roll) => Roll.fromJSON(roll)),
      flags: { battleline: flags },
      ...(audience ?? { whisper: [], blind: false }),
    },
    { keepId: true },
  );
}

/** Dice So Nice shows the rolls that an update adds to a message. */
export async function growCard({ id, flags, joins }: BattleCard, rolls: readonly string[]): Promise<void> {
  const message = joins && game.messages.get(joins.id);
  if (!message) return;
  await message.update({
    flags: { battleline: { later: { [id]: { place: joins.place, entries: entriesOn(flags) } } } },
    ...(rolls.length > 0 && { rolls: [...message._source.rolls, ...rolls] }),
  });
}

/**
 * A deletion's options reach every tab. By `battleline` they tell Battleline's own tidying from a person's wish.
 * `render` is the default, and is here since the types take no options without one that they know.
 */
const OWN_REMOVAL = { render: true, battleline: true };

export const isOwnRemoval = (options: object): boolean => "battleline" in options;

export async function removeCard(id: string): Promise<void> {
  await game.messages.get(id)?.delete(OWN_REMOVAL);
}

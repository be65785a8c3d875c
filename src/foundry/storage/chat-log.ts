// Battleline's cards and the players' rolls, as Foundry's chat log holds them.
import * as v from "valibot";
import { type BattleCard, type CardFlags, CardFlagsSchema } from "../../referee/cards.ts";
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

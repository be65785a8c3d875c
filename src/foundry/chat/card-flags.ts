import * as v from "valibot";

/** A chat message stores only what it is about. Each client draws the card from its own view of the battle. */
const CardFlagsSchema = v.variant("kind", [
  v.object({ kind: v.literal("orders"), battle: v.string(), entries: v.array(v.string()) }),
  v.object({ kind: v.literal("round"), battle: v.string(), entries: v.array(v.string()), round: v.number() }),
  v.object({ kind: v.literal("prompt"), battle: v.string(), job: v.string() }),
]);
export type CardFlags = v.InferOutput<typeof CardFlagsSchema>;

/** Only a GM's message counts, or a player could forge a card. */
export function cardFlagsOf(message: ChatMessage): CardFlags | undefined {
  const flags = message.flags.battleline;
  return message.author?.isGM && v.is(CardFlagsSchema, flags) ? flags : undefined;
}

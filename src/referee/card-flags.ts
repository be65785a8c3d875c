// What a chat message stores of a card. It says only what the card is about, and each client draws it from its own view.
import * as v from "valibot";
import { PhraseSchema } from "../engine/phrase.ts";
import { AudienceSchema } from "../engine/queue.ts";

/** A card grows no longer than this many orders, and of a whole battle fought at once it shows only so many. */
export const MOST_ON_A_CARD = 30;

const Keys = v.array(v.string());

export const CardFlagsSchema = v.variant("kind", [
  v.object({
    kind: v.literal("orders"),
    battle: v.string(),
    entries: Keys,
    /** The heading of a card that can grow. */
    topic: v.optional(PhraseSchema),
    /** The cards that have joined it, by their ids. Foundry merges an object, so two writers cannot lose one another's. */
    later: v.optional(v.record(v.string(), v.object({ place: v.number(), entries: Keys }))),
  }),
  v.object({ kind: v.literal("round"), battle: v.string(), entries: Keys, round: v.number() }),
  v.object({ kind: v.literal("prompt"), battle: v.string(), job: v.string() }),
]);
export type CardFlags = v.InferOutput<typeof CardFlagsSchema>;

/** Its id is chosen before the log is written, so that clients know which dice to wait for, and no card is posted twice. */
export const BattleCardSchema = v.object({
  id: v.string(),
  flags: CardFlagsSchema,
  audience: v.optional(AudienceSchema),
  /** The message that it is added to, and after how many entries. If that is gone, it is posted by itself. */
  joins: v.optional(v.object({ id: v.string(), place: v.number() })),
});
export type BattleCard = v.InferOutput<typeof BattleCardSchema>;

/** The ids of the cards that have joined this one. */
export const joinedIds = (flags: CardFlags | undefined): string[] =>
  flags?.kind === "orders" ? Object.keys(flags.later ?? {}) : [];

/** The entries that each of those has brought, in the order in which they came. */
export const laterEntries = (flags: CardFlags): string[][] =>
  Object.values((flags.kind === "orders" && flags.later) || {})
    .sort((one, other) => one.place - other.place)
    .map(({ entries }) => entries);

export const entriesOn = (flags: CardFlags): string[] =>
  flags.kind === "prompt" ? [] : [...flags.entries, ...laterEntries(flags).flat()];

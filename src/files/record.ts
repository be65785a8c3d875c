// A battle as a world stores it, in the flags of one JournalEntry (docs/architecture.md). Foundry merges objects and
// expands dotted keys when it updates flags, so everything that has a structure is stored as a JSON string.
import * as v from "valibot";
import { chain, type Entry, START } from "../engine/log.ts";
import { OrderSchema } from "../engine/order.ts";
import { Fault, phrase, PhraseSchema, RefSchema } from "../engine/phrase.ts";
import { AudienceSchema, JobSchema } from "../engine/queue.ts";
import type { Plan, Ruleset } from "../engine/ruleset.ts";
import { DeedPlan } from "../engine/scenario/schema.ts";
import { isRecord, readExactly } from "../engine/schema.ts";
import type { History } from "./import.ts";

const RECORD_FORMAT = 1;

/** A part that the log does not depend on. If it is damaged it reads as no JSON, and the battle opens without it. */
const SidePart = v.fallback(v.string(), "");

const RecordSchema = v.object({
  format: v.literal(RECORD_FORMAT),
  ruleset: v.string(),
  plan: v.string(),
  /** The starting state. A draft has none. */
  start: v.nullable(v.string()),
  /** Checked one at a time as they are read, since a long battle has thousands. */
  entries: v.custom<Record<string, string>>(isRecord),
  head: v.string(),
  tip: v.string(),
  /** The entry that began the round whose opening order the GM skipped. */
  skipped: v.nullable(v.string()),
  /** The GM's browser tab that resolves orders, as `user.tab`. */
  writer: v.nullable(v.string()),
  /** The id of the chat message that shows the dice of the latest write. */
  diceCard: v.nullable(v.string()),
  /** The ids of the write that the latest one followed, and of that one, as `earlier.latest`. */
  stamp: v.optional(v.string(), "."),
  /** The ids of the latest requests that left no entry, joined by dots, so that none is carried out twice. */
  handled: v.fallback(v.string(), ""),
  /** The cards of the latest write that had any, so that whichever tab is in charge can post those that are missing. */
  cards: v.fallback(v.string(), "[]"),
  /** The id of the last roll in chat that is too early to answer the awaited dice, or has been used. Empty if none. */
  chatMark: v.fallback(v.nullable(v.string()), null),
  queue: SidePart,
  declarations: SidePart,
  /** By write, the jobs and declarations that it took off their lists. */
  departed: v.fallback(v.custom<Record<string, string>>(isRecord), () => ({})),
  ventures: v.optional(SidePart, "[]"),
  handed: SidePart,
  cues: SidePart,
  receipt: v.fallback(v.nullable(v.string()), ""),
  camps: v.optional(SidePart, "[]"),
  /** Its place in a campaign, and what it is a copy of. */
  lineage: v.optional(SidePart, "{}"),
  /** The entry that ended the battle, once the GM has revealed the secrets of its chronicle. */
  revealed: v.optional(v.fallback(v.nullable(v.string()), null)),
});
export type BattleRecord = v.InferOutput<typeof RecordSchema>;

export const QueueSchema = v.array(JobSchema);

export const DeclarationsSchema = v.array(
  v.object({
    id: v.string(),
    user: v.string(),
    army: v.string(),
    round: v.number(),
    order: OrderSchema,
    headline: PhraseSchema,
    revealed: v.boolean(),
    /** Why it went back to its owner, if it did. */
    returned: v.nullable(PhraseSchema),
  }),
);
export type Declaration = v.InferOutput<typeof DeclarationsSchema>[number];

/** Deeds on their way to the log, one for each deed. One that is settled stays here, so that an undo brings it back. */
export const VenturesSchema = v.array(
  v.object({
    deed: v.string(),
    /** The whole deed, where it was made up at the table. */
    plan: v.optional(DeedPlan),
    /** Set on a player's own idea, which goes when its last volunteer does. */
    proposed: v.optional(v.boolean()),
    characters: v.array(v.string()),
    /** Whether the table is playing it out. */
    playing: v.boolean(),
  }),
);
export type Venture = v.InferOutput<typeof VenturesSchema>[number];

export const HandedSchema = v.array(v.object({ piece: RefSchema, user: v.string() }));
export type Handed = v.InferOutput<typeof HandedSchema>;

/** What the table has signalled in one round, named by the entry that began it. It is stored as `cues`. */
export const SignalsSchema = v.object({
  round: v.string(),
  /** The armies that have finished their sealed choices. */
  ready: v.array(v.string()),
  /** The unit that its general has picked to act next. */
  picked: v.nullable(v.string()),
  /** While the automatic commander is in charge of what no player commands: the batch that its orders go in. */
  mandate: v.optional(v.nullable(v.string()), null),
  /** The armies that the mandate is for. Without this, both. */
  delegated: v.optional(v.array(v.string())),
  /** Who may see the cards of the mandate's orders, where not everyone may. */
  audience: v.optional(AudienceSchema),
});
export type Signals = v.InferOutput<typeof SignalsSchema>;

export const noSignals = (round: string): Signals => ({ round, ready: [], picked: null, mandate: null });

export function readRecord(flags: unknown): BattleRecord {
  if (isRecord(flags) && typeof flags.format === "number" && flags.format > RECORD_FORMAT) {
    throw new Fault(phrase("file.newerRecord"));
  }
  return readExactly(RecordSchema, flags);
}

/** Reads one of a record's JSON strings. Throws a Fault that names it. */
export function readPart<Output>(schema: v.GenericSchema<unknown, Output>, json: unknown, name: string): Output {
  return readExactly(v.pipe(v.string(), v.parseJson(), schema), json, [name]);
}

export function storedEntries(entries: readonly Entry[]): Record<string, string> {
  return Object.fromEntries(entries.map((entry) => [entry.key, JSON.stringify(entry)]));
}

export function draftRecord(ruleset: Ruleset, plan: Plan): BattleRecord {
  return {
    format: RECORD_FORMAT,
    ruleset: ruleset.id,
    plan: JSON.stringify(plan),
    start: null,
    entries: {},
    head: START,
    tip: START,
    skipped: null,
    writer: null,
    diceCard: null,
    stamp: ".",
    handled: "",
    cards: "[]",
    chatMark: null,
    queue: "[]",
    declarations: "[]",
    departed: {},
    ventures: "[]",
    handed: "[]",
    cues: JSON.stringify(noSignals(START)),
    receipt: null,
    camps: "[]",
    lineage: "{}",
  };
}

/** The record of a battle that was played elsewhere. Each of its orders can be undone by itself. */
export function playedRecord(ruleset: Ruleset, plan: Plan, history: History, newKey: () => string): BattleRecord {
  const entries = chain(
    START,
    history.steps.map((step) => ({ step, batch: newKey() })),
    newKey,
  );
  const head = entries.at(-1)?.key ?? START;
  return {
    ...draftRecord(ruleset, plan),
    start: JSON.stringify(history.start),
    entries: storedEntries(entries),
    head,
    tip: head,
  };
}

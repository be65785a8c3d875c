// All that one client can ask of the writer, and the messages that carry it.
import * as v from "valibot";
import { LIMITS } from "../engine/limits.ts";
import { PhraseSchema, RefSchema } from "../engine/phrase.ts";
import { OrderSchema } from "../engine/order.ts";
import { JobSchema } from "../engine/queue.ts";
import { CarriedSchema } from "../files/record.ts";

const action = <const Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries });

const ids = v.array(v.string());

export const ActionSchema = v.variant("kind", [
  action("give", {
    order: OrderSchema,
    dice: v.optional(JobSchema.entries.dice),
    choices: v.optional(JobSchema.entries.choices),
  }),
  action("sweep", { orders: v.pipe(v.array(OrderSchema), v.maxLength(LIMITS.units + 1)) }),
  action("skipOpening", {}),
  action("markReady", { army: v.string(), ready: v.boolean() }),
  action("pick", { unit: v.string() }),
  action("divide", { job: v.string(), shares: v.nullable(v.array(v.number())) }),
  action("roll", { job: v.string(), place: v.number() }),
  action("answer", { job: v.string(), option: v.nullable(v.number()) }),
  action("cancel", { job: v.string() }),
  action("jump", { to: v.string() }),
  action("amend", {
    entry: v.string(),
    order: OrderSchema,
    invoked: v.optional(v.object({ character: v.string(), note: v.string() })),
  }),
  action("hand", { piece: RefSchema, user: v.nullable(v.string()) }),
  action("declare", { order: OrderSchema }),
  action("withdraw", { id: v.string() }),
  action("reveal", { ids }),
  action("reorder", { id: v.string(), by: v.number() }),
  action("rewrite", { id: v.string(), order: OrderSchema }),
  action("resolve", { ids }),
  action("playPiece", { piece: RefSchema }),
  action("delegate", { standing: v.boolean() }),
  action("fightOut", {}),
  action("applyAftermath", { carried: v.array(CarriedSchema) }),
  action("takeBackAftermath", {}),
]);
export type Action = v.InferOutput<typeof ActionSchema>;
export type ActionOf<Kind extends Action["kind"]> = Extract<Action, { kind: Kind }>;

/** `head` is where the battle stood on the sender's screen. The action is checked later, so that a bad one gets an answer. */
const RequestSchema = v.object({ id: v.string(), battle: v.string(), head: v.string(), action: v.unknown() });
export type Request = v.InferOutput<typeof RequestSchema>;

/** `again` asks for the request once more: another tab has become the writer, and nothing was done. */
const ReplySchema = v.object({
  refusal: v.optional(PhraseSchema),
  notice: v.optional(PhraseSchema),
  again: v.optional(v.boolean()),
});
export type Reply = v.InferOutput<typeof ReplySchema>;

export const MessageSchema = v.variant("type", [
  /** `takeOver` is set on a repeat, after the writer has stayed silent. */
  v.object({ type: v.literal("request"), request: RequestSchema, takeOver: v.boolean() }),
  v.object({ type: v.literal("received"), id: v.string() }),
  v.object({ type: v.literal("reply"), id: v.string(), reply: ReplySchema }),
  /** News of an order that was accepted earlier and has come to nothing since. */
  v.object({ type: v.literal("notice"), user: v.string(), battle: v.string(), text: PhraseSchema }),
  v.object({ type: v.literal("compare"), id: v.string() }),
  v.object({ type: v.literal("digest"), id: v.string(), digest: v.string() }),
]);
export type Message = v.InferOutput<typeof MessageSchema>;

export const CHANNEL = "module.battleline";

export function emit(message: Message): void {
  game.socket.emit(CHANNEL, message);
}

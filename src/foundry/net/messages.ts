// What tabs say to each other over the module's socket.
import * as v from "valibot";
import { PhraseSchema } from "../../engine/phrase.ts";
import { RequestSchema } from "../../referee/requests.ts";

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
  /** News for one user, such as that an order of theirs has come to nothing. */
  v.object({ type: v.literal("notice"), user: v.string(), battle: v.string(), text: PhraseSchema }),
  /** A GM's tab asks whether the writer is still there, and the writer says so. */
  v.object({ type: v.literal("ping"), battle: v.string() }),
  v.object({ type: v.literal("pong"), battle: v.string() }),
  /** A tab that was cut off asks how the battles stand, and the others say. */
  v.object({ type: v.literal("compare"), id: v.string() }),
  v.object({ type: v.literal("digest"), id: v.string(), digest: v.string() }),
]);
export type Message = v.InferOutput<typeof MessageSchema>;

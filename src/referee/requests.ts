// All that one client can ask of the referee.
import * as v from "valibot";
import { LIMITS } from "../engine/limits.ts";
import { OrderSchema } from "../engine/order.ts";
import { RefSchema } from "../engine/phrase.ts";
import { AudienceSchema, JobSchema } from "../engine/queue.ts";
import { CampChoicesSchema, CarriedSchema } from "../files/receipts.ts";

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
  action("delegate", { armies: ids }),
  action("fightOut", {}),
  action("applyAftermath", { carried: v.array(CarriedSchema), shown: v.optional(v.string()) }),
  action("takeBackAftermath", {}),
  action("makeCamp", { choices: CampChoicesSchema, shown: v.string() }),
  action("takeBackCamp", { id: v.string() }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;
export type ActionOf<Kind extends Action["kind"]> = Extract<Action, { kind: Kind }>;

export const RequestSchema = v.object({
  id: v.string(),
  battle: v.string(),
  /** Where the battle stood on the sender's screen. */
  head: v.string(),
  /** Checked later, so that a bad one gets an answer. */
  action: v.unknown(),
  /** Who may see a card under the sender's roll mode. Only a GM's counts. */
  audience: v.optional(AudienceSchema),
});
export type BattleRequest = v.InferOutput<typeof RequestSchema>;

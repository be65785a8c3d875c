// All that one client can ask of the referee.
import * as v from "valibot";
import { LIMITS } from "../engine/limits.ts";
import { OrderSchema } from "../engine/order.ts";
import { RefSchema } from "../engine/phrase.ts";
import { AudienceSchema, JobSchema } from "../engine/queue.ts";
import { DeedPlan, MOST_ITEMS, OutcomeSchema } from "../engine/scenario/schema.ts";
import { whole } from "../engine/schema.ts";
import { CampChoicesSchema, CarriedSchema } from "../files/receipts.ts";

const action = <const Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries });

const ids = v.array(v.string());

/** A player's own idea for a deed. Every client stores and draws it, so it is kept short. */
export const ProposalSchema = v.object({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(80)),
  text: v.optional(v.pipe(v.string(), v.maxLength(600))),
  secret: v.optional(v.boolean(), false),
});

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
  action("invoke", {
    entry: v.string(),
    /** Its place among the entry's rolls. */
    roll: v.number(),
    effect: v.picklist(["bonus", "reroll"]),
    aspect: v.pipe(v.string(), v.maxLength(200)),
  }),
  action("remind", { user: v.string() }),
  action("hand", { piece: RefSchema, user: v.nullable(v.string()) }),
  action("declare", { order: OrderSchema }),
  action("withdraw", { id: v.string() }),
  action("reveal", { ids }),
  action("reorder", { id: v.string(), by: v.number() }),
  action("rewrite", { id: v.string(), order: OrderSchema }),
  action("resolve", { ids }),
  action("stage", { orders: v.pipe(v.array(OrderSchema), v.maxLength(MOST_ITEMS)) }),
  action("volunteer", { deed: v.string(), character: v.string() }),
  action("standDown", { deed: v.string(), character: v.string() }),
  action("proposeDeed", { character: v.string(), ...ProposalSchema.entries }),
  action("writeDeed", { plan: DeedPlan, replaces: v.optional(v.string()) }),
  action("acceptDeed", {
    deed: v.string(),
    characters: ids,
    /** Without this the table plays it out. Only a deed that was made up takes a `difficulty`. */
    roll: v.optional(v.object({ modifier: whole, difficulty: v.optional(whole) })),
  }),
  action("declineDeed", { deed: v.string() }),
  action("settleDeed", { deed: v.string(), outcome: OutcomeSchema }),
  action("playPiece", { piece: RefSchema }),
  action("delegate", { armies: ids }),
  action("fightOut", {}),
  action("revealChronicle", { revealed: v.boolean() }),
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

// What a battle's record keeps of its aftermath, of its camps and of its place in a campaign.
import * as v from "valibot";
import { RefSchema } from "../engine/phrase.ts";

/** A lasting number that a unit or character takes away from the battle. */
export const CarriedSchema = v.object({ piece: RefSchema, field: v.string(), value: v.number() });
export type Carried = v.InferOutput<typeof CarriedSchema>;

const WriteSchema = v.object({
  piece: RefSchema,
  field: v.string(),
  actor: v.string(),
  path: v.string(),
  before: v.unknown(),
  after: v.unknown(),
  /** Set where `path` leads to a list, and the write is to its entry for this battle alone. */
  entryOf: v.optional(v.string()),
  /** The path of a flag on the actor that is true for as long as this write stands. */
  mark: v.optional(v.string()),
});
export type Write = v.InferOutput<typeof WriteSchema>;

const progress = {
  /** False from before the first write to an actor until after the last, in either direction. */
  finished: v.boolean(),
  takingBack: v.optional(v.boolean()),
  writes: v.array(WriteSchema),
};

/** What applying the aftermath does to actors, stored before any of it is done. */
export const ReceiptSchema = v.object({ ...progress, carried: v.array(CarriedSchema) });
export type Receipt = v.InferOutput<typeof ReceiptSchema>;

const ChapterSchema = v.object({
  /** The id of the campaign's first battle, and the name that it had. */
  campaign: v.string(),
  title: v.string(),
  /** The first battle is number 1. */
  number: v.number(),
  /** The id of the camp that drafted this battle. A copy has none. */
  camp: v.optional(v.string()),
  /** For units that have no sheet to keep it. */
  fullStrengths: v.array(v.object({ unit: v.string(), value: v.number() })),
});
export type Chapter = v.InferOutput<typeof ChapterSchema>;

const LineageSchema = v.object({
  chapter: v.optional(ChapterSchema),
  /** In a copy: the id of the battle that was first copied. */
  original: v.optional(v.string()),
  /** Set where the aftermath may have been applied with no marks on the actors: its receipt was lost, or is an old one of the original's. */
  applied: v.optional(v.boolean()),
});
export type Lineage = v.InferOutput<typeof LineageSchema>;

/** A battle whose lineage is missing or damaged stands alone. */
export const readLineage = (json: unknown): Lineage =>
  v.parse(v.fallback(v.pipe(v.string(), v.parseJson(), LineageSchema), {}), json);

const CampSchema = v.object({
  ...progress,
  id: v.string(),
  armies: v.array(v.string()),
  /** The next battle. Its plan is a JSON string, as in a record. */
  draft: v.object({ name: v.string(), plan: v.string(), chapter: ChapterSchema }),
});
/** What a camp does to actors and what it drafts, stored before any of it is done. */
export type CampReceipt = v.InferOutput<typeof CampSchema>;

/** Oldest first. A battle has several if its armies have gone separate ways. */
export const CampsSchema = v.array(CampSchema);

const pieces = v.array(v.looseObject({ id: v.string() }));

/** All that the GM has said in the camp. Whatever is left out follows from the battle and the sheets. */
export const CampChoicesSchema = v.object({
  name: v.string(),
  armies: v.array(v.string()),
  writesToActors: v.boolean(),
  rested: v.boolean(),
  pieces: v.array(
    v.object({
      piece: RefSchema,
      comes: v.optional(v.boolean()),
      refilled: v.optional(v.boolean()),
      promoted: v.optional(v.boolean()),
      typed: v.record(v.string(), v.number()),
    }),
  ),
  recruits: v.array(v.object({ army: v.string(), muster: v.object({ units: pieces, characters: pieces }) })),
});
export type CampChoices = v.InferOutput<typeof CampChoicesSchema>;

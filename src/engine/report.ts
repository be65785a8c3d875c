import * as v from "valibot";
import { type Phrase, PhraseSchema, type Ref, RefSchema } from "./phrase.ts";

export const TermSchema = v.object({ ...PhraseSchema.entries, amount: v.number() });

/** A labelled part of a sum: a skill, a modifier, or one cause of a loss. */
export type Term = v.InferOutput<typeof TermSchema>;

const KeepSchema = v.object({ which: v.picklist(["highest", "lowest"]), of: v.number() });

/** How many dice a check rolls, and which one of them counts. */
export type Keep = v.InferOutput<typeof KeepSchema>;

const CheckSchema = v.object({
  sides: v.number(),
  /** Whose die it is. */
  by: RefSchema,
  label: PhraseSchema,
  skill: v.optional(TermSchema),
  modifiers: v.array(TermSchema),
  difficulty: v.optional(v.number()),
  /** Without this it rolls one die. */
  keep: v.optional(KeepSchema),
});

/** A roll that is about to be made, with all that will be added to it. */
export type Check = v.InferOutput<typeof CheckSchema>;

const RollSchema = v.object({
  kind: v.literal("roll"),
  check: CheckSchema,
  /** The face that counts. */
  face: v.number(),
  /** Every face in the order rolled, where the check rolls several dice. */
  faces: v.optional(v.array(v.number())),
  total: v.number(),
});
export type Rolled = v.InferOutput<typeof RollSchema>;

const ChangeSchema = v.object({
  kind: v.literal("change"),
  of: RefSchema,
  /** The key of the number's name. */
  stat: v.string(),
  before: v.number(),
  after: v.number(),
  harm: v.boolean(),
  causes: v.array(TermSchema),
});
export type Change = v.InferOutput<typeof ChangeSchema>;

const NoteSchema = v.object({
  kind: v.literal("note"),
  text: PhraseSchema,
  grave: v.boolean(),
  /** Set where the note tells this piece's numbers, so that it is kept from those who may not know them. */
  secretOf: v.optional(RefSchema),
});
export type Note = v.InferOutput<typeof NoteSchema>;

export const ReportLineSchema = v.variant("kind", [RollSchema, ChangeSchema, NoteSchema]);
export type ReportLine = v.InferOutput<typeof ReportLineSchema>;

export function term(key: string, amount: number, values?: Phrase["values"]): Term {
  return values ? { key, amount, values } : { key, amount };
}

export function sum(terms: readonly Term[]): number {
  let total = 0;
  for (const { amount } of terms) total += amount;
  return total;
}

export const bonusOf = (check: Check): number => (check.skill?.amount ?? 0) + sum(check.modifiers);

/** A check with a number to meet. A spread that adds a field would be shorter, but is slow enough to show in a forecast. */
export function against(difficulty: number, { sides, by, label, skill, modifiers, keep }: Check): Check {
  return { sides, by, label, skill, modifiers, difficulty, keep };
}

/** One item for each die that these checks roll, in the order in which an order's `dice` lists them. */
export function eachDie(checks: readonly Check[]): readonly Check[] {
  if (checks.every(({ keep }) => !keep)) return checks;
  return checks.flatMap((check) => Array.from({ length: check.keep?.of ?? 1 }, () => check));
}

/** What a check comes to with these faces, one for each of its dice. */
export function rolledWith(check: Check, faces: number[]): Rolled {
  const face = check.keep?.which === "lowest" ? Math.min(...faces) : Math.max(...faces);
  const rolled: Rolled = { kind: "roll", check, face, total: face + bonusOf(check) };
  if (check.keep) rolled.faces = faces;
  return rolled;
}

export const note = (text: Phrase): Note => ({ kind: "note", text, grave: false });

export const secretNote = (secretOf: Ref, text: Phrase): Note => ({ kind: "note", text, grave: false, secretOf });

/** A note that nobody at the table should miss, such as a unit breaking. */
export const graveNote = (text: Phrase): Note => ({ kind: "note", text, grave: true });

/** A number that can change, and the direction in which a change hurts. */
export interface Stat {
  key: string;
  hurts: "falling" | "rising";
}

export function change(of: Ref, stat: Stat, before: number, after: number, causes: Term[]): Change {
  const harm = stat.hurts === "falling" ? after < before : after > before;
  return { kind: "change", of, stat: stat.key, before, after, harm, causes };
}

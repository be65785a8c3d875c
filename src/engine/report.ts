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
  /** The other piece whose numbers set the difficulty, and which keeps it secret along with them. */
  setBy: v.optional(RefSchema),
  /** Without this it rolls one die. */
  keep: v.optional(KeepSchema),
  /** What the die's highest face and its 1 add to the total. */
  swing: v.optional(v.object({ best: v.number(), worst: v.number() })),
  /** Set where the highest face meets any difficulty, and a 1 none. */
  decisive: v.optional(v.boolean()),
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
  /** What the check's `swing` added. */
  swing: v.optional(TermSchema),
  total: v.number(),
  /** Set where the check has a difficulty. */
  verdict: v.optional(v.picklist(["passed", "failed", "naturalPass", "naturalFail"])),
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
  /** They add up to `after` less `before`. */
  causes: v.array(TermSchema),
});
export type Change = v.InferOutput<typeof ChangeSchema>;

const NoteSchema = v.object({
  kind: v.literal("note"),
  text: PhraseSchema,
  grave: v.boolean(),
  /** Set where the note tells this piece's numbers, so that it is kept from those who may not know them. */
  secretOf: v.optional(RefSchema),
  /** Set where the note tells a face or a total, so that it is kept from those who did not see the roll. */
  tellsDice: v.optional(v.boolean()),
  /** What is said to those from whom the note is kept. Without this, nothing. */
  instead: v.optional(PhraseSchema),
});
export type Note = v.InferOutput<typeof NoteSchema>;

export const ReportLineSchema = v.variant("kind", [RollSchema, ChangeSchema, NoteSchema]);
export type ReportLine = v.InferOutput<typeof ReportLineSchema>;

/** What is said of an order. */
export interface Told {
  headline: Phrase;
  report: readonly ReportLine[];
}

export function term(key: string, amount: number, values?: Phrase["values"]): Term {
  return values ? { key, amount, values } : { key, amount };
}

export function sum(terms: readonly Term[]): number {
  let total = 0;
  for (const { amount } of terms) total += amount;
  return total;
}

export const negated = (terms: readonly Term[]): Term[] =>
  terms.map(({ key, amount, values }) => term(key, 0 - amount, values));

/** Causes that add up to `amount`, with a term for whatever a limit held back. */
export function limited(causes: Term[], amount: number): Term[] {
  const heldBack = amount - sum(causes);
  return heldBack === 0 ? causes : [...causes, term(heldBack < 0 ? "card.upperLimit" : "card.lowerLimit", heldBack)];
}

/** All that a check adds to its die. */
export const termsOf = ({ skill, modifiers }: Check): Term[] => (skill ? [skill, ...modifiers] : modifiers);

export const bonusOf = (check: Check): number => (check.skill?.amount ?? 0) + sum(check.modifiers);

/** A check with a number to meet. A spread that adds a field would be shorter, but is slow enough to show in a forecast. */
export function against(
  difficulty: number,
  { sides, by, label, skill, modifiers, keep, swing, decisive }: Check,
): Check {
  return { sides, by, label, skill, modifiers, difficulty, keep, swing, decisive };
}

/** One item for each die that these checks roll, in the order in which an order's `dice` lists them. */
export function eachDie(checks: readonly Check[]): readonly Check[] {
  if (checks.every(({ keep }) => !keep)) return checks;
  const dice: Check[] = [];
  for (const check of checks) for (let left = check.keep?.of ?? 1; left > 0; left--) dice.push(check);
  return dice;
}

export function verdictOn({ check, face, total }: Rolled, difficulty = check.difficulty): Rolled["verdict"] {
  if (difficulty === undefined) return undefined;
  if (total >= difficulty) return check.decisive && face === 1 ? "naturalFail" : "passed";
  return check.decisive && face === check.sides ? "naturalPass" : "failed";
}

/** What a check comes to with these faces, one for each of its dice, which begin at `from`. */
export function rolledWith(check: Check, faces: number[], from = 0): Rolled {
  const own = check.keep && faces.slice(from, from + check.keep.of);
  const face = own
    ? check.keep?.which === "lowest"
      ? Math.min(...own)
      : Math.max(...own)
    : (faces[from] ?? Number.NaN);
  const rolled: Rolled = { kind: "roll", check, face, total: face + bonusOf(check) };
  if (own) rolled.faces = own;
  const swing = face === check.sides ? check.swing?.best : face === 1 ? check.swing?.worst : 0;
  if (swing) {
    rolled.swing = term("card.natural", swing, { face });
    rolled.total += swing;
  }
  if (check.difficulty !== undefined) rolled.verdict = verdictOn(rolled);
  return rolled;
}

export const note = (text: Phrase): Note => ({ kind: "note", text, grave: false });

export const secretNote = (secretOf: Ref, text: Phrase): Note => ({ kind: "note", text, grave: false, secretOf });

/** A note that tells a face or a total, and what to say in its place after a private roll. */
export const diceNote = (text: Phrase, instead: Phrase): Note => ({
  kind: "note",
  text,
  grave: false,
  tellsDice: true,
  instead,
});

/** A note that nobody at the table should miss, such as a unit breaking. */
export const graveNote = (text: Phrase): Note => ({ kind: "note", text, grave: true });

/** A number that can change, and the direction in which a change hurts. */
export interface Stat {
  key: string;
  hurts: "falling" | "rising";
}

export function change(of: Ref, stat: Stat, before: number, after: number, causes: Term[]): Change {
  const harm = stat.hurts === "falling" ? after < before : after > before;
  return { kind: "change", of, stat: stat.key, before, after, harm, causes: limited(causes, after - before) };
}

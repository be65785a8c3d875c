import * as v from "valibot";

export const RefSchema = v.object({ kind: v.picklist(["army", "unit", "character"]), id: v.string() });

/** Points at an army, a unit or a character. Each reader looks the name up in their own view of the battle. */
export type Ref = v.InferOutput<typeof RefSchema>;

export type Value = string | number | Ref | Phrase | Value[];

/** A sentence before it has words: a key in lang/en/, and the values for its slots. */
export interface Phrase {
  key: string;
  values?: Record<string, Value>;
  /** Set where the words would tell a secret: whose, and of which kind. */
  secret?: { of: Ref; kind: string };
}

const ValueSchema: v.GenericSchema<Value> = v.lazy(() =>
  v.union([v.string(), v.number(), v.array(ValueSchema), RefSchema, PhraseSchema]),
);

export const PhraseSchema = v.object({
  key: v.string(),
  values: v.optional(v.record(v.string(), ValueSchema)),
  secret: v.optional(v.object({ of: RefSchema, kind: v.string() })),
});

export function phrase(key: string, values?: Record<string, Value>): Phrase {
  return values ? { key, values } : { key };
}

export function sealed(of: Ref, kind: string, { key, values }: Phrase): Phrase {
  const secret = { of, kind };
  return values ? { key, values, secret } : { key, secret };
}

export const armyRef = (id: string): Ref => ({ kind: "army", id });
export const unitRef = (id: string): Ref => ({ kind: "unit", id });
export const characterRef = (id: string): Ref => ({ kind: "character", id });

export const isRef = (value: Value): value is Ref => typeof value === "object" && "kind" in value;

export const sameRef = (one: Ref | undefined, other: Ref | undefined): boolean =>
  one !== undefined && one.kind === other?.kind && one.id === other.id;

export const isAmong = (refs: readonly (Ref | undefined)[], ref: Ref | undefined): boolean =>
  refs.some((one) => sameRef(one, ref));

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The reason why some work fails, if it fails with a Fault. */
export function reasonAgainst(work: () => void): Phrase | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error.reason;
    throw error;
  }
}

/** Something that a user gave or asked for cannot be taken, for a reason that they should read. */
export class Fault extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.key);
  }
}

import * as v from "valibot";
import { Fault, type Phrase, phrase, type Ref } from "./phrase.ts";

export const whole = v.pipe(v.number(), v.safeInteger());
export const atLeast = (least: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(least));
export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.safeInteger(), v.minValue(least), v.maxValue(most));
export const count = atLeast(0);
export const flag = v.boolean();
export const id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9][A-Za-z0-9_-]*$/));

/** The id of something in the battle. An order whose field names nothing is refused before its rule sees it. */
export const idOf = (refers: Ref["kind"]) => v.pipe(v.string(), v.metadata({ refers }));

/** An id, or the thing itself written out. Unlike a union, it says which field of the thing is at fault. */
export const idOr = <Whole extends v.GenericSchema>(written: Whole) =>
  v.lazy((input) => (isRecord(input) ? written : v.string()));

/** What a file says of any unit or character. `actor` is the UUID of the Foundry actor that it was copied from. */
export const identity = {
  id,
  name: v.optional(v.string()),
  img: v.optional(v.string()),
  actor: v.optional(v.string()),
};

export type Path = readonly (string | number)[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function pathText(path: Path): string {
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step)).join("");
}

/** A fault in one field of a file, an order or a form. Its reason keeps the path, for `inPlainWords` to word. */
export class FieldFault extends Fault {
  constructor(
    readonly path: Path,
    readonly problem: Phrase,
  ) {
    super(path.length > 0 ? phrase("invalid.at", { field: pathText(path), path: [...path], problem }) : problem);
  }
}

export function checkIdIsNew(taken: readonly { id: string }[], wanted: string, at: Path): void {
  if (taken.some((other) => other.id === wanted))
    throw new FieldFault([...at, "id"], phrase("invalid.duplicate", { id: wanted }));
}

/** No field of the format lies deeper, so a file of endless brackets cannot exhaust the stack. */
const DEEPEST_FIELD = 8;

function withoutNulls(value: unknown, depth = DEEPEST_FIELD): unknown {
  if (depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth - 1));
  if (!isRecord(value)) return value;
  const present = Object.entries(value).filter(([, field]) => field !== null && field !== undefined);
  return Object.fromEntries(present.map(([name, field]) => [name, withoutNulls(field, depth - 1)]));
}

const LONGEST_QUOTE = 60;

function problemOf(issue: v.GenericIssue): Phrase {
  if (issue.input === undefined) return phrase("invalid.missing");
  const found = issue.received.length > LONGEST_QUOTE ? `${issue.received.slice(0, LONGEST_QUOTE)}…` : issue.received;
  const limit = Number(issue.requirement);
  switch (issue.type) {
    case "number":
    case "safe_integer":
      return phrase("invalid.whole", { found });
    case "min_value":
      return phrase("invalid.least", { limit, found });
    case "max_value":
      return phrase("invalid.most", { limit, found });
    case "length":
      return phrase("invalid.length", { limit, found });
    case "non_empty":
      return phrase("invalid.empty");
    case "max_length":
      return phrase(typeof issue.input === "string" ? "limit.text" : "limit.list", { most: limit });
    case "picklist":
    case "literal":
      return phrase("invalid.choice", { choices: (issue.expected ?? "").replace(/^\(|\)$/g, ""), found });
    case "regex":
      return phrase("invalid.id", { found });
    case "string":
      return phrase("invalid.text", { found });
    case "boolean":
      return phrase("invalid.flag", { found });
    case "strict_tuple":
      return phrase("invalid.pair");
    case "array":
      return phrase("invalid.list", { found });
    case "object":
    case "loose_object":
    case "custom":
      return phrase("invalid.object", { found });
    default:
      return phrase("invalid.damaged");
  }
}

/** Reads what Battleline itself wrote, where `null` is a value. Throws a FieldFault. */
export function readExactly<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, at: Path = []): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)));
  throw new FieldFault([...at, ...steps], problemOf(issue));
}

/** Reads what a person wrote, where `null` counts as absent. Throws a FieldFault. */
export function read<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown, at: Path = []): Output {
  return readExactly(schema, withoutNulls(input), at);
}

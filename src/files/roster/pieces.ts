// A row's values, once its cells are read, and the making of one unit or character from them.
import type * as v from "valibot";
import { checkLimit } from "../../engine/limits.ts";
import { idFrom } from "../../engine/muster.ts";
import type { Phrase } from "../../engine/phrase.ts";
import type { Fields, Muster, PlannedPiece, Ruleset, Schema } from "../../engine/ruleset.ts";
import { FieldFault, read } from "../../engine/schema.ts";
import type { Findings } from "./findings.ts";

/** A row's values, by whose they are. */
export interface Entry {
  number: number;
  unit: Fields;
  leader: Fields;
  army: Fields;
  row: Fields;
}

const isSchema = (node: object | undefined): node is v.GenericSchema => node !== undefined && "~run" in node;

/** What a schema holds against the value of one of its fields. */
export function problemWith(schema: Schema<unknown>, field: string, value: unknown): Phrase | undefined {
  const entry = schema.entries?.[field];
  try {
    if (isSchema(entry)) read(entry, value);
    return undefined;
  } catch (error) {
    if (error instanceof FieldFault) return error.problem;
    throw error;
  }
}

/** Reads on past a fault, so that one run names every bad cell of a row. */
export function readAll<Output>(schema: Schema<Output>, values: Fields, row: number, findings: Findings) {
  const problems = Object.keys(schema.entries ?? {}).flatMap((field) => {
    const problem = problemWith(schema, field, values[field]);
    return problem ? [{ field, problem }] : [];
  });
  for (const { field, problem } of problems) findings.fault(row, field, problem);
  return problems.length === 0 ? read(schema, values) : undefined;
}

/** A muster that grows by a piece at a time. */
export class Pieces {
  readonly muster: Muster = { units: [], characters: [] };

  constructor(
    private readonly ruleset: Ruleset,
    private readonly findings: Findings,
  ) {}

  add(list: keyof Muster, values: Fields & { name: string }, row: number): PlannedPiece | undefined {
    const pieces = this.muster[list];
    checkLimit(list, pieces.length + 1);
    const kind = list === "units" ? "unit" : "character";
    const taken = pieces.map((piece) => piece.id);
    const id = idFrom(values.name, taken, kind);
    const piece = readAll(this.ruleset.schemas[kind], { ...values, id }, row, this.findings);
    if (piece) pieces.push(piece);
    return piece;
  }
}

// A roster's columns, derived from a rule set's schemas: a unit's fields, then those of its leader.
import * as v from "valibot";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { rolesOf } from "../../engine/muster.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { atLeast } from "../../engine/schema.ts";
import type { Dictionary } from "../../text/narrator.ts";

export interface Column extends Field {
  /** Whose field it is. `row` is the roster's own. */
  of: "unit" | "leader" | "row";
}

export const RowSchema = v.object({ count: v.optional(atLeast(1), 1) });

export function columnsOf({ schemas }: Ruleset): Column[] {
  const from = (schema: Parameters<typeof fieldsOf>[0], of: Column["of"], ...left: string[]) =>
    fieldsOf(schema).flatMap((field) => (left.includes(field.name) ? [] : [{ ...field, of }]));
  const unit = from(schemas.unit, "unit", "id", "actor");
  const isLate = ({ name, refers }: Column) => name === "img" || refers !== undefined;
  return [
    ...unit.filter((column) => !isLate(column)),
    ...from(RowSchema, "row"),
    ...unit.filter(({ refers, many }) => refers && !many),
    ...from(schemas.character, "leader", "id", "name", "img", "actor"),
    ...unit.filter(({ refers, many }) => refers && many),
    ...unit.filter(({ name }) => name === "img"),
  ];
}

/** The column that names the character whose numbers a row holds. */
export const leaderColumn = (ruleset: Ruleset): string => rolesOf(ruleset)[0]?.name ?? "";

/** Text without its case, spaces and punctuation, in which "Base Morale" and `baseMorale` are the same. */
export const simplified = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Finds a column by its field's name, or by what the forms call it. */
export function columnFinder(ruleset: Ruleset, dictionary: Dictionary): (heading: string) => Column | undefined {
  const columns = columnsOf(ruleset);
  const byLabel = columns.map(
    (one) => [dictionary.wordsFor(`${ruleset.id}.field.${one.name}`) ?? one.name, one] as const,
  );
  const byName = columns.map((one) => [one.name, one] as const);
  const known = new Map([...byLabel, ...byName].map(([words, column]) => [simplified(words), column]));
  return (heading) => known.get(simplified(heading));
}

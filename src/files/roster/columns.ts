// A roster's columns, derived from a rule set's schemas: a unit's fields, then those of its leader and of its army.
import * as v from "valibot";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { Arriving, rolesOf } from "../../engine/muster.ts";
import type { Fields, Ruleset } from "../../engine/ruleset.ts";
import { atLeast, flag } from "../../engine/schema.ts";
import type { Side } from "../../engine/sides.ts";
import type { Dictionary } from "../../text/narrator.ts";
import { readSheet, type Sheet } from "./spreadsheet.ts";

export interface RosterStyle {
  ruleset: Ruleset;
  dictionary: Dictionary;
  /** The options of the battle that the units are for. */
  options?: Fields;
  /** The side that they will fight on, if it is known. */
  side?: Side | undefined;
}

export interface Column extends Field {
  /** Whose field it is. `row` is the roster's own. */
  of: "unit" | "leader" | "army" | "row";
  /** The field's name, or one such as `armyMorale` or `armyBoon` where a unit has that field too. */
  heading: string;
}

/** `namesake` says that the row's leader is someone else than the others of that name. */
export const RowSchema = v.object({ count: v.optional(atLeast(1), 1), namesake: v.optional(flag, false) });

export function columnsOf({ schemas }: Ruleset): Column[] {
  const from = (schema: Parameters<typeof fieldsOf>[0], of: Column["of"], ...left: string[]) =>
    fieldsOf(schema).flatMap((field) => (left.includes(field.name) ? [] : [{ ...field, of, heading: field.name }]));
  const unit = from(schemas.unit, "unit", "id", "actor");
  const isLate = ({ name, refers }: Column) => name === "img" || refers !== undefined;
  const army = from(schemas.army, "army", "id", "name", "units", "characters").map((column) =>
    unit.some(({ name }) => name === column.name)
      ? { ...column, heading: `army${column.name.replace(/^./, (letter) => letter.toUpperCase())}` }
      : column,
  );
  return [
    ...unit.filter((column) => !isLate(column)),
    ...from(RowSchema, "row", "namesake"),
    ...from(Arriving, "row"),
    ...unit.filter(({ refers, many }) => refers && !many),
    ...from(schemas.character, "leader", "id", "name", "img", "actor"),
    ...unit.filter(({ refers, many }) => refers && many),
    ...unit.filter(({ name }) => name === "img"),
    ...army,
    ...from(RowSchema, "row", "count"),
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

/** A list of everyday words, which the language file holds with commas between them. */
export const wordsAt = (dictionary: Dictionary, key: string): string[] =>
  (dictionary.wordsFor(key) ?? "").split(",").flatMap((word) => word.trim() || []);

/** What the forms call a column. */
export const labelOf = (heading: string, { ruleset, dictionary }: RosterStyle): string =>
  dictionary.wordsFor(`${ruleset.id}.field.${heading}`) ?? dictionary.wordsFor(`roster.field.${heading}`) ?? heading;

/** Finds the column under each heading. An everyday word, such as "Unit", gives way to the column's own name. */
function columnFinder(style: RosterStyle): (headings: string[]) => (Column | undefined)[] {
  const columns = columnsOf(style.ruleset);
  const by = (wordsOf: (heading: string) => string[]) =>
    new Map(columns.flatMap((column) => wordsOf(column.heading).map((words) => [simplified(words), column] as const)));
  const proper = by((heading) => [labelOf(heading, style), heading]);
  const everyday = by((heading) => wordsAt(style.dictionary, `roster.words.heading.${heading}`));
  return (headings) => {
    const words = headings.map(simplified);
    const named = new Set(words.map((one) => proper.get(one)));
    return words.map((one) => proper.get(one) ?? (named.has(everyday.get(one)) ? undefined : everyday.get(one)));
  };
}

export interface Table extends Sheet {
  columns: (Column | undefined)[];
}

/** The rows of a text under its header, if it has one. */
export function tableIn(text: string, style: RosterStyle): Table | undefined {
  const columnsAt = columnFinder(style);
  const sheet = readSheet(text, (cells) => {
    const known = new Set(columnsAt(cells).flatMap((column) => column?.heading ?? []));
    return known.has("name") ? known.size : 0;
  });
  return sheet && { ...sheet, columns: columnsAt(sheet.header.cells) };
}

/** One heading is not enough to tell a roster from a sheet of notes. */
export const hasHeader = (text: string, style: RosterStyle): boolean =>
  (tableIn(text, style)?.columns.filter(Boolean).length ?? 0) > 1;

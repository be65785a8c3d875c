// What a user changed in a form. Only that is saved, since the thing itself may change while the form stands open.
import * as v from "valibot";
import type { Field } from "../../engine/fields.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";

const anyFields = v.record(v.string(), v.unknown());

/** An emptied field is `null`. A row with no `was` is new, and one with no `changes` is removed. */
export const FormEdit = v.object({
  changes: anyFields,
  lists: v.record(v.string(), v.array(v.object({ was: v.optional(anyFields), changes: v.optional(anyFields) }))),
});
export type FormEdit = v.InferOutput<typeof FormEdit>;
type RowEdit = FormEdit["lists"][string][number];

/** Lays a user's changes over a thing as it is now. */
export type Onto = (present: Fields) => Fields;

export const isList = ({ kind }: Field): boolean => kind === "group";

export const rowsOf = (values: Fields, list: string): Fields[] => [values[list]].flat().filter(isRecord);

/** Gives each row its `origin`, by which it is known again after others have been added or removed. */
export function withOrigins(fields: readonly Field[], values: Fields): Fields {
  const lists = fields
    .filter(isList)
    .map(({ name }) => [name, rowsOf(values, name).map((row, origin) => ({ ...row, origin }))] as const);
  return { ...values, ...Object.fromEntries(lists) };
}

function changesIn(fields: readonly Field[], before: Fields, entered: Fields): Fields {
  const shown = ({ name, many, initial }: Field, values: Fields) => {
    const value = values[name] ?? initial ?? "";
    if (isRecord(value)) return JSON.stringify(Object.entries(value).map(String).sort());
    return JSON.stringify(many ? [value].flat().map(String).sort() : value);
  };
  const changed = fields.filter((field) => !isList(field) && shown(field, before) !== shown(field, entered));
  return Object.fromEntries(changed.map(({ name }) => [name, entered[name] ?? null]));
}

function rowEdits(columns: readonly Field[], before: Fields[], entered: Fields[]): RowEdit[] {
  const old = before.flatMap((was, index): RowEdit[] => {
    const row = entered.find(({ origin }) => origin === index);
    if (!row) return [{ was }];
    const changes = changesIn(columns, was, row);
    return Object.keys(changes).length > 0 ? [{ was, changes }] : [];
  });
  return [...old, ...entered.filter(({ origin }) => origin === undefined).map((changes) => ({ changes }))];
}

/** The rows that were `entered` carry their origins. */
export function editOf(fields: readonly Field[], before: Fields, entered: Fields): FormEdit {
  const lists = fields
    .filter(isList)
    .map(
      ({ name, fields: columns }) => [name, rowEdits(columns, rowsOf(before, name), rowsOf(entered, name))] as const,
    );
  return { changes: changesIn(fields, before, entered), lists: Object.fromEntries(lists) };
}

/** A row with no id is known by all that it holds, or else by its name. */
function rowLike(was: Fields, rows: readonly Fields[]): Fields | undefined {
  if (was.id !== undefined) return rows.find(({ id }) => id === was.id);
  return (
    rows.find((row) => Object.entries(was).every(([name, value]) => row[name] === value)) ??
    rows.find(({ name }) => Boolean(name) && name === was.name)
  );
}

function editRows(present: Fields[], edits: readonly RowEdit[]): Fields[] {
  const edited = new Map<Fields, Fields[]>();
  const added: Fields[] = [];
  for (const { was, changes } of edits) {
    const untouched = present.filter((row) => !edited.has(row));
    const row = was && rowLike(was, untouched);
    if (row) edited.set(row, changes ? [{ ...row, ...changes }] : []);
    else if (was && changes) throw new Fault(phrase("form.rowGone"));
    else if (changes) added.push(changes);
  }
  return [...present.flatMap((row) => edited.get(row) ?? [row]), ...added];
}

/** Throws a Fault if a row that was changed is no longer there. */
export function applyEdit({ changes, lists }: FormEdit, present: Fields): Fields {
  const rows = Object.entries(lists).map(([name, edits]) => [name, editRows(rowsOf(present, name), edits)] as const);
  return { ...present, ...changes, ...Object.fromEntries(rows) };
}

// One cell, as a person would write it, into the value that a field takes. What cannot be read is passed on as it was
// written, for the field's schema to refuse.
import type { Field } from "../../engine/fields.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import { simplified } from "./columns.ts";

/** The values that a field can have, by the simplified words for them. */
export type Vocabulary = ReadonlyMap<string, unknown>;

const FLAGS = new Map<string, boolean>([
  ...["true", "yes", "y", "x", "1", "✓", "✔"].map((word) => [word, true] as const),
  ...["false", "no", "n", "0"].map((word) => [word, false] as const),
]);

const GROUPED = /^([+-]?[1-9]\d{0,2})(?:([,.' ’])\d{3})(?:\2\d{3})*(?=$|[.,]\d+$)/;

/** Every number in a roster is whole, so 1,200 and 1.200 can only be thousands. 2.000 could also be 2. */
function numberIn(cell: string, separator: string): unknown {
  const text = cell
    .normalize("NFKC")
    .replace(/^[−–]/, "-")
    .replace(/^\((.+)\)$/, "-$1")
    .replace(/^(.+)-$/, "-$1")
    .replace(/^([+-]) /, "$1");
  if (/^[+-]?[1-9]\d{0,2}\.000$/.test(text) && separator !== ";")
    throw new Fault(phrase("roster.ambiguous", { found: cell, thousands: text.replace(".", "") }));
  const plain = text.replace(GROUPED, (digits) => digits.replace(/[^\d+-]/g, "")).replace(",", ".");
  return /^[+-]?\d+(\.\d*)?(e\+?\d+)?$/i.test(plain) ? Number(plain) : cell;
}

const LONGEST_PHRASE = 8;

/** Words may stand apart in one value ("pike square") or in several ("polearms shoots"), so the longest match wins. */
function listIn(cell: string, vocabulary: Vocabulary): unknown[] {
  const words = cell.split(/[\s,;|/+&]+/).filter((word) => word !== "");
  const values = [];
  while (words.length > 0) {
    const lengths = words.slice(0, LONGEST_PHRASE).map((_word, index) => index + 1);
    const phraseOf = (length: number) => simplified(words.slice(0, length).join(""));
    const length = lengths.findLast((one) => vocabulary.has(phraseOf(one))) ?? 1;
    values.push(vocabulary.get(phraseOf(length)) ?? words[0]);
    words.splice(0, length);
  }
  return values;
}

/** A dash is how many people write an empty cell. */
export const isBlank = (cell: string): boolean => /^[-–—]?$/.test(cell);

export function valueIn(cell: string, field: Field, vocabulary: Vocabulary, separator: string): unknown {
  if (field.refers)
    return field.many ? cell.split(cell.includes(";") ? ";" : ",").flatMap((name) => name.trim() || []) : cell;
  if (field.kind === "number") return numberIn(cell, separator);
  if (field.kind === "flag") return FLAGS.get(cell.toLowerCase()) ?? cell;
  return field.many ? listIn(cell, vocabulary) : (vocabulary.get(simplified(cell)) ?? cell);
}

// One cell, as a person would write it, into the value that a field takes. A number that cannot be read is passed on as
// it was written, for the field's schema to refuse.
import { Fault, type Phrase, phrase } from "../../engine/phrase.ts";
import { type Column, type RosterStyle, simplified, wordsAt } from "./columns.ts";
import { type Vocabulary, vocabularyOf } from "./vocabulary.ts";

const TICKS = new Set(["true", "1", "x", "✓", "✔", "☑", "✅"]);
const BLANK_BOXES = new Set(["false", "0", "☐"]);

const GROUPED = /^([+-]?[1-9]\d{0,2})(?:([,.' ’])\d{3})(?:\2\d{3})*(?=$|[.,]\d+$)/;

/** Every number in a roster is whole, so 1,200 and 1.200 can only be thousands. 2.000 could also be 2. */
function numberIn(cell: string, separator: string): number | undefined {
  const text = cell
    .normalize("NFKC")
    .replace(/^[−–]/, "-")
    .replace(/^\((.+)\)$/, "-$1")
    .replace(/^(.+)-$/, "-$1")
    .replace(/^([+-]) /, "$1");
  if (/^[+-]?[1-9]\d{0,2}\.000$/.test(text) && separator !== ";")
    throw new Fault(phrase("roster.ambiguous", { found: cell, thousands: text.replace(".", "") }));
  const plain = text.replace(GROUPED, (digits) => digits.replace(/[^\d+-]/g, "")).replace(",", ".");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}

/** 2-Jan, Jan-02, 1/2/2025, 2025-01-02, 1月2日, or the count of days that stands behind them. */
const DATE =
  /^\d\d?([-./] ?\p{L}{3}| \p{L}{3}$)|^\p{L}{3}(\p{L}*\.?[-/]| )\d+$|^\d+[-./]\d+[-./]\d|^\d+[年月]|^[3-6]\d{4}$/u;

/** The rules count a Challenge Rating below 1 as 0. */
function ratingIn(cell: string, separator: string): number | undefined {
  if (DATE.test(cell)) throw new Fault(phrase("roster.date", { found: cell }));
  const [, above, below] = /^(\d+) ?[/⁄] ?(\d+)$/.exec(cell.normalize("NFKC")) ?? [];
  if (above) return Number(above) < Number(below) ? 0 : undefined;
  const rating = numberIn(cell, separator);
  return rating !== undefined && rating > 0 && rating < 1 ? 0 : rating;
}

const LONGEST_PHRASE = 8;
const LONGEST_QUOTE = 60;
const MOST_CHOICES_LISTED = 8;

const quoted = (cell: string) => (cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell);

/** A dash is how many people write an empty cell. */
export const isBlank = (cell: string): boolean => /^[-–—]?$/.test(cell);

/** Reads the cells of one column. */
export class CellReader {
  readonly #vocabulary: Vocabulary;
  readonly #words: Record<"yes" | "no" | "none" | "measure", string[]>;

  constructor(
    readonly column: Column,
    private readonly style: RosterStyle,
    private readonly separator: string,
  ) {
    const words = (key: string) => wordsAt(style.dictionary, key).map((word) => word.toLowerCase());
    this.#vocabulary = vocabularyOf(column, style);
    this.#words = {
      yes: [...TICKS, ...words("roster.words.yes")],
      no: [...BLANK_BOXES, ...words("roster.words.no")],
      none: words("roster.words.none"),
      measure: words(`roster.words.measure.${column.name}`),
    };
  }

  /** Gives undefined for a cell that says nothing, and throws a Fault for one that cannot be read. */
  read(cell: string, warn: (problem: Phrase) => void): unknown {
    const { name, kind, many, refers, of, initial } = this.column;
    if (isBlank(cell)) return undefined;
    if (cell.includes("\uFFFD")) warn(phrase("roster.encoding.garbled"));
    if (/^#[A-Z/0]{3,}[!?]$/.test(cell)) throw new Fault(phrase("roster.formulaError", { found: cell }));
    if (name === "name") return cell;
    if (kind === "flag") return this.#flagIn(cell);
    // "None" is not an empty cell where that would stand for 30 feet or 3 fate points.
    if (kind === "number") return !initial && cell !== "0" && this.saysNone(cell) ? undefined : this.#numberIn(cell);
    if (this.saysNone(cell) && !this.#vocabulary.terms.has(simplified(cell))) return undefined;
    if (refers && of === "army") return this.#words.yes.includes(cell.toLowerCase()) || cell;
    if (refers && !many) return this.#nameIn(cell);
    if (refers) return cell.split(cell.includes(";") ? ";" : ",").flatMap((one) => this.#nameIn(one.trim()) || []);
    if (kind === "ranks") return this.#ranksIn(cell, warn);
    if (this.#vocabulary.terms.size === 0) return cell;
    return many ? this.#listIn(cell, warn) : this.#termIn(cell, warn);
  }

  saysNone(cell: string): boolean {
    const word = cell.toLowerCase().replace(/^\((.*)\)$/, "$1");
    return this.#words.none.includes(word) || this.#words.no.includes(word);
  }

  #flagIn(cell: string): boolean {
    if (this.#words.yes.includes(cell.toLowerCase())) return true;
    if (this.saysNone(cell)) return false;
    throw new Fault(phrase("roster.notYesOrNo", { found: quoted(cell) }));
  }

  /** The number may stand with what it measures, as in "30 ft" or "CR 2". */
  #numberIn(cell: string): unknown {
    const lower = cell.toLowerCase();
    const { measure } = this.#words;
    const after = measure.find((word) => lower.endsWith(word))?.length ?? 0;
    const before = measure.find((word) => lower.startsWith(word))?.length ?? 0;
    const bare = cell.slice(before, cell.length - after).trim();
    return (this.column.name === "cr" ? ratingIn : numberIn)(bare, this.separator) ?? cell;
  }

  #nameIn(cell: string): string {
    if (/^[+-]?\d[\d.,]*$|^true$/i.test(cell)) throw new Fault(phrase("roster.notAName", { found: quoted(cell) }));
    return cell;
  }

  #termIn(words: string, warn: (problem: Phrase) => void): unknown {
    const { terms, labels } = this.#vocabulary;
    const term = terms.get(simplified(words));
    const found = quoted(words);
    if (term?.sided && !this.style.side) warn(phrase("roster.attackersZone", { found }));
    if (term) return term.value;
    if (labels.length === 0) throw new Fault(phrase("roster.notAZone", { found }));
    if (labels.length > MOST_CHOICES_LISTED) throw new Fault(phrase("roster.notKnown", { found }));
    const choices = new Intl.ListFormat(this.style.dictionary.language, { type: "disjunction" }).format(labels);
    throw new Fault(phrase("roster.notAChoice", { choices, found }));
  }

  /** "Flight, Breath Weapon 5". A name may end in a number itself, and a colon says for certain that the rest is a rank. */
  #ranksIn(cell: string, warn: (problem: Phrase) => void): Record<string, number> {
    const ranks = cell.split(/[,;|\n](?!\d+(?:$|[,;|]))/).flatMap((written) => {
      const item = written.trim();
      const isName = !item.includes(":") && this.#vocabulary.terms.has(simplified(item));
      const [, names = item, rank = "1"] =
        (!isName && /^(.+?)(?: ?[:=×(] ?| x| )([+-]?\d[\d.,]*)\)?$/.exec(item)) || [];
      if (!/^\+?[1-9]\d{0,8}$/.test(rank)) throw new Fault(phrase("roster.badRank", { found: quoted(item) }));
      const ids = this.#listIn(names, warn);
      return ids.map((id, index) => [String(id), index === ids.length - 1 ? Number(rank) : 1] as const);
    });
    return Object.fromEntries(ranks);
  }

  /** Words may stand apart in one value ("pike square") or in several ("polearms shoots"), so the longest match wins. */
  #listIn(cell: string, warn: (problem: Phrase) => void): unknown[] {
    const values = new Set();
    const words = cell.split(/[\s,;|/+&]+/).filter((word) => word !== "");
    for (let at = 0; at < words.length;) {
      const phrases = words.slice(at, at + LONGEST_PHRASE).map((_word, last, all) => all.slice(0, last + 1).join(" "));
      const length = phrases.findLastIndex((one) => this.#vocabulary.terms.has(simplified(one))) + 1;
      // Where nothing matches, all up to the next comma is named as unknown.
      const unknown = () => cell.slice(cell.indexOf(words[at] ?? "")).split(/[,;|]/)[0] ?? cell;
      values.add(this.#termIn(phrases[length - 1] ?? unknown(), warn));
      at += length || 1;
    }
    return [...values];
  }
}

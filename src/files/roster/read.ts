// A roster: a spreadsheet of units and their leaders (docs/rosters.md).
import { checkLimit } from "../../engine/limits.ts";
import { Fault, type Phrase, phrase, reasonAgainst } from "../../engine/phrase.ts";
import type { Muster } from "../../engine/ruleset.ts";
import { Narrator } from "../../text/narrator.ts";
import { isBlank, valueIn, type Vocabulary } from "./cells.ts";
import { type Column, columnFinder, simplified } from "./columns.ts";
import { type Entry, musterOfEntries, type Problem, type RosterStyle } from "./entries.ts";
import { readSheet, type Row, type Sheet } from "./spreadsheet.ts";

export interface Roster extends Muster {
  /** While there is one, nothing should be taken from the roster. */
  faults: Phrase[];
  warnings: Phrase[];
}

/** A unit's heroes have rows of their own. */
const MOST_ROWS_A_UNIT = 10;

/** A column's letter, as a spreadsheet heads it. */
function letterOf(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : letterOf(Math.floor(index / 26) - 1) + letter;
}

function vocabularyOf(column: Column, { ruleset, dictionary, options = {} }: RosterStyle): Vocabulary {
  const narrator = new Narrator(dictionary);
  const listed = column.choices.flatMap((value) =>
    [String(value), dictionary.wordsFor(`${ruleset.id}.choice.${column.name}.${String(value)}`) ?? String(value)].map(
      (words) => [words, value] as const,
    ),
  );
  // A list may also name what every unit has anyway, which only the field for one of them offers.
  const own = (
    column.choices.length > 0
      ? []
      : [column.name, column.name.replace(/s$/, "")].flatMap((name) => ruleset.choices?.(options)[name] ?? [])
  ).flatMap(({ value, label }) => [value, narrator.say(label)].map((words) => [words, value] as const));
  return new Map<string, unknown>([...listed, ...own].map(([words, value]) => [simplified(words), value]));
}

/** Rows that a person adds for themselves: the header again, or a sum. */
function isDecoration({ cells }: Row, header: Row, names: number): boolean {
  const isSum =
    /^(sub|grand)?totals?$/.test(simplified(cells[names] ?? "")) && !/\p{L}/u.test(cells.toSpliced(names, 1).join(""));
  return isSum || cells.every((cell, index) => simplified(cell) === simplified(header.cells[index] ?? ""));
}

/** Cells past the header are a fault where they hold something, or where an unquoted 1,200 has pushed the rest along. */
function overflows({ cells }: Row, { header, separator }: Sheet): boolean {
  const spare = cells.slice(header.cells.length);
  const split = separator === "," && /(^|,)[1-9]\d{0,2},\d{3}(,|$)/.test(cells.join());
  return spare.some((cell) => cell !== "") || (spare.length > 0 && split);
}

/** Reads the rows under a header, and gathers all that is wrong with them. */
class RosterReader {
  readonly #problems: Problem[] = [];
  readonly #warnings: Phrase[] = [];
  readonly #columns: ((Column & { vocabulary: Vocabulary }) | undefined)[];

  constructor(
    private readonly sheet: Sheet,
    columns: (Column | undefined)[],
    private readonly style: RosterStyle,
  ) {
    this.#columns = columns.map((column) => column && { ...column, vocabulary: vocabularyOf(column, style) });
  }

  read(): Roster {
    this.#checkHeader();
    const entries = this.sheet.rows.flatMap((row) => this.#entryOf(row) ?? []);
    const muster = musterOfEntries(entries, this.style, this.#problems);
    if (muster.units.length === 0 && this.#problems.length === 0) throw new Fault(phrase("roster.empty"));
    const faults = this.#problems.sort((one, other) => one.row - other.row).map((problem) => this.#located(problem));
    return { ...muster, faults, warnings: this.#warnings };
  }

  #indexOf(field: string): number {
    return this.#columns.findIndex((column) => column?.name === field);
  }

  #checkHeader(): void {
    const { header, rows } = this.sheet;
    for (const [index, heading] of header.cells.entries()) {
      const field = this.#columns[index]?.name;
      const column = letterOf(index);
      const used = heading !== "" || rows.some(({ cells }) => cells[index]);
      if (field === undefined && used) this.#warnings.push(phrase("roster.unknownColumn", { column, heading }));
      if (field !== undefined && this.#indexOf(field) < index)
        this.#problems.push({ row: header.number, field, problem: phrase("roster.twice", { column }) });
    }
  }

  #entryOf(row: Row): Entry | undefined {
    const { sheet } = this;
    if (isDecoration(row, sheet.header, this.#indexOf("name"))) {
      this.#warnings.push(phrase("roster.skipped", { row: row.number }));
      return undefined;
    }
    if (overflows(row, sheet)) {
      this.#problems.push({ row: row.number, problem: phrase("roster.overflow") });
      return undefined;
    }

    const entry: Entry = { number: row.number, unit: {}, leader: {}, row: {} };
    const problems = this.#columns.flatMap((column, index) => {
      const cell = row.cells[index] ?? "";
      if (!column || isBlank(cell)) return [];
      const { of, name: field, vocabulary } = column;
      const problem = reasonAgainst(() => (entry[of][field] = valueIn(cell, column, vocabulary, sheet.separator)));
      return problem ? [{ row: row.number, field, problem }] : [];
    });
    this.#problems.push(...problems);
    return problems.length === 0 ? entry : undefined;
  }

  #located({ row, field, problem }: Problem): Phrase {
    if (field === undefined) return phrase("roster.inRow", { row, problem });
    const index = this.#indexOf(field);
    if (index < 0) return phrase("roster.inNoColumn", { row, field, problem });
    return phrase("roster.inCell", { row, column: letterOf(index), field, problem });
  }
}

/** Throws a Fault if this is no roster at all. */
export function readRoster(text: string, style: RosterStyle): Roster {
  const columnAt = columnFinder(style.ruleset, style.dictionary);
  const sheet = readSheet(text, (cells) => {
    const known = cells.flatMap((cell) => columnAt(cell)?.name ?? []);
    return known.includes("name") ? known.length : 0;
  });
  if (!sheet) throw new Fault(phrase("roster.noHeader"));
  if (sheet.unclosed !== undefined) throw new Fault(phrase("roster.unclosed", { row: sheet.unclosed }));
  checkLimit("units", sheet.rows.length / MOST_ROWS_A_UNIT);
  return new RosterReader(sheet, sheet.header.cells.map(columnAt), style).read();
}

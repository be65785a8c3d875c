// A spreadsheet's text, to cells and back.
import Papa from "papaparse";
import { Fault, phrase } from "../../engine/phrase.ts";

const SEPARATORS = [",", ";", "\t", "|"];

/** How many filled rows down, and how many cells across, a header is looked for. */
const HEADER_WITHIN = { rows: 50, cells: 200 };

/** In characters. Empty rows do not count, and the largest army needs a fraction of this. */
const LONGEST = { row: 50_000, sheet: 2_000_000 };

/** What a spreadsheet would run, also behind spaces or behind the apostrophes that mark a cell as text. */
const FORMULA = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r]/;

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /** Whether a quotation mark opens in it and never closes. */
  unclosed: boolean;
}

export interface Sheet {
  separator: string;
  header: Row;
  /** The filled rows under the header, each read when it is asked for. */
  rows: Iterable<Row>;
}

/** Where the next filled row starts. Unticked boxes and zeros, which get filled down a whole sheet, fill nothing. */
function nextFilled(text: string, from: number): number {
  const filler = /(?:[\s,;|"0-]+|false|```\w*){1,1000}/iy;
  let end = (filler.lastIndex = from);
  while (filler.test(text)) end = filler.lastIndex;
  if (end === text.length) return end;
  while (end > from && text[end - 1] !== "\n" && text[end - 1] !== "\r") end--;
  return end;
}

const [LINE_FEED, RETURN] = [10, 13];

function lineBreaks(text: string, from: number, to: number): number {
  let breaks = 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code === LINE_FEED || (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED)) breaks++;
  }
  return breaks;
}

function tidied(written: string): string {
  if (written === "") return written;
  const cell = written.normalize().replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ").trim();
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/**
 * Quotation marks wrap a cell only if they wrap all of it: spreadsheets copy `"Red" Company` as it stands. Papa Parse
 * would run such a cell on into the rows below, and it takes seconds over a sheet's empty rows, so it only writes.
 */
function* rowsOf(text: string, separator: string): Generator<Row> {
  const ends = `${separator}\\r\\n`;
  const cell = new RegExp(`(?: *"([^"]*(?:""[^"]*)*)" *|([^${ends}]*))([${separator}]|\\r\\n?|\\n|$)`, "y");
  for (let at = 0, number = 1, filled = 0; ; number++) {
    const start = nextFilled(text, at);
    if (start === text.length) return;
    number += lineBreaks(text, at, start);
    const ahead = text.slice(start, start + LONGEST.row);
    const row: Row = { number, cells: [], unclosed: false };
    cell.lastIndex = 0;
    for (let more = true; more;) {
      const [, quoted, bare = "", end] = cell.exec(ahead) ?? [];
      row.cells.push(tidied(quoted?.replaceAll('""', '"') ?? bare));
      row.unclosed ||= /^ *"[^"]*$/.test(bare);
      more = end === separator;
    }
    filled += cell.lastIndex;
    if (cell.lastIndex === LONGEST.row) throw new Fault(phrase("roster.longRow", { row: number }));
    if (filled > LONGEST.sheet) throw new Fault(phrase("roster.longSheet", { row: number }));
    at = start + cell.lastIndex;
    yield row;
  }
}

function* under(header: Row, rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) if (row.number > header.number) yield row;
}

/** Takes the separator and the row that make the best header, by `fitness`. Without any there is no sheet. */
export function readSheet(text: string, fitness: (cells: string[]) => number): Sheet | undefined {
  let best: { separator: string; header: Row; fit: number } | undefined;
  for (const separator of SEPARATORS) {
    let seen = 0;
    for (const header of rowsOf(text, separator)) {
      const fit = fitness(header.cells.slice(0, HEADER_WITHIN.cells));
      if (fit > (best?.fit ?? 0)) best = { separator, header, fit };
      if (++seen === HEADER_WITHIN.rows) break;
    }
  }
  return best && { ...best, rows: under(best.header, rowsOf(text, best.separator)) };
}

/** As a spreadsheet puts rows on the clipboard. */
export const copiedRows = (rows: string[][]): string => Papa.unparse(rows, { delimiter: "\t", newline: "\n" });

/** The byte-order mark makes Excel read it as UTF-8. */
export const writeSheet = (rows: (string | number)[][]): string =>
  `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

// A spreadsheet's text, to cells and back.
import chardet from "chardet";
import Papa from "papaparse";
import { checkLimit } from "../../engine/limits.ts";
import { Fault, phrase } from "../../engine/phrase.ts";

export function textOfSheet(bytes: Uint8Array): string {
  checkLimit("bytes", bytes.length);
  const encoding = chardet.detect(bytes) ?? "UTF-8";
  try {
    // Node 20 garbles ’ and € in windows-1252 unless it is told that it has a stream.
    return new TextDecoder(encoding).decode(bytes, { stream: true });
  } catch {
    throw new Fault(phrase("roster.encoding", { encoding }));
  }
}

const SEPARATORS = [",", ";", "\t", "|"];

/** How far down a header is looked for. */
const LONGEST_TITLE = 50;

/** What a spreadsheet would run, also behind spaces or behind the apostrophes that mark a cell as text. */
const FORMULA = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r]/;

export interface Row {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
}

export interface Sheet {
  separator: string;
  header: Row;
  rows: Row[];
  /** The row in which a quotation mark opens that never closes. */
  unclosed: number | undefined;
}

function parse(text: string, delimiter: string, preview = 0) {
  // A person types a space after each comma, also where a quoted cell follows.
  const snug = text.replace(/"[^"]*"|(?<=^|[,;\t|]) +(?=")/gm, (found) => found.trimStart());
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: "\n", preview });
  const unescaped = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell);
  const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => unescaped(cell.trim())) }));
  return { rows, unclosed: errors.find(({ code }) => code === "MissingQuotes")?.row };
}

/** Takes the separator and the row that make the best header, by `fitness`. Without any there is no sheet. */
export function readSheet(written: string, fitness: (cells: string[]) => number): Sheet | undefined {
  // Rows that are copied from a page or a chat bring its no-break spaces and its code fence.
  const text = written
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w*$/gm, "");
  const candidates = SEPARATORS.flatMap((separator) =>
    parse(text, separator, LONGEST_TITLE).rows.map((header) => ({ separator, header, fit: fitness(header.cells) })),
  );
  const [best] = candidates.sort((one, other) => other.fit - one.fit);
  if (!best || best.fit === 0) return undefined;
  const { separator, header } = best;
  const { rows, unclosed } = parse(text, separator);
  return {
    separator,
    header,
    rows: rows.slice(header.number).filter(({ cells }) => cells.some((cell) => cell !== "")),
    unclosed: unclosed === undefined ? undefined : unclosed + 1,
  };
}

/** The byte-order mark makes Excel read it as UTF-8. */
export const writeSheet = (rows: (string | number)[][]): string =>
  `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;

// Tells the rows that hold units from those that only look as if they did.
import { phrase } from "../../engine/phrase.ts";
import { isBlank } from "./cells.ts";
import { type RosterStyle, simplified, type Table, wordsAt } from "./columns.ts";
import type { Findings } from "./findings.ts";
import type { Row } from "./spreadsheet.ts";

const hasLetters = (cell: string) => /\p{L}/u.test(cell);
const amountIn = (cell = "") => (/^\d[\d,.' ’\u202f]*$/.test(cell) ? Number(cell.replace(/[.,]\d\d?$|\D/g, "")) : 0);

export class RowSieve {
  readonly #totalWords: string[];
  readonly #name: number;
  readonly #soldiers: number;
  /** The rows with soldiers so far, and how many they have together. */
  #above = { rows: 0, soldiers: 0 };

  constructor(
    private readonly table: Table,
    { dictionary }: RosterStyle,
    private readonly findings: Findings,
  ) {
    const indexOf = (heading: string) => table.columns.findIndex((column) => column?.heading === heading);
    this.#totalWords = wordsAt(dictionary, "roster.words.total").map(simplified);
    this.#name = indexOf("name");
    this.#soldiers = indexOf("soldiers");
  }

  /** Whether a row's cells are to be read. If not, the findings say why. Rows must come in their order. */
  passes(row: Row, isLast: boolean): boolean {
    const { number, cells } = row;
    const soldiers = amountIn(cells[this.#soldiers]);
    const addsUp = soldiers > 0 && soldiers === this.#above.soldiers;
    if (this.#isTotal(row, addsUp) || this.#repeatsHeader(row)) {
      this.findings.warn(number, undefined, phrase("roster.skipped"));
      return false;
    }
    if (isLast && addsUp && this.#above.rows > 1 && cells.filter(hasLetters).length <= 1)
      this.findings.warn(number, undefined, phrase("roster.mayBeTotal"));
    if (soldiers > 0) this.#above = { rows: this.#above.rows + 1, soldiers: this.#above.soldiers + soldiers };
    this.#checkQuotes(row);
    this.#checkWidth(row);
    return !this.findings.isFaulty(number);
  }

  #repeatsHeader({ cells }: Row): boolean {
    return cells.every((cell, index) => simplified(cell) === simplified(this.table.header.cells[index] ?? ""));
  }

  /** A unit may be called "Total War", so the word alone does not settle it. */
  #isTotal({ cells }: Row, addsUp: boolean): boolean {
    const [label = "", ...otherWords] = cells.filter(hasLetters);
    const isTotal = (word: string) => this.#totalWords.includes(simplified(word));
    if (label === "") return addsUp && isBlank(cells[this.#name] ?? "");
    if (otherWords.length > 0) return addsUp && isTotal(label);
    return isTotal(label) || (addsUp && label.split(" ").some(isTotal));
  }

  /** A quotation mark at the start of one name and another at the end of a later one make a cell of the rows between. */
  #checkQuotes({ number, cells }: Row): void {
    const { separator, header, columns } = this.table;
    const index = cells.findIndex((cell) => cell.includes("\n") && cell.split(separator).length >= header.cells.length);
    if (index < 0) return;
    if (columns[index]) this.findings.fault(number, undefined, phrase("roster.runsOn"));
    else this.findings.warn(number, undefined, phrase("roster.runsOn"));
  }

  /** Between commas, an unquoted 1,200 is two cells, and pushes the rest of its row along. */
  #checkWidth({ number, cells }: Row): void {
    const { separator, header, columns } = this.table;
    const spare = cells.slice(header.cells.length);
    const [thousands, rest = ""] = this.#soldiers < 0 ? [] : cells.slice(this.#soldiers);
    const found = `${thousands},${rest}`;
    const maySplit = separator === "," && /^[1-9]\d{0,2},\d{3}$/.test(found);
    const next = columns[this.#soldiers + 1];
    if (spare.some((cell) => cell !== "") || (maySplit && spare.length > 0))
      return this.findings.fault(number, undefined, phrase("roster.overflow"));
    if (!maySplit) return;
    const problem = phrase("roster.split", { found, joined: found.replace(",", "") });
    if (rest.startsWith("0") || (next && next.kind !== "number" && next.name !== "name"))
      this.findings.fault(number, "soldiers", problem);
    else if (cells.length < header.cells.length || (next && next.name !== "speed"))
      this.findings.warn(number, "soldiers", problem);
  }
}

// What is wrong or doubtful in a roster, and where a person will find it.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { labelOf, type RosterStyle, type Table } from "./columns.ts";

interface Finding {
  row: number;
  /** Without one, it is about the whole row. */
  heading: string | undefined;
  problem: Phrase;
}

/** A column's letter, as a spreadsheet heads it. */
export function letterOf(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index < 26 ? letter : letterOf(Math.floor(index / 26) - 1) + letter;
}

export class Findings {
  readonly #faults = new Map<string, Finding>();
  readonly #warnings = new Map<string, Finding>();
  readonly #faultyRows = new Set<number>();

  constructor(
    private readonly table: Table,
    private readonly style: RosterStyle,
  ) {}

  /** Only the first fault of a cell is kept, since the others follow from it. */
  fault(row: number, heading: string | undefined, problem: Phrase): void {
    const place = `${row} ${heading}`;
    if (!this.#faults.has(place)) this.#faults.set(place, { row, heading, problem });
    this.#faultyRows.add(row);
  }

  warn(row: number, heading: string | undefined, problem: Phrase): void {
    this.#warnings.set(`${row} ${heading} ${problem.key}`, { row, heading, problem });
  }

  isFaulty(row: number): boolean {
    return this.#faultyRows.has(row);
  }

  get faults(): Phrase[] {
    return this.#located(this.#faults);
  }

  get warnings(): Phrase[] {
    return this.#located(this.#warnings);
  }

  #located(findings: Map<string, Finding>): Phrase[] {
    const { columns, header } = this.table;
    const headings = columns.map((column) => column?.heading);
    return [...findings.values()]
      .map((finding) => ({ ...finding, index: finding.heading ? headings.indexOf(finding.heading) : -1 }))
      .sort((one, other) => one.row - other.row || one.index - other.index)
      .map(({ row, heading, problem, index }) => {
        if (heading === undefined) return phrase("roster.inRow", { row, problem });
        if (index < 0 && problem.key === "invalid.missing") return phrase("roster.needsColumn", { row, heading });
        if (index < 0) return phrase("roster.inNoColumn", { row, field: labelOf(heading, this.style), problem });
        return phrase("roster.inCell", { row, column: letterOf(index), field: header.cells[index] ?? "", problem });
      });
  }
}

// A roster: a spreadsheet of units and their leaders (docs/rosters.md).
import { checkLimit, LIMITS } from "../../engine/limits.ts";
import { Fault, type Phrase, phrase, reasonAgainst } from "../../engine/phrase.ts";
import type { Newcomers } from "./army.ts";
import { CellReader } from "./cells.ts";
import { leaderColumn, type RosterStyle, type Table, tableIn } from "./columns.ts";
import { armyOfEntries } from "./entries.ts";
import { Findings, letterOf } from "./findings.ts";
import { describesLeader } from "./people.ts";
import type { Entry } from "./pieces.ts";
import { RowSieve } from "./rows.ts";
import type { Row } from "./spreadsheet.ts";

export interface Roster extends Required<Newcomers> {
  /** While there is one, nothing should be taken from the roster. */
  faults: Phrase[];
  warnings: Phrase[];
}

/** Each character may have a row of their own, and a few rows more hold headings and totals. */
const MOST_ROWS = 2 * LIMITS.units + LIMITS.characters;

/** Stops as soon as there are too many, however long the file is. */
function rowsOf(table: Table): Row[] {
  const rows = [];
  for (const row of table.rows) {
    if (row.unclosed) throw new Fault(phrase("roster.unclosed", { row: row.number }));
    if (rows.push(row) > MOST_ROWS) checkLimit("units", rows.length);
  }
  return rows;
}

/** Gives a warning for each column that will be ignored. */
function checkHeader({ header, columns }: Table, rows: readonly Row[], findings: Findings): Phrase[] {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, index) => cell && filled.add(index));
  return header.cells.flatMap((heading, index) => {
    const known = columns[index];
    const column = letterOf(index);
    if (known && columns.indexOf(known) < index)
      findings.fault(header.number, known.heading, phrase("roster.twice", { column }));
    if (known || (heading === "" && !filled.has(index))) return [];
    return phrase(heading === "" ? "roster.noHeading" : "roster.unknownColumn", { column, heading });
  });
}

function entryOf({ number, cells }: Row, readers: (CellReader | undefined)[], style: RosterStyle, findings: Findings) {
  const entry: Entry = { number, unit: {}, leader: {}, army: {}, row: {} };
  const role = leaderColumn(style.ruleset);
  let hasNoLeader = false;
  for (const [index, cell] of cells.entries()) {
    const reader = readers[index];
    if (!reader) continue;
    const { of, name, heading } = reader.column;
    const problem = reasonAgainst(() => {
      const value = reader.read(cell, (doubt) => findings.warn(number, heading, doubt));
      if (value !== undefined) entry[of][name] = value;
    });
    if (problem) findings.fault(number, heading, problem);
    hasNoLeader ||= heading === role && reader.saysNone(cell);
  }
  if (hasNoLeader && describesLeader(style.ruleset, entry.leader))
    findings.warn(number, role, phrase("roster.noneWithNumbers"));
  return entry;
}

/** Throws a Fault if this is no roster at all. */
export function readRoster(text: string, style: RosterStyle): Roster {
  const table = tableIn(text, style);
  if (!table) throw new Fault(phrase("roster.noHeader"));
  const rows = rowsOf(table);
  const findings = new Findings(table, style);
  const ignored = checkHeader(table, rows, findings);

  const sieve = new RowSieve(table, style, findings);
  const readers = table.columns.map((column, index, all) =>
    column && all.indexOf(column) === index ? new CellReader(column, style, table.separator) : undefined,
  );
  const entries = rows
    .filter((row) => sieve.passes(row, row === rows.at(-1)))
    .map((row) => entryOf(row, readers, style, findings));
  const newcomers = armyOfEntries(entries, style, findings);

  const { faults, warnings } = findings;
  if (newcomers.units.length === 0 && faults.length === 0) throw new Fault(phrase("roster.empty"));
  return { ...newcomers, faults, warnings: [...ignored, ...warnings] };
}

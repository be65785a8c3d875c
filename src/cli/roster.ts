import { readRoster } from "../files/roster/read.ts";
import { textOfSheet } from "../files/roster/spreadsheet.ts";
import { rosterRows } from "../files/roster/write.ts";
import { rulesetFor } from "../rules/index.ts";
import { english } from "../text/english.ts";
import { bytesOf, workOn } from "./disk.ts";
import { complain, EXIT, narrator, print, words } from "./terminal.ts";

/** Columns that are empty all the way down are left out. */
function aligned(rows: (string | number)[][]): string[] {
  const [header = [], ...body] = rows;
  const widths = header.map((_heading, index) =>
    body.some((row) => row[index] !== "") ? Math.max(...rows.map((row) => String(row[index]).length)) + 2 : 0,
  );
  return rows.map((row) =>
    row
      .map((cell, index) => (widths[index] ? String(cell).padEnd(widths[index]) : ""))
      .join("")
      .trimEnd(),
  );
}

export function printRoster(path: string, options: { ruleset: string; json: boolean }): number {
  return workOn(path, () => {
    const ruleset = rulesetFor(options.ruleset);
    const style = { ruleset, dictionary: english };
    const { units, characters, faults, warnings } = readRoster(textOfSheet(bytesOf(path)), style);
    for (const warning of warnings) complain(words("cli.warning", { path, warning }));
    for (const fault of faults) complain(`${path}: ${narrator.say(fault)}`);
    if (faults.length > 0) return EXIT.invalid;
    print(options.json ? [JSON.stringify({ units, characters })] : aligned(rosterRows(ruleset, { units, characters })));
    return EXIT.done;
  });
}

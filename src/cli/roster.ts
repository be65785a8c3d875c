import { type Phrase, phrase } from "../engine/phrase.ts";
import type { Side } from "../engine/sides.ts";
import { type FileChoices, openRoster } from "../files/roster/file.ts";
import { readRoster } from "../files/roster/read.ts";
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

export interface RosterOptions extends FileChoices {
  ruleset: string;
  json: boolean;
  side?: Side;
}

async function check(path: string, options: RosterOptions): Promise<number> {
  const ruleset = rulesetFor(options.ruleset);
  const style = { ruleset, dictionary: english, side: options.side };
  const warn = (warning: Phrase) => complain(words("cli.warning", { path, warning }));
  const { text, assumed, encoding } = await openRoster(bytesOf(path), style, options);
  if (assumed) warn(phrase("roster.option.use", { assumed, option: encoding ? "--encoding" : "--sheet" }));
  const { units, characters, army, faults, warnings } = readRoster(text, style);
  warnings.forEach(warn);
  for (const fault of faults) complain(`${path}: ${narrator.say(fault)}`);
  if (faults.length > 0) return EXIT.invalid;
  const planned = { ...army, units, characters };
  print(options.json ? [JSON.stringify(planned)] : aligned(rosterRows(ruleset, planned)));
  return EXIT.done;
}

export const printRoster = (path: string, options: RosterOptions): Promise<number> =>
  workOn(path, () => check(path, options));

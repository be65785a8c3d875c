// What a roster's rows say of the army as a whole: its general, its command unit and its settings.
import { nameOf } from "../../engine/muster.ts";
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Fields, Muster, Ruleset } from "../../engine/ruleset.ts";
import { type Column, columnsOf, simplified } from "./columns.ts";
import type { Findings } from "./findings.ts";
import { type Entry, problemWith } from "./pieces.ts";

/** A row, with the ids of the units and leaders that it came to. */
export interface MusteredRow extends Entry {
  made: Record<keyof Muster, string[]>;
}

type Reading = { value: unknown } | { problem: Phrase };

/** A post is given by a tick in its holder's row, or by their name in any row. */
function holderOf(written: unknown, list: keyof Muster, { made }: MusteredRow, muster: Muster): Reading {
  const named = (name: string) => muster[list].filter((piece) => simplified(nameOf(piece)) === simplified(name));
  const ids = typeof written === "string" ? named(written).map(({ id }) => id) : made[list];
  if (ids.length === 1) return { value: ids[0] };
  if (ids.length > 1) return { problem: phrase("roster.post.several") };
  return {
    problem:
      typeof written === "string" ? phrase("roster.post.unknown", { name: written }) : phrase("roster.post.empty"),
  };
}

export function armyOf(rows: readonly MusteredRow[], muster: Muster, ruleset: Ruleset, findings: Findings): Fields {
  function readingOf({ name, refers }: Column, row: MusteredRow): Reading {
    const value = row.army[name];
    if (refers) return holderOf(value, refers === "unit" ? "units" : "characters", row, muster);
    const problem = problemWith(ruleset.schemas.army, name, value);
    return problem ? { problem } : { value };
  }

  const army: Fields = {};
  const sound = rows.filter(({ number }) => !findings.isFaulty(number));
  for (const column of columnsOf(ruleset).filter(({ of }) => of === "army")) {
    let first: number | undefined;
    for (const row of sound.filter((one) => one.army[column.name] !== undefined)) {
      const reading = readingOf(column, row);
      if ("problem" in reading) findings.fault(row.number, column.heading, reading.problem);
      else if (first === undefined) [first, army[column.name]] = [row.number, reading.value];
      else if (army[column.name] !== reading.value)
        findings.fault(row.number, column.heading, phrase("roster.armyHasOne", { row: first }));
    }
  }
  return army;
}

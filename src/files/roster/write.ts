import type { Fields, Muster, PlannedPiece, Ruleset } from "../../engine/ruleset.ts";
import { holdersOf, nameOf } from "../../engine/muster.ts";
import { type Column, columnsOf, leaderColumn } from "./columns.ts";
import { writeSheet } from "./spreadsheet.ts";

function cellOf(value: unknown): string | number {
  if (Array.isArray(value)) return value.join(" ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" || typeof value === "number" ? value : "";
}

/** A roster's header and rows. A character who leads no unit has a row of their own. */
export function rosterRows(ruleset: Ruleset, { units, characters }: Muster): (string | number)[][] {
  const columns = columnsOf(ruleset);
  const role = leaderColumn(ruleset);
  const byId = new Map(characters.map((character) => [character.id, character]));

  function rowOf(unit: Fields, leader: PlannedPiece | undefined) {
    const names = ({ name }: Column) => holdersOf(unit, name).map((id) => nameOf(byId.get(id) ?? { id }));
    return columns.map((column) => {
      // The last semicolon keeps a comma in a single name from being read as the start of another.
      if (column.refers && column.many)
        return names(column)
          .join("; ")
          .replace(/^[^;]*,[^;]*$/, "$&;");
      if (column.refers) return names(column).join();
      return cellOf((column.of === "leader" ? leader : unit)?.[column.name]);
    });
  }

  const leaders = new Set(units.flatMap((unit) => holdersOf(unit, role)));
  return [
    columns.map(({ name }) => name),
    ...units.map((unit) => rowOf({ ...unit, name: nameOf(unit) }, byId.get(holdersOf(unit, role).join()))),
    ...characters.filter(({ id }) => !leaders.has(id)).map((one) => rowOf({ [role]: one.id }, one)),
  ];
}

/** Of an empty muster this is a blank roster. */
export const writeRoster = (ruleset: Ruleset, muster: Muster): string => writeSheet(rosterRows(ruleset, muster));

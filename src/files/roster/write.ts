import { holdersOf, nameOf, rolesOf } from "../../engine/muster.ts";
import type { Fields, Muster, PlannedPiece, Ruleset } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import { type Column, columnsOf, leaderColumn, simplified } from "./columns.ts";
import { writeSheet } from "./spreadsheet.ts";

/** A muster, which may have the other fields of an army too. */
type Army = Muster | (Muster & Fields);

function cellOf(value: unknown): string | number {
  if (Array.isArray(value)) return value.join(" ");
  if (isRecord(value))
    return Object.entries(value)
      .map(([id, rank]) => (rank === 1 ? id : `${id}: ${Number(rank)}`))
      .join(", ");
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" || typeof value === "number" ? value : "";
}

/** Heroes come in the order in which units name them, by which a reader tells two of one name apart. */
function withoutCommand(ruleset: Ruleset, { units, characters }: Muster): PlannedPiece[] {
  const serving = (many: boolean) =>
    units.flatMap((unit) => rolesOf(ruleset).flatMap((role) => (role.many === many ? holdersOf(unit, role.name) : [])));
  const [leaders, heroes] = [new Set(serving(false)), serving(true)];
  const place = ({ id }: PlannedPiece) => (heroes.includes(id) ? heroes.indexOf(id) : heroes.length);
  return characters.filter(({ id }) => !leaders.has(id)).sort((one, other) => place(one) - place(other));
}

/** A roster's header and rows. A character who leads no unit has a row of their own. */
export function rosterRows(ruleset: Ruleset, army: Army): (string | number)[][] {
  const { units, characters } = army;
  const settings: Fields = { ...army };
  const role = leaderColumn(ruleset);
  const byId = new Map(characters.map((character) => [character.id, character]));
  const names = characters.map((character) => simplified(nameOf(character)));
  const shared = new Set(names.filter((name, index) => names.indexOf(name) < index));
  const isNeeded: Record<string, boolean> = {
    namesake: shared.size > 0,
    arrives: units.some(({ arrives }) => arrives !== undefined),
  };
  const columns = columnsOf(ruleset).filter(({ name }) => isNeeded[name] ?? true);

  function cellIn({ of, name, refers, many }: Column, unit: Fields, isFirst: boolean) {
    const leader = byId.get(holdersOf(unit, role).join());
    if (name === "namesake") return leader && shared.has(simplified(nameOf(leader))) ? "yes" : "";
    if (of === "army" && refers) {
      const holder = refers === "unit" ? unit.id : leader?.id;
      return holder !== undefined && holder === settings[name] ? "yes" : "";
    }
    if (of === "army") return isFirst ? cellOf(settings[name]) : "";
    if (!refers) return cellOf((of === "leader" ? leader : unit)?.[name]);
    const holders = holdersOf(unit, name).map((id) => nameOf(byId.get(id) ?? { id }));
    // The last semicolon keeps a comma in a single name from being read as the start of another.
    return many ? holders.join("; ").replace(/^[^;]*,[^;]*$/, "$&;") : holders.join();
  }

  const rows = [
    ...units.map((unit) => ({ ...unit, name: nameOf(unit) })),
    ...withoutCommand(ruleset, army).map(({ id }) => ({ [role]: id })),
  ];
  return [
    columns.map(({ heading }) => heading),
    ...rows.map((row, index) => columns.map((column) => cellIn(column, row, index === 0))),
  ];
}

/** Of an empty muster this is a blank roster. */
export const writeRoster = (ruleset: Ruleset, army: Army): string => writeSheet(rosterRows(ruleset, army));

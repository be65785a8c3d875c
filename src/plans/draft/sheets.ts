// A draft's linked pieces are copies of sheets. This finds the sheets that have changed since, and reads them again.
import * as v from "valibot";
import type { Display } from "../../displays/display.ts";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { bothOf, nameOf, rolesOf } from "../../engine/muster.ts";
import type { Fields, PlannedArmy, PlannedPiece } from "../../engine/ruleset.ts";
import type { Narrator } from "../../text/narrator.ts";
import { isSame } from "../aftermath/sheets.ts";
import { changeCharacter, changeUnit, type Editing, removePiece } from "./edits.ts";

/** By UUID, what each sheet said when the draft read it. That tells a sheet's changes from the GM's own. */
export const Readings = v.record(v.string(), v.record(v.string(), v.unknown()));
export type Readings = v.InferOutput<typeof Readings>;

type Kind = "unit" | "character";

export interface Reader {
  display: Display;
  narrator: Narrator;
  /** What an actor's sheet says now, with its name. Nothing if the actor is gone. */
  sheetOf(kind: Kind, uuid: string): Fields | undefined;
}

interface StalePiece {
  army: string;
  kind: Kind;
  id: string;
  name: string;
  changes: { field: string; from: unknown; to: unknown }[];
}

function linkedIn(reader: Reader, armies: readonly PlannedArmy[]) {
  return armies.flatMap((army) =>
    (["unit", "character"] as const).flatMap((kind) =>
      army[`${kind}s`].flatMap((piece) => {
        const sheet = piece.actor === undefined ? undefined : reader.sheetOf(kind, piece.actor);
        return sheet && piece.actor ? [{ army, kind, piece, sheet, uuid: piece.actor }] : [];
      }),
    ),
  );
}

/** A unit's sheet may hold its leader too, who is then drafted from there. */
function heldLeader({ display }: Reader, army: PlannedArmy, unit: PlannedPiece): PlannedPiece | undefined {
  const role = rolesOf(display.rules)[0]?.name ?? "";
  const isHeld = ({ id, actor }: PlannedPiece) => id === unit[role] && !actor && id.includes(`-${role}`);
  return display.forms.leaderFrom && army.characters.find(isHeld);
}

/** Keeps the readings of those who are still there, and adds the newcomers' sheets as they are now. */
export function readingsAfter(
  reader: Reader,
  readings: Readings,
  before: readonly PlannedArmy[],
  after: readonly PlannedArmy[],
): Readings {
  const { units, characters } = bothOf(before);
  const entries = linkedIn(reader, after).map(({ uuid, sheet }) => {
    const earlier = [...units, ...characters].find(({ actor }) => actor === uuid);
    return [uuid, earlier ? (readings[uuid] ?? likelyReading(earlier, sheet)) : sheet] as const;
  });
  return Object.fromEntries(entries);
}

/** A piece of which no reading was kept is taken to be as its sheet was. Its name may be its token's. */
const likelyReading = (piece: PlannedPiece, sheet: Fields): Fields => ({
  ...Object.fromEntries(Object.entries(sheet).map(([field, value]) => [field, piece[field] ?? value])),
  name: sheet.name,
});

function changesOf(fields: readonly Field[], piece: Fields, then: Fields, sheet: Fields): StalePiece["changes"] {
  return fields.flatMap(({ name: field, initial, refers }) => {
    const [from, was, to] = [piece, then, sheet].map((values) => values[field] ?? initial ?? null);
    const isOwn = refers !== undefined || field === "img" || (field === "name" && from !== was);
    return !isOwn && field in sheet && !isSame(was, to) && !isSame(from, to) ? [{ field, from, to }] : [];
  });
}

/** A detachment keeps its size as far as its sheet has the soldiers. */
export function stalePieces(reader: Reader, armies: readonly PlannedArmy[], readings: Readings): StalePiece[] {
  const { rules, forms, aftermath } = reader.display;
  const { strength } = aftermath;
  const stale = linkedIn(reader, armies).flatMap(({ army, kind, piece, sheet, uuid }) => {
    const then = readings[uuid] ?? likelyReading(piece, sheet);
    const entry = (of: Kind, one: PlannedPiece, was: Fields, now: Fields): StalePiece => ({
      army: army.id,
      kind: of,
      id: one.id,
      name: nameOf(one),
      changes: changesOf(fieldsOf(rules.schemas[of]), one, was, now),
    });
    if (kind === "character") return [entry(kind, piece, then, sheet)];
    const drafted = Number(piece[strength]);
    const part = drafted < Number(then[strength]) && { [strength]: Math.min(drafted, Number(sheet[strength])) };
    const leader = heldLeader(reader, army, piece);
    const leaderIn = (values: Fields) => forms.leaderFrom?.(values, nameOf(piece), reader.narrator) ?? {};
    return [
      entry(kind, piece, then, { ...sheet, ...part }),
      ...(leader ? [entry("character", leader, leaderIn(then), leaderIn(sheet))] : []),
    ];
  });
  return stale.filter(({ changes }) => changes.length > 0);
}

/** Takes what has changed on the sheets, and nothing else. A unit whose sheet has no soldiers left goes. */
export function readAgain(editing: Omit<Editing, "army">, stale: readonly StalePiece[]): void {
  // A unit that goes may take its leader with it, so characters come first.
  for (const { army, kind, id, changes } of stale.toSorted((one, other) => one.kind.localeCompare(other.kind))) {
    const taken = Object.fromEntries(changes.map(({ field, to }) => [field, to]));
    const change = kind === "unit" ? changeUnit : changeCharacter;
    if (kind === "unit" && taken[editing.display.aftermath.strength] === 0)
      removePiece({ ...editing, army }, { kind, id });
    else change({ ...editing, army }, id, (present) => ({ ...present, ...taken }));
  }
}

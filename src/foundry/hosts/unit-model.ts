// What a unit's actor holds, as the rules want it.
import type { Display } from "../../displays/display.ts";
import { displayOfActor } from "../../displays/index.ts";
import type { Field } from "../../engine/fields.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord, read } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";
import { updateActor } from "./lookup.ts";
import { storedName } from "./unit-schema.ts";

function valueOf({ kind, initial }: Field, stored: unknown): unknown {
  if (kind !== "ranks") return stored === "" && initial === undefined ? undefined : stored;
  // An update is merged into what an actor holds, so a trait is taken off by giving it rank 0.
  const ranks = Object.entries(isRecord(stored) ? stored : {}).filter(([, rank]) => Number(rank) > 0);
  return ranks.length > 0 ? Object.fromEntries(ranks) : undefined;
}

/** The fields of a unit, from the `system` of an actor or of a token that has lost its actor. */
export const valuesIn = ({ forms }: Display, system: unknown): Fields =>
  Object.fromEntries(
    forms.unitActor.fields.map((field) => [field.name, valueOf(field, valueAt(system, storedName(field.name)))]),
  );

export const unitValues = (display: Display, actor: Actor): Fields => valuesIn(display, actor.system);

/** How an actor's unit would look in a battle, with no leader. */
export function previewOf(display: Display, values: Fields) {
  // The values are laid over a valid unit and not read themselves, since an actor may have no soldiers left.
  const blank = read(display.rules.schemas.unit, { ...display.forms.unitActor.initial, id: "unit" });
  const given = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return display.forms.preview({ ...blank, ...Object.fromEntries(given) }, { units: [], characters: [] });
}

type Pictured = { type: string; img?: string | null; system: unknown };
type Changes = { system?: unknown; img?: unknown };

/** Keeps an actor's picture in step with what kind of unit it is, until somebody chooses another. */
export function followKind(actor: Pictured, changes: Changes): void {
  const display = displayOfActor(actor);
  if (!display || !isRecord(changes.system) || (changes.img ?? actor.img) !== actor.img) return;
  const values = valuesIn(display, actor.system);
  if (actor.img === previewOf(display, values).icon)
    changes.img = previewOf(display, { ...values, ...changes.system }).icon;
}

/** The same for a change that has been sent already, to an actor that was as `earlier` says. */
export async function catchUpOnKind(actor: Actor, earlier: Pictured, { system, img }: Changes): Promise<void> {
  const changes = { system, img };
  followKind(earlier, changes);
  if (changes.img !== img) await updateActor(actor, { img: changes.img });
}

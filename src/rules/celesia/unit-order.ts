// What the orders that name only a unit have in common.
import * as v from "valibot";
import { type Phrase, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { idOf } from "../../engine/schema.ts";
import { type State, type Unit, unitOf } from "./state.ts";

export const UnitOrder = v.object({ unit: idOf("unit") });
export type UnitOrder = v.InferOutput<typeof UnitOrder>;

export const itself = (_state: State, unit: Unit): UnitOrder[] => [{ unit: unit.id }];

export const unitHeadline = (key: string, order: UnitOrder): Phrase => phrase(key, { unit: unitRef(order.unit) });

/** Makes a rule's `offers` for an order that some units owe. */
export function owedBy(owes: (state: State, unit: Unit) => boolean): (state: State, actor: Ref) => UnitOrder[] {
  return (state, { kind, id }) => (kind === "unit" && owes(state, unitOf(state, id)) ? [{ unit: id }] : []);
}

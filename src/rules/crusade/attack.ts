// What the four orders of one unit against another have in common (C7 to C10).
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { idOf } from "../../engine/schema.ts";
import { opposedRuling } from "./command-roll.ts";
import { type State, type Unit, unitOf } from "./state.ts";

export const attack = { unit: idOf("unit"), target: idOf("unit"), ...opposedRuling };

interface Attack {
  unit: string;
  target: string;
}

export const sidesOf = (state: State, order: Attack): { unit: Unit; target: Unit } => ({
  unit: unitOf(state, order.unit),
  target: unitOf(state, order.target),
});

export function attackHeadline(key: string): (state: State, order: Attack) => Phrase {
  return (_state, order) => phrase(key, { unit: unitRef(order.unit), target: unitRef(order.target) });
}

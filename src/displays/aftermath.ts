import type { Phrase, Ref } from "../engine/phrase.ts";
import type { PlannedArmy } from "../engine/ruleset.ts";
import type { Figure } from "./figure.ts";

/** A unit's or a character's row in the aftermath. */
export interface Tally {
  fate: Phrase;
  figures: Figure[];
  working: Phrase[];
}

export interface CarryOver {
  piece: Ref;
  field: string;
  value: number;
  /** Set where an actor loses this much of whatever it has now, in place of being set to `value`. */
  spent?: number;
  /** The lowest that it may be, if that is not 0. */
  least?: number;
}

export interface AftermathDisplay<State> {
  /** What is charted by round. */
  chart: { title: string; ofUnit(state: State, unit: string): number; ofArmy(units: number[]): number };
  tally(state: State, piece: Ref): Tally;
  carryOver(state: State): CarryOver[];
  survivors(state: State, army: string): PlannedArmy;
}

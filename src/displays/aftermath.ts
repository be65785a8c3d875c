// What a rule set says of the time after a battle: its aftermath, and the camp that leads to the next.
import type { Phrase, Ref } from "../engine/phrase.ts";
import type { Fields, Order, PlannedArmy, PlannedPiece } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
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
  /** Set on a unit that was split or merged, whose `spent` also counts those who only moved: how many it really lost. */
  fallen?: number;
  /** The lowest that it may be, if that is not 0. */
  least?: number;
  most?: number;
}

/** A trait that was learnt from the battle. */
export interface Lesson {
  /** The unit, or one of its leaders. */
  learner: Ref;
  /** The unit whose sheet keeps it, in its list `field`. */
  unit: Ref;
  field: string;
  id: string;
  name: Phrase;
}

/** What the rules give once a battle is over. It changes what is written to actors, so it comes first. */
export interface Spoils<State> {
  /** The names of the orders that give it. */
  orders: readonly string[];
  /** Who can give one of those now, with what it would do. */
  open(state: State): { text: Phrase; givers: Ref[] } | undefined;
  lessons(state: State): Lesson[];
}

export interface CampDisplay<State> {
  /** An army's own fields for its next battle, with no units or characters. */
  army(state: State, army: string): PlannedArmy;
  /** A unit or character as a battle file would write them now, whatever has become of them. */
  veteran(state: State, piece: Ref): PlannedPiece;
  /** Whether they go on, unless the GM says otherwise. `now` is the veteran as their sheet has them. */
  goesOn(state: State, piece: Ref, now: Fields): boolean;
  /** The lasting numbers that a rest changes. `were` is how the piece joined the battle. */
  rest(kind: Ref["kind"], now: Fields, were: Fields, onSheet: (field: string) => number | undefined): Fields;
  rank(unit: Fields): Phrase;
  /** The fields that change when a unit rises one step, unless it is at the top. */
  promotion(unit: Fields): Fields | undefined;
  /** Orders that decide who of an army is left, and so must be given before it goes on. */
  owed?(state: State, army: string): { label: Phrase; reason: Phrase; orders: Order[] } | undefined;
}

export interface AftermathDisplay<State extends BattleState> {
  /** Whether a unit is a single creature. */
  isAlone(unit: State["units"][number]): boolean;
  /** What is charted by round. */
  chart: { title: string; ofUnit(unit: State["units"][number]): number; ofArmy(units: number[]): number };
  /** The field of a unit that says how many are in it. A unit with none left does not go on. */
  strength: string;
  /** A battle that is over, with the losses that its last round had not yet dealt. The same state if there are none. */
  settled?(state: State): State;
  tally(state: State, piece: Ref): Tally;
  /** The lasting numbers of every unit and character. */
  carryOver(state: State): CarryOver[];
  /** The unit whose actor a unit counts against, where it has been split off another. */
  originOf?(state: State, unit: string): string;
  spoils?: Spoils<State>;
  camp: CampDisplay<State>;
}

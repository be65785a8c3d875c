import type { Field } from "../engine/fields.ts";
import type { Phrase, Ref } from "../engine/phrase.ts";
import type { Term } from "../engine/report.ts";
import type { Fields, Muster, Order, Plan, PlannedArmy, PlannedPiece, Ruleset } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
import type { HostReader } from "../foundry/hosts/readers.ts";

/** A condition or a feature. `icon` is a Font Awesome name, without its `fa-`. */
export interface Mark {
  icon: string;
  label: Phrase;
  grave?: boolean;
  /** Set on what never changes, which a crowded field leaves off its tiles. */
  fixed?: boolean;
}

export interface Zone {
  id: string;
  name: Phrase;
  /** A shorter name, for where its place on the field says the rest. */
  caption?: Phrase;
  /** The army whose ground it is, if it is one army's. */
  army?: string;
  marks: Mark[];
}

export interface Figure {
  /** The key of its name. */
  label: string;
  value: number;
  max?: number;
}

export interface UnitAppearance {
  zone: string;
  icon: string;
  kind: Phrase;
  /** What it is, with its numbers. */
  description: Phrase;
  gauge: Required<Figure>;
  gaugeTerms: Term[];
  /** The gauge in parts, each from 0 to 1, where a unit has parts. */
  pips?: number[];
  /** Short texts that its tile always shows. */
  badges?: Phrase[];
  figures: Figure[];
  acted: boolean;
  /** How it left the field, if it has. */
  gone: Phrase | undefined;
  engagedWith: string[];
  leaders: string[];
  marks: Mark[];
}

export interface CharacterAppearance {
  unit: string | undefined;
  role: Mark;
  figures: Figure[];
  acted: boolean;
  gone: Phrase | undefined;
  marks: Mark[];
}

/** Where an offered order stands in a menu. Offers with one `id` are one button, and differ in their aim. */
export interface MenuPlace {
  id: string;
  icon: string;
  aim?: Ref | { kind: "zone"; id: string };
  /** Set where the order holds a number that the GM should look at before it is given. */
  review?: boolean;
  /** In place of the language file's words for `id`, where those depend on the order. */
  words?: { label: Phrase; hint: Phrase };
}

/** An order that somebody has earned and may give at leisure. */
export interface Invitation {
  actor: Ref;
  command: string;
  text: Phrase;
  /** The order that earned it, whose card offers it. */
  after: string;
}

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

export interface Sum {
  label: string;
  terms: Term[];
}

/** Orders that the GM gives with one click, but for those of units that a player is there to give. */
export interface Chore {
  label: Phrase;
  icon: string;
  orders: Order[];
}

/** The icons that a token can show. */
export const STATUSES = ["engaged", "acted", "fatigued", "routed", "broken", "withdrawn"] as const;
export type Status = (typeof STATUSES)[number];

/** The Foundry half of a rule set: what the windows need to know of it, and no more. */
export interface Display<State extends BattleState = BattleState, Planned extends Plan = Plan> {
  rules: Ruleset<State, Planned>;

  unitActor: {
    type: "battleline.crusadeUnit" | "battleline.celesiaUnit";
    /** What its actor holds: fields of a unit, and any that `setup.leaderFrom` needs. */
    fields: readonly Field[];
    initial: Fields;
    /** How the unit's numbers are made up, for its sheet. */
    sums(values: Fields): Sum[];
  };

  setup: {
    /** The fields of the row in which a unit is added at speed. */
    quickFields: readonly Field[];
    /** The leader that a new unit brings along, where every unit needs one. */
    leaderFrom?(values: Fields, unitName: string): Fields;
    /** The reverse: the fields in which a unit's actor holds its leader. */
    leaderInto?(leader: Fields): Fields;
    /** Fills the posts that an army cannot start without, where it was put together with no GM at hand. */
    appoint?(army: Planned["setup"]["armies"][number]): void;
    /** A draft's options with all that they could still take from the world. */
    openOptions?(options: Fields): Fields;
    /** Moves what is placed by the attacker's reckoning, after the armies have swapped sides. */
    turnAround?(plan: Planned): void;
    /** Brings a draft's options in line with what its armies use. */
    complete?(plan: Planned): void;
    /** The field that says where a unit starts. */
    placeField: string;
    /** Fields of the setup that a die can decide, with its sides. */
    rolled: Readonly<Record<string, number>>;
    /** How a unit will look when it has joined. */
    preview(
      unit: PlannedPiece,
      muster: Muster,
      /** 0 for the attacker, 1 for the defender. */
      side?: number,
    ): Pick<UnitAppearance, "icon" | "description" | "gauge" | "gaugeTerms" | "marks"> & {
      place: string;
      /** For a unit that was given none. */ name: Phrase;
    };
    describeItem?(item: Fields, armies: readonly { id: string; name?: string }[]): Mark;
    warnings(plan: Planned): Phrase[];
  };

  battlefield: {
    /** From the defender's back to the attacker's. `depth` is in squares, on a new scene. */
    rows: { depth: number; side?: "attacker" | "defender"; zones: { id: string; name: Phrase }[] }[];
    /** What `setup.placeField` holds for a unit of this side in this zone. */
    placeIn(zone: string, side: number): unknown;
    /** Besides having acted and being engaged. */
    statusesOf(state: State, unit: string): Status[];
  };

  /** The letter of its rules, and the number of each order's, for the cards' links to the rules journal. */
  rulebook: { letter: string; numbers: Readonly<Record<string, number>> };

  hosts: {
    /** A character's numbers that can be read from a host actor. */
    fields: readonly string[];
    /** Those that are asked for when they cannot be read. */
    required: readonly string[];
    presets: Readonly<Record<string, Readonly<Record<string, HostReader>>>>;
  };

  /** A settings page of the rule set's own. */
  registerSettings?(): void;

  /** The zones by row, from the defender's back to the attacker's. */
  field(state: State): Zone[][];
  /** What holds for the whole field, such as the weather. */
  conditions(state: State): Mark[];
  phases?(state: State): { label: Phrase; current: boolean }[];
  armyMarks?(state: State, army: string): Mark[];
  /** What comes next, where that is more than "give orders". */
  nextStep?(state: State): Phrase;
  chores?(state: State): Chore[];
  unitAppearance(state: State, unit: string): UnitAppearance;
  characterAppearance(state: State, character: string): CharacterAppearance;

  /** The Font Awesome icon of each order, and of each adjustable as `adjust.NAME`. */
  orderIcons: Readonly<Record<string, string>>;
  menuPlace(state: State, order: Order, actor: Ref): MenuPlace;
  invitation?(state: State): Invitation | undefined;
  /** Where the GM ends a round. Without this the rules do. */
  roundEnd?(state: State): { order: Order; yetToAct: Ref[]; sweep: Order[] };
  /** The present values of the `adjust` forms that name no unit or character, such as the terrain. */
  adjustables(state: State): Fields;
  /** Characters who may lead or join a reinforcement. */
  reserves(state: State, army: string): PlannedPiece[];
  /** Who can pay for an invoked aspect, and the order that pays. */
  invoking?: { payers(state: State): string[]; payment(character: string, note: string): Order };

  /** What the aftermath charts by round. */
  chart: { title: string; ofUnit(state: State, unit: string): number; ofArmy(units: number[]): number };
  tally(state: State, piece: Ref): Tally;
  carryOver(state: State): CarryOver[];
  survivors(state: State, army: string): PlannedArmy;
}

import type { Line, Ref } from "../../engine/line.ts";
import type { Term } from "../../engine/report.ts";
import type { Fields, Muster, Order, Plan, PlannedArmy, PlannedPiece, LiveRuleset } from "../../engine/ruleset.ts";
import type { BattleState } from "../../engine/state.ts";
import type { HostReader } from "../hosts/readers.ts";

/** A condition or a feature. `icon` is a Font Awesome name, without its `fa-`. */
export interface Mark {
  icon: string;
  label: Line;
  grave?: boolean;
  /** Set on what never changes, which a crowded field leaves off its tiles. */
  fixed?: boolean;
}

export interface Zone {
  id: string;
  name: Line;
  /** A shorter name, for where its place on the field says the rest. */
  caption?: Line;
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

export interface UnitLook {
  zone: string;
  icon: string;
  kind: Line;
  /** What it is, with its numbers. */
  description: Line;
  gauge: Required<Figure>;
  gaugeTerms: Term[];
  figures: Figure[];
  acted: boolean;
  /** How it left the field, if it has. */
  gone: Line | undefined;
  engagedWith: string[];
  leaders: string[];
  marks: Mark[];
}

export interface CharacterLook {
  unit: string | undefined;
  role: Mark;
  figures: Figure[];
  acted: boolean;
  gone: Line | undefined;
  marks: Mark[];
}

/** Where an offered order stands in a menu. Offers with one `id` are one button, and differ in their aim. */
export interface MenuPlace {
  id: string;
  icon: string;
  aim?: Ref | { kind: "zone"; id: string };
  /** Set where the order holds a number that the GM should look at before it is given. */
  review?: boolean;
}

/** An order that somebody has earned and may give at leisure. */
export interface Invitation {
  actor: Ref;
  command: string;
  text: Line;
  /** The order that earned it, whose card offers it. */
  after: string;
}

/** A unit's or a character's row in the aftermath. */
export interface Tally {
  fate: Line;
  figures: Figure[];
  working: Line[];
}

export interface CarryOver {
  piece: Ref;
  field: string;
  value: number;
  /** Set where an actor loses this much of whatever it has now, in place of being set to `value`. */
  spent?: number;
}

/** The Foundry half of a rule set: what the windows need to know of it, and no more. */
export interface RulesetUi<State extends BattleState = BattleState, Planned extends Plan = Plan> {
  rules: LiveRuleset<State, Planned>;

  unitActor: {
    type: "battleline.crusadeUnit";
    /** The fields of a unit that its actor holds. */
    fields: readonly string[];
    initial: Fields;
  };

  setup: {
    /** The fields of the row in which a unit is added at speed. */
    quickFields: readonly string[];
    /** The field that says where a unit starts. */
    placeField: string;
    /** Fields of the setup that a die can decide, with its sides. */
    rolled: Readonly<Record<string, number>>;
    /** How a unit will look when it has joined. */
    preview(
      unit: PlannedPiece,
      muster: Muster,
    ): Pick<UnitLook, "icon" | "description" | "gauge" | "gaugeTerms" | "marks"> & {
      place: string;
      /** For a unit that was given none. */ name: Line;
    };
    describeItem(item: Fields, armies: readonly { id: string; name?: string }[]): Mark;
    warnings(plan: Planned): Line[];
  };

  hosts: {
    /** A character's numbers that can be read from a host actor. */
    fields: readonly string[];
    /** Those that are asked for when they cannot be read. */
    required: readonly string[];
    presets: Readonly<Record<string, Readonly<Record<string, HostReader>>>>;
  };

  /** The zones by row, from the defender's back to the attacker's. */
  field(state: State): Zone[][];
  /** What holds for the whole field, such as the weather. */
  conditions(state: State): Mark[];
  unitLook(state: State, unit: string): UnitLook;
  characterLook(state: State, character: string): CharacterLook;

  /** The Font Awesome icon of each order, and of each adjustable as `adjust.NAME`. */
  orderIcons: Readonly<Record<string, string>>;
  menuPlace(state: State, order: Order, actor: Ref): MenuPlace;
  invitation(state: State): Invitation | undefined;
  roundEnd(state: State): { order: Order; yetToAct: Ref[]; sweep: Order[] };
  /** The present values of the `adjust` forms that name no unit or character, such as the terrain. */
  adjustables(state: State): Fields;
  /** Characters who may lead or join a reinforcement. */
  reserves(state: State, army: string): PlannedPiece[];
  /** The characters who can pay for an invoked aspect. */
  invokers(state: State): string[];
  invoke(character: string, note: string): Order;

  tally(state: State, piece: Ref): Tally;
  carryOver(state: State): CarryOver[];
  survivors(state: State, army: string): PlannedArmy;
}

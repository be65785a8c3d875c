// All that the windows need to know of a rule set, as data: a core, and capabilities that a rule set may lack.
import type { Field } from "../engine/fields.ts";
import type { Phrase, Ref, Value } from "../engine/phrase.ts";
import type { Term } from "../engine/report.ts";
import type { Fields, Muster, Order, Plan, PlannedPiece, Ruleset } from "../engine/ruleset.ts";
import type { BattleState } from "../engine/state.ts";
import type { Narrator } from "../text/narrator.ts";
import type { AftermathDisplay } from "./aftermath.ts";
import type { Dilemma, Duties, OwnInvoking } from "./decisions.ts";
import type { Creatures, Painting } from "./drafting.ts";
import type { Figure } from "./figure.ts";
import type { HouseRules } from "./house-rules.ts";
import type { HostReader } from "./readers.ts";

/** A condition or a feature. `icon` is a Font Awesome name, without its `fa-`. */
export interface Mark {
  icon: string;
  label: Phrase;
  grave?: boolean;
  /** Set on what never changes, which a crowded field leaves off its tiles. */
  fixed?: boolean;
  /** Shorter words, for where there is little room. The label is then its tooltip. */
  brief?: Phrase;
  /** The id of the wall that it stands for, whole or fallen. */
  wall?: string;
  /** Set on a wall, which the tracker draws by its name and hit points. */
  gauge?: { name: Value; value: number; max: number };
}

export interface Zone {
  id: string;
  /** What it is called on a map, where no army is known. */
  name: Phrase;
}

/** How a zone appears in a battle. */
export interface ZoneAppearance {
  name: Phrase;
  /** A shorter name, for where its place on the field says the rest. */
  caption: Phrase;
  /** The army whose ground it is, if it is one army's. */
  army?: string;
  marks: Mark[];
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
  /** Harm that it has taken, and that its gauge does not show yet. */
  pending?: number;
  /** Short texts that its tile always shows. */
  badges?: Phrase[];
  figures: Figure[];
  acted: boolean;
  /** How it left the field, if it has. */
  gone: Phrase | undefined;
  /** Where it did not leave by running. */
  goneIcon?: string | undefined;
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
  /** Set on an order that is seldom wanted, so that a menu can keep it out of the way. */
  rare?: true;
  /** Fields of the order that whoever gives it fills in first. The offer holds what is proposed for them. */
  asks?: readonly string[];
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

export interface Sum {
  label: string;
  terms: Term[];
}

/** Orders that are owed. Each user gives those that fall to them with one click. */
export interface Chore {
  id: string;
  label: Phrase;
  hint?: Phrase;
  icon: string;
  orders: Order[];
}

export interface FieldDisplay<State> {
  /** The zones, from the defender's back to the attacker's. `depth` is in squares, on a new scene. */
  rows: { depth: number; side?: "attacker" | "defender"; name?: Phrase; scenery?: string; zones: Zone[] }[];
  /** Where the zones are a grid, the names of its columns. Its rows then have names too. */
  files?: Phrase[];
  zone(state: State, id: string): ZoneAppearance;
  /** The field of a unit that says where it stands. */
  placeField: string;
  /** The field of an order that names the wall at which it is aimed. */
  wallField: string;
  /** What `placeField` holds for a unit of this side in this zone. 0 is the attacker. */
  placeIn(zone: string, side: number): unknown;
  /** What holds for the whole field, such as the weather. */
  conditions?(state: State): Mark[];
  /** The present values of the `adjust` forms that name no unit or character, such as the terrain. */
  adjustables?(state: State): Fields;
  /** Those of them that are seldom wanted. They stand under "More", and not in the toolbar. */
  rare?: readonly string[];
}

export interface TileDisplay<State> {
  unit(state: State, unit: string): UnitAppearance;
  character(state: State, character: string): CharacterAppearance;
  army?(state: State, army: string): Mark[];
  /** What a unit adds to its army's strength, and would add if it were whole. */
  strength(state: State, unit: string): { value: number; max: number };
  /** The icons that its tokens can show, besides having acted and being engaged. */
  statuses: readonly string[];
  statusesOf(state: State, unit: string): string[];
}

/** What the form of an order that `asks` says besides its fields' names. */
export interface OrderForm {
  intro: Phrase;
  /** By field. Choices with a `hint` are laid out in full, to be read and searched. `unsuited` ones come last. */
  choices: Record<string, { value: string; label: Phrase; hint?: Phrase; unsuited?: boolean }[]>;
}
/** What the GM can do about a closed order: give the action back, or adjust a place or fate points. */
export type WayRound = "refresh" | "place" | "fatePoints";

export interface MenuDisplay<State> {
  /** The Font Awesome icon of each order, and of each adjustable as `adjust.NAME`. */
  icons: Readonly<Record<string, string>>;
  /** The letter of its rules, and the number of each order's, for the cards' links to the rules journal. */
  rulebook: { letter: string; numbers: Readonly<Record<string, number>> };
  place(state: State, order: Order, actor: Ref): MenuPlace;
  form?(state: State, order: Order): OrderForm | undefined;
  /** The refusals that each way round lifts, by their keys under the rule set's `refusal`. */
  liftedBy: Partial<Record<WayRound, readonly string[]>>;
}

export interface FormDisplay<State, Planned extends Plan> {
  unitActor: {
    /** What a unit's actor holds: fields of a unit, and any that `leaderFrom` needs. */
    fields: readonly Field[];
    initial: Fields;
    /** How the unit's numbers are made up, for its sheet. `muster` is what it would bring into a battle with these `options`. */
    sums(values: Fields, muster: Muster, options: Fields): Sum[];
  };
  /** The fields of the row in which a unit is added at speed. */
  quickFields: readonly Field[];
  /** Fields of a unit that most units leave alone, which its forms keep out of the way. */
  rareFields?: readonly string[];
  /** By a field that holds traits, what each of them does. The figures are the `holder`'s, if that is a unit. */
  explain?(options: Fields, holder: Fields): Record<string, (trait: string) => Phrase>;
  /** How a unit will look when it has joined. `side` is 0 for the attacker, and `options` name its house traits. */
  preview(
    unit: PlannedPiece,
    muster: Muster,
    side?: number,
    options?: Fields,
  ): Pick<UnitAppearance, "icon" | "description" | "gauge" | "gaugeTerms" | "marks"> & {
    place: string;
    /** For a unit that was given none. */
    name: Phrase;
  };
  /** By field, the choices that are open to a unit or an army, where those are fewer than the rules have. */
  known?(holder: Fields, muster: Muster): Record<string, string[]>;
  /** Characters who may lead or join a reinforcement. */
  reserves(state: State, army: string): PlannedPiece[];
  /** The leader that a new unit brings along, where every unit needs one. */
  leaderFrom?(values: Fields, unitName: string, narrator: Narrator): Fields;
  /** The reverse: the fields in which a unit's actor holds its leader. */
  leaderInto?(leader: Fields): Fields;
  /** Fills the posts that an army cannot start without, where it was put together with no GM at hand. */
  appoint?(army: Planned["setup"]["armies"][number]): void;
  /** Moves the units and the ground that are placed by the attacker's reckoning, after the armies have swapped sides. */
  turnAround?(plan: Planned): void;
  /** Fields of the setup that a die can decide, with its sides. */
  rolled?: Readonly<Record<string, number>>;
  describeItem?(item: Fields, armies: readonly { id: string; name?: string }[]): Mark;
  /** For a field whose zones are painted, on a tab of their own. */
  painting?: Painting;
  /** For rules in which any actor of the game system can become a unit. */
  creatures?: Creatures;
  warnings?(plan: Planned): Phrase[];
}

/** For a round that the rules take through phases. */
export interface Phases<State> {
  list(state: State): { label: Phrase; current: boolean }[];
  nextStep(state: State): Phrase;
  chores(state: State): Chore[];
  /** The one army or unit that the round waits for, and the command that ends its turn early. */
  inTurn?(state: State): { piece: Ref; end?: string } | undefined;
}

/** For characters whose numbers can be read from a game system's actor. */
export interface HostNumbers {
  fields: readonly string[];
  /** Those that are asked for when they cannot be read. */
  required: readonly string[];
  /** By game system and field. */
  presets: Readonly<Record<string, Readonly<Record<string, HostReader>>>>;
}

export interface Display<State extends BattleState = BattleState, Planned extends Plan = Plan> {
  rules: Ruleset<State, Planned>;
  field: FieldDisplay<State>;
  tiles: TileDisplay<State>;
  menu: MenuDisplay<State>;
  forms: FormDisplay<State, Planned>;
  aftermath: AftermathDisplay<State>;
  houseRules: HouseRules;

  phases?: Phases<State>;
  /** For a round that the GM ends: the order that does, who has not acted, and the fights that are still open. */
  roundEnd?(state: State): { order: Order; yetToAct: Ref[]; sweep: Order[] };
  invitation?(state: State): Invitation | undefined;
  ownInvoking?: OwnInvoking<State>;
  dilemmas?(state: State): Dilemma[];
  duties?(state: State): Duties;
  hostNumbers?: HostNumbers;
}

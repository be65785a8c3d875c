import type * as v from "valibot";
import type { SchemaNode } from "./fields.ts";
import type { Phrase, Ref } from "./phrase.ts";
import type { Check, ReportLine, Rolled, Told } from "./report.ts";
import type { ScenarioPlan, Story } from "./scenario/schema.ts";
import type { Stage } from "./scenario/stage.ts";
import type { BattleState } from "./state.ts";
import type { View, Viewer } from "./view.ts";

export type Fields = Record<string, unknown>;
export type Order = Fields & { order: string };
export type Schema<Output> = v.GenericSchema<unknown, Output> & SchemaNode;

export type Choice = string | boolean;
export type Decision = Choice | number[];

/** A decision that an order asks of someone else. The answer becomes the order's `field`. */
export interface Question<Answer extends Choice = Choice> {
  field: string;
  prompt: Phrase;
  /** Each way to say yes, and who may say it. */
  options: { value: Answer; by: Ref; label: Phrase }[];
  /** The way to say no, which is what an order without the field means. */
  decline: Phrase;
}

/** A total that someone may share out. The shares become the order's `field`, and the rule itself checks them. */
export interface Division {
  field: string;
  by: Ref;
  prompt: Phrase;
  /** What the shares can go to, each with a share to start from. */
  parts: { label: Phrase; share: number }[];
  decline: Phrase;
}

/** All that a rule may do besides changing the state. */
export interface Play {
  /** Rolls dice that fall together, and reports them. */
  roll<const Checks extends readonly Check[]>(checks: Checks): { [Index in keyof Checks]: Rolled };
  choose<Answer extends Choice>(question: Question<Answer>): Answer | undefined;
  /** The division is drawn up only if somebody is there to be asked. */
  divide(division: () => Division): number[] | undefined;
  report(line: ReportLine): void;
  /** Reports a line that takes work to draw up. A forecast keeps no report, and is spared that work. */
  describe(line: () => ReportLine): void;
}

/** What one piece stands to lose by an order. Both functions are given the state that the order leaves. */
export interface Stake<State = BattleState> {
  of: Ref;
  /** The key of the name of what it loses. */
  stat: string;
  loss(after: State): number;
  /** Absent where the order cannot break it. */
  isBroken?(after: State): boolean;
}

/** What an order's odds are odds of. */
export interface Contest<State = BattleState> {
  /** Names the checks that cannot change the stakes or the goal. Their faces are not gone through, which saves time. */
  ignores?(check: Check): boolean;
  /** What success is called. */
  goal: Phrase;
  succeeded(report: readonly ReportLine[]): boolean;
  /** The acting side, its target, and then any bystanders. */
  stakes: Stake<State>[];
  /** The state without the pieces that have no part in the order, which is quicker to wind back for each fall of the dice. */
  trimmedState: State;
}

export interface Rule<State = BattleState, Given = Fields> {
  /** The order's fields. An order with several forms lists them, and each is known by its first field. */
  schema: Schema<Given> | readonly Schema<Given>[];
  /** Whoever commands one of these may give the order. Without this it is the GM's alone. */
  givenBy?(state: State, order: Given): Ref[];
  /** The fields that are the GM's to set. */
  gmFields?: readonly string[];
  /** The fields that answer a question, which a player may not bring with the order. */
  answerFields?: readonly string[];
  /** Set on an order that has its own moment in the round, and so is never held back as a declaration. */
  immediate?: boolean;
  /** Set on an order whose dice are no part of the round, so that it need not wait for the opening. */
  outsideTheRound?: boolean;
  /** Set on an order that may still be given when the battle is over. */
  afterTheEnd?: boolean;
  /** What a unit or character might try, open or not, so that a closed order can say why. */
  offers?(state: State, actor: Ref): Given[];
  /** Never rolls, and never changes anything. */
  refusal(state: State, order: Given): Phrase | undefined;
  headline(state: State, order: Given): Phrase;
  /** May throw a Fault for a field that only the dice show to be wrong, which refuses the order. */
  resolve(state: State, order: Given, play: Play): void;
  /** Set on an order that has odds. */
  contest?(state: State, order: Given): Contest<State> | undefined;
}

/** The union of a rule set's orders, told apart by `order`. */
export type OrderOf<Rules> = {
  [Name in keyof Rules]: Rules[Name] extends { schema: Schema<infer Given> | readonly Schema<infer Given>[] }
    ? { order: Name } & Given
    : never;
}[keyof Rules];

export type PlannedPiece = Fields & { id: string; name?: string; img?: string; actor?: string };

/** The units and characters of an army, or of a reinforcement, as a file writes them. */
export interface Muster {
  units: PlannedPiece[];
  characters: PlannedPiece[];
}

export type PlannedArmy = Fields & Muster & { id: string; name?: string };

/** The `options`, `setup` and `scenario` of a battle file, with every default filled in. A draft is a plan too. */
export interface Plan {
  options: Fields;
  setup: Fields & Pick<Story, "places"> & { armies: PlannedArmy[] };
  scenario?: ScenarioPlan;
}

/** The choices of fields that no schema lists, such as a unit's tactics. */
export type Choices = Record<string, { value: string; label: Phrase }[]>;

/** What the table must do before play is open to everyone. The rules themselves would allow more. */
export type Turn =
  /** The round opens with this order, for as long as rolling any other die would forfeit it. */
  | { kind: "opening"; order: Order }
  /** Both armies make sealed choices, and this order is given once both are ready. */
  | { kind: "sealed"; order: Order }
  /** An army picks which of these units acts next. */
  | { kind: "pick"; army: string; units: string[] };

/** The orders that every rule set has, since shared code gives them. gm-orders.ts says what it writes in them. */
type GmOrder = "adjust" | "reinforce" | "end";

export interface Ruleset<State extends BattleState = BattleState, Planned extends Plan = Plan> {
  id: string;
  schemas: {
    plan: Schema<Planned>;
    options: Schema<Fields>;
    setup: Schema<Fields>;
    army: Schema<PlannedArmy>;
    unit: Schema<PlannedPiece>;
    character: Schema<PlannedPiece>;
    state: v.GenericSchema<unknown, State>;
  };
  rules: Readonly<Record<string, Rule<State>> & Record<GmOrder, Rule<State>>>;
  /** Its answers to a scenario's questions. */
  stage: Stage<State>;
  choices?(options: Fields): Choices;
  /** Throws a FieldFault where the parts of the plan do not fit together. */
  start(plan: Planned): State;
  /** What the battle has cost a unit so far, in soldiers, and whether it is still in good order. */
  tollOn(state: State, unit: string): { casualties: number; survives: boolean };
  /** Whether a unit has been broken or routed, which the hook `unitBroken` reports. */
  isBroken(state: State, unit: string): boolean;
  /** Whose turn it is. Without a turn, anybody may give any open order. */
  turn?(state: State): Turn | undefined;
  /** Set where a character can pay to have a roll amended: who can, and the order that pays. */
  invoking?: { payers(state: State): string[]; payment(character: string, note: string): Order };
  /** Those whose owners command `ref` as well as its own do, such as a unit's commander. */
  superiors(state: State, ref: Ref): Ref[];
  view(state: State, viewer: Viewer): View<State>;
  /** Brings what an earlier release stored of an order to the form that the rules give it today. */
  restate?(stored: Told): Told;
  /** The part of the round, where a round has parts. An order that was meant for an earlier one is turned away. */
  phaseOf?(state: State): string;
  /** What `battleline replay --json` prints. */
  summary(state: State): Fields;
  /** How each unit and character stands, a sentence each. */
  standings(state: State): Phrase[];
}

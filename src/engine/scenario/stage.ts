// The questions that a rule set answers, so that the engine can play a scenario on it.
//
// A rule set spreads the fields at the foot of schema.ts into its schemas, asks clock.ts before it ends a round or a
// battle, and exports `withScenarios(itsRuleset, itsStage)`. That adds the orders of S4–S6 and runs the scenario after
// every order, so the rule set itself never looks at objectives, events or the end of a grant.
import type { Phrase, Ref, Value } from "../phrase.ts";
import type { Fields, Order, PlannedPiece, Play, Schema } from "../ruleset.ts";
import type { Path } from "../schema.ts";
import type { BattleState, Named } from "../state.ts";
import type { Spot } from "./schema.ts";

/** S1 */
export type Presence = "inPlay" | "away" | "lost" | "merged";

/** A Crusade wall, or a Celesia fortification. */
interface Wall extends Named {
  at: Spot;
  /** Whose it is, if it is anyone's. */
  army: string | undefined;
  /** S2 */
  breached: boolean;
}

/** A trait or an ability that is written out in full. */
export type WholeTrait = Fields & { id: string; name?: string };

/** The engine keeps a unit's `grants` and ends them. The rule set reads them wherever it reads the unit's own traits. */
interface Traits<State> {
  schema: Schema<WholeTrait>;
  /** Whether a grant has a rank. */
  ranked: boolean;
  /** Nothing, for an id that neither the rules nor the options know. Works on a plan as well as on a state. */
  nameOf(known: { options: Fields }, trait: string): Value | undefined;
  /** Makes a trait with a new id known from now on. Throws a FieldFault, whose path begins with `at`, for a bad one. */
  learn(state: State, trait: WholeTrait, at: Path): void;
  /** Why a known trait cannot be granted at this rank, such as `solo`. */
  refusal(state: State, trait: string, rank: number): Phrase | undefined;
  isOwn(state: State, unit: string, trait: string): boolean;
  /** Called after a unit's grants have changed, for whatever follows from that. */
  changed?(state: State, unit: string, play: Play): void;
}

/** Ids are known to exist. A refusal never changes anything. The engine reports each order, but for numbers that change. */
export interface Stage<State extends BattleState = BattleState> {
  /** The sides of a deed's die. */
  die: number;
  spot: Schema<Spot>;
  spotOf(state: State, unit: string): Spot;
  /** What a place is called until the GM names it. `armies` are the ids of the attacker and the defender. */
  spotName(spot: Spot, armies: readonly [string, string]): Phrase;
  presenceOf(state: State, unit: string): Presence;
  /** Whether a character is down, killed or captured. */
  isOut(state: State, character: string): boolean;
  /** The characters who serve in a unit. */
  charactersOf(state: State, unit: string): string[];
  walls(state: State): Wall[];
  /** The wall that a well-formed `adjust` names, and those that it brings in a new list of terrain. */
  wallsIn(order: Order): { named: string | undefined; brought: Named[] };
  /** Why a well-formed `reinforce`, `adjust` or `arrive` names a trait, tactic or the like that `state` does not know. */
  unknownIn(state: State, order: Order): Phrase | undefined;
  traits: Traits<State>;

  /** Why `reinforce` and the orders marked † cannot be given in this phase. Absent where they always can. */
  phaseRefusal?(state: State): Phrase | undefined;
  /** Puts the state in order as a scenario ends the battle. The engine sets `over` and `winner`. */
  close?(state: State): void;
  /** C17's look at whether an army is beaten, which calls `finish` if so. Absent where only a round's end looks. */
  judge?(state: State, play: Play): void;

  /** Adds a character, read by `schemas.character`, with no unit. Throws a FieldFault, whose path begins with `at`. */
  arrive(state: State, army: string, character: PlannedPiece, at: Path): void;
  refresh: {
    refusal(state: State, piece: Ref): Phrase | undefined;
    resolve(state: State, piece: Ref, play: Play): void;
  };
  /** The engine has checked the phase, and that the unit is away or lost. */
  rally: {
    refusal(state: State, unit: string, morale: number | undefined): Phrase | undefined;
    resolve(state: State, unit: string, morale: number | undefined, play: Play): void;
  };
  /**
   * The engine has checked the phase, and that the unit is in play. `resolve` ends its engagements and the like. The
   * engine then sets the `army` of the unit and its characters, moves them to the end of the lists, and calls `judge`.
   */
  changeSides: {
    refusal(state: State, unit: string): Phrase | undefined;
    resolve(state: State, unit: string, play: Play): void;
  };
}

// Z9: whose turn it is, and what is left of it.
import { armyRef, type Phrase, phrase, type Ref, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import type { Play, Rule, Schema } from "../../engine/ruleset.ts";
import { because, unlessActive, unlessOnField, unlessPhase } from "./refusals.ts";
import { lately, otherArmy, type State, type Unit, unitOf } from "./state.ts";
import { secondTacticOf } from "./traits/holding.ts";

export const ACTS_IN_A_TURN = 2;

/** Z36: a turn that begins with two tactics has one act. */
export const actsLeft = (state: State, unit: Unit): number =>
  state.acting !== unit.id && secondTacticOf(state, unit) !== undefined
    ? Math.min(1, unit.thisRound.acts)
    : unit.thisRound.acts;

export const isAmbushed = ({ ambush, round }: State, { army }: Unit): boolean =>
  round === 1 && (ambush ?? army) !== army;

const hasUnitToAct = (state: State, army: string) =>
  state.units.some((unit) => unit.army === army && unit.onField && !unit.thisRound.hadTurn);

/** Gives the pick to an army, or to the other if it has no unit left, or else ends the phase. */
export function passTurnTo(state: State, army: string): void {
  state.acting = null;
  const other = otherArmy(state, army).id;
  state.turn = hasUnitToAct(state, army) ? army : hasUnitToAct(state, other) ? other : null;
  if (state.turn !== null) return;
  state.phase = "casualties";
  for (const one of state.armies) one.edges = 0;
  for (const unit of state.units) {
    if (state.wideTraits && unit.thisRound.disengaging) lately(unit).disengaged = true;
    unit.thisRound.disengaging = false;
    delete unit.lately?.hold;
  }
}

/** Why a unit cannot spend so many acts now, if it cannot. */
export function unlessItsTurn(state: State, unit: Unit, acts: number): Phrase | undefined {
  const early = unlessPhase(state, "action") ?? unlessOnField(unit);
  if (early) return early;
  if (unit.thisRound.hadTurn) return because(isAmbushed(state, unit) ? "ambushed" : "hadTurn", unit);
  if (state.acting !== null && state.acting !== unit.id)
    return phrase("celesia.refusal.midTurn", { unit: unitRef(state.acting) });
  if (state.turn !== unit.army)
    return phrase("celesia.refusal.otherArmy", { army: armyRef(otherArmy(state, unit.army).id) });
  return acts > actsLeft(state, unit) ? because("tooFewActs", unit) : undefined;
}

/** Begins the unit's turn if this is its first order, does the work, and ends the turn if it is used up. */
export function spendActs(state: State, unit: Unit, acts: number, work: () => void): void {
  unit.thisRound.acts = actsLeft(state, unit) - acts;
  state.acting = unit.id;
  // Z8
  for (const army of state.armies) army.edges = 0;
  work();
  if (unit.thisRound.acts > 0 && unit.onField) return;
  unit.thisRound.hadTurn = true;
  passTurnTo(state, otherArmy(state, unit.army).id);
}

interface Act<Given> {
  schema: Schema<Given>;
  acts: number | ((state: State, unit: Unit, order: Given) => number);
  /** Set on what a fleeing unit may do. */
  whileFleeing?: boolean;
  gmFields?: readonly string[];
  offers(state: State, unit: Unit): Given[];
  headline(order: Given, state: State): Phrase;
  contest?: Rule<State, Given>["contest"];
  refusal(state: State, unit: Unit, order: Given): Phrase | undefined;
  resolve(state: State, unit: Unit, order: Given, play: Play): void;
}

/** Makes the rule for something that a unit does in its turn, so that the act itself says only what is its own. */
export function act<Given extends { unit: string }>(deed: Act<Given>): Rule<State, Given> {
  const costFor = (state: State, unit: Unit, order: Given) =>
    typeof deed.acts === "number" ? deed.acts : deed.acts(state, unit, order);
  return {
    schema: deed.schema,
    givenBy: byUnit,
    gmFields: deed.gmFields,
    offers: (state, { kind, id }: Ref) =>
      kind === "unit" && state.phase === "action" ? deed.offers(state, unitOf(state, id)) : [],
    headline: (state, order) => deed.headline(order, state),
    contest: deed.contest,
    refusal(state, order) {
      const unit = unitOf(state, order.unit);
      return (
        unlessItsTurn(state, unit, costFor(state, unit, order)) ??
        (deed.whileFleeing ? undefined : unlessActive(unit)) ??
        deed.refusal(state, unit, order)
      );
    },
    resolve(state, order, play) {
      const unit = unitOf(state, order.unit);
      spendActs(state, unit, costFor(state, unit, order), () => deed.resolve(state, unit, order, play));
    },
  };
}

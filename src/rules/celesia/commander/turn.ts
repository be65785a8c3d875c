// Z9: what a unit does with its next act.
import { phrase } from "../../../engine/phrase.ts";
import type { Rule } from "../../../engine/ruleset.ts";
import { tactic } from "../choices.ts";
import { disengage } from "../disengage.ts";
import { triage } from "../healing.ts";
import { actsToAdvance, rest, retreat } from "../manoeuvres.ts";
import type { State, Unit } from "../state.ts";
import { hitPointsLeft, isEngaged, isFleeing, isInCamp, livingSections, opponentsOf, sectionSize } from "../status.ts";
import { hasBoon } from "../traits/holding.ts";
import { actsLeft } from "../turns.ts";
import type { UnitOrder } from "../unit-order.ts";
import type { Advice } from "./advice.ts";
import { betterTactic, isShooter } from "./doctrine.ts";
import { activeUnits } from "./intelligence.ts";
import { anyAdvance, closeIn, headForCamp } from "./marches.ts";
import { bestAttack } from "./targets.ts";

/** A unit with no more than this share of its hit points left is spent. */
const SPENT = 0.2;

const RULES = { disengage, rest, retreat, triage } satisfies Record<string, Rule<State, UnitOrder>>;

function ifOpen(state: State, unit: Unit, name: keyof typeof RULES, reason: string): Advice | undefined {
  const order = { order: name, unit: unit.id };
  return RULES[name].refusal(state, order) ? undefined : { order, reason: phrase(reason) };
}

const isSpent = (unit: Unit) => hitPointsLeft(unit) <= SPENT * sectionSize(unit) * unit.sections.length;

const flee = (state: State, unit: Unit) =>
  ifOpen(state, unit, "retreat", "celesia.reason.flee") ??
  ifOpen(state, unit, "disengage", "celesia.reason.flee") ??
  headForCamp(state, unit, "celesia.reason.flee") ??
  anyAdvance(state, unit, "celesia.reason.flee");

/** A unit that is defeated makes all the others likelier to rout, and one that leaves in good order does not. */
function withdraw(state: State, unit: Unit): Advice | undefined {
  if (!isInCamp(state, unit)) return headForCamp(state, unit, "celesia.reason.fallBack");
  return unit.fatigue === "exhausted"
    ? ifOpen(state, unit, "retreat", "celesia.reason.retreat")
    : ifOpen(state, unit, "rest", "celesia.reason.rest");
}

function standInMelee(state: State, unit: Unit): Advice | undefined {
  const attack = bestAttack(state, unit, "melee", false);
  if (attack) return attack;
  // Fleeing enemies do not roll to hold a unit, so it can simply walk away from them.
  const isFree = opponentsOf(state, unit).every(isFleeing);
  return (
    bestAttack(state, unit, "melee", true) ??
    (isFree ? ifOpen(state, unit, "disengage", "celesia.reason.moveOn") : undefined)
  );
}

function seekBattle(state: State, unit: Unit): Advice | undefined {
  if (isSpent(unit) && !activeUnits(state, unit.army).every(isSpent)) {
    return bestAttack(state, unit, "ranged", false) ?? withdraw(state, unit);
  }
  if (unit.fumblingIn === state.round && isInCamp(state, unit))
    return ifOpen(state, unit, "rest", "celesia.reason.rest");
  if (isShooter(unit)) {
    // Each zone nearer is worth 2 on the roll.
    const hasActToSpare = actsLeft(state, unit) > actsToAdvance(state, unit);
    return (
      (hasActToSpare ? closeIn(state, unit, 1) : undefined) ??
      bestAttack(state, unit, "ranged", false) ??
      bestAttack(state, unit, "melee", false) ??
      closeIn(state, unit, unit.range ?? 0)
    );
  }
  // Stepping into an enemy's zone with the last act would offer it the first blow, and gains nothing on the next turn.
  const standOff = unit.thisRound.acts === 1 ? 1 : 0;
  return (
    bestAttack(state, unit, "melee", false) ??
    bestAttack(state, unit, "ranged", false) ??
    closeIn(state, unit, standOff) ??
    bestAttack(state, unit, "melee", true)
  );
}

function useSpareAct(state: State, unit: Unit): Advice | undefined {
  if (hasBoon(state, unit, "triage")) {
    const wounds = livingSections(unit).length * sectionSize(unit) - hitPointsLeft(unit) + unit.pending;
    if (wounds > unit.healing) return ifOpen(state, unit, "triage", "celesia.reason.triage");
  }
  const better = betterTactic(state, unit);
  if (better === undefined) return undefined;
  const order = { order: "tactic", unit: unit.id, tactic: better } as const;
  return tactic.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.tactic") };
}

function bestAct(state: State, unit: Unit): Advice | undefined {
  if (isFleeing(unit)) return flee(state, unit);
  return (isEngaged(unit) ? standInMelee(state, unit) : seekBattle(state, unit)) ?? useSpareAct(state, unit);
}

/** It must be this unit's turn, or its army's pick. */
export const nextAct = (state: State, unit: Unit): Advice =>
  bestAct(state, unit) ?? { order: { order: "done", unit: unit.id }, reason: phrase("celesia.reason.done") };

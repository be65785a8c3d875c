// Z9: what a unit does with its next act.
import { phrase } from "../../../engine/phrase.ts";
import type { Rule } from "../../../engine/ruleset.ts";
import { tactic } from "../choices.ts";
import { disengage } from "../disengage.ts";
import { sameZone, throwOf } from "../ground.ts";
import { triage } from "../healing.ts";
import { actsToAdvance, rest, retreat } from "../manoeuvres.ts";
import type { State, Unit } from "../state.ts";
import { hitPointsLeft, isEngaged, isFleeing, isInCamp, opponentsOf, sectionSize } from "../status.ts";
import { rangeOf } from "../traits/figures.ts";
import { hasBoon } from "../traits/holding.ts";
import { actsLeft } from "../turns.ts";
import type { UnitOrder } from "../unit-order.ts";
import { type Advice, best, type Option } from "./advice.ts";
import { betterTactic, isShooter } from "./doctrine.ts";
import { isRooted, stanceOf } from "./duties.ts";
import { activeUnits, woundsOf } from "./intelligence.ts";
import { anyAdvance, closeIn, headForCamp } from "./marches.ts";
import { lieInWait, takePost, takeShelter } from "./posts.ts";
import { bestUse } from "./powers.ts";
import { bestBattering, hasWorkForEngine, makeReady, marchOn, wallToBreach } from "./sieges.ts";
import { bestAttack } from "./targets.ts";

/** A unit with no more than this share of its hit points left is spent. */
const SPENT = 0.2;

const RULES = { disengage, rest, retreat, triage } satisfies Record<string, Rule<State, UnitOrder>>;

function ifOpen(state: State, unit: Unit, name: keyof typeof RULES, reason: string): Advice | undefined {
  const order = { order: name, unit: unit.id };
  return RULES[name].refusal(state, order) ? undefined : { order, reason: phrase(reason) };
}

const isSpent = (unit: Unit) => hitPointsLeft(unit) <= SPENT * sectionSize(unit) * unit.sections.length;

const leave = (state: State, unit: Unit, reason: string) =>
  ifOpen(state, unit, "retreat", reason) ??
  ifOpen(state, unit, "disengage", reason) ??
  headForCamp(state, unit, reason);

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

/** The best that a free unit can do without moving. One that is inside and `stays` makes no sally. */
const strikeFromHere = (state: State, unit: Unit, stays: boolean) =>
  best([
    bestAttack(state, unit, "operate", false),
    bestAttack(state, unit, "ranged", false),
    stays && unit.inside ? undefined : bestAttack(state, unit, "melee", false),
    bestBattering(state, unit),
  ]);

const keepGround = (state: State, unit: Unit) =>
  (hasWorkForEngine(state, unit) || throwOf(unit) > 0 ? makeReady(state, unit) : undefined) ??
  strikeFromHere(state, unit, true) ??
  bestUse(state, unit) ??
  lieInWait(state, unit);

/** An attack on a unit, unless battering gains more. */
function orBattering(state: State, unit: Unit, attack: Option | undefined): Option | undefined {
  return state.fortifications ? best([attack, bestBattering(state, unit)]) : attack;
}

function skirmish(state: State, unit: Unit, range: number): Advice | undefined {
  // Each zone nearer is worth 2 on the roll.
  const hasActToSpare = actsLeft(state, unit) > actsToAdvance(state, unit);
  const nearer = hasActToSpare ? closeIn(state, unit, 1, true) : undefined;
  const isQuick = nearer?.order.order === "advance" && actsToAdvance(state, unit, nearer.order.to) === 1;
  return (
    (isQuick ? nearer : undefined) ??
    orBattering(state, unit, bestAttack(state, unit, "ranged", false)) ??
    bestAttack(state, unit, "melee", false) ??
    nearer ??
    closeIn(state, unit, range, true)
  );
}

function assault(state: State, unit: Unit): Advice | undefined {
  // Stepping into an enemy's zone with the last act would offer it the first blow, and gains nothing on the next turn.
  const standOff = unit.thisRound.acts === 1 && !state.fortifications ? 1 : 0;
  return (
    orBattering(state, unit, bestAttack(state, unit, "melee", false)) ??
    bestAttack(state, unit, "ranged", false) ??
    closeIn(state, unit, standOff, false) ??
    bestAttack(state, unit, "melee", true)
  );
}

function seekBattle(state: State, unit: Unit): Advice | undefined {
  if (isSpent(unit) && !activeUnits(state, unit.army).every(isSpent)) {
    return bestAttack(state, unit, "ranged", false) ?? withdraw(state, unit);
  }
  if (unit.fumblingIn === state.round && isInCamp(state, unit))
    return ifOpen(state, unit, "rest", "celesia.reason.rest");
  // A move would take its engine apart.
  if (hasWorkForEngine(state, unit)) return makeReady(state, unit) ?? strikeFromHere(state, unit, throwOf(unit) > 0);
  const wall = wallToBreach(state, unit);
  const errand = wall ? marchOn(state, unit, wall) : takePost(state, unit);
  if (errand) return errand;
  if (throwOf(unit) > 0) return closeIn(state, unit, throwOf(unit), true);
  if (wall && sameZone(wall.zone, unit.zone)) return strikeFromHere(state, unit, false);
  const range = rangeOf(state, unit) ?? 0;
  if (!isShooter(unit, range)) return assault(state, unit);
  if (unit.inside && unit.thisRound.ranged) return undefined;
  return (unit.inside ? bestAttack(state, unit, "ranged", false) : undefined) ?? skirmish(state, unit, range);
}

function useSpareAct(state: State, unit: Unit): Advice | undefined {
  const power = bestUse(state, unit);
  if (power) return power;
  if (hasBoon(state, unit, "triage") && woundsOf(unit) > 0)
    return ifOpen(state, unit, "triage", "celesia.reason.triage");
  const better = betterTactic(state, unit);
  if (better === undefined) return undefined;
  const order = { order: "tactic", unit: unit.id, tactic: better } as const;
  return tactic.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.tactic") };
}

function mainAct(state: State, unit: Unit): Advice | undefined {
  if (isEngaged(unit)) return standInMelee(state, unit);
  return takeShelter(state, unit) ?? (isRooted(state, unit) ? keepGround(state, unit) : seekBattle(state, unit));
}

function bestAct(state: State, unit: Unit): Advice | undefined {
  if (isFleeing(unit))
    return leave(state, unit, "celesia.reason.flee") ?? anyAdvance(state, unit, "celesia.reason.flee");
  if (stanceOf(state, unit) === "escape") return leave(state, unit, "celesia.reason.escape");
  const act = mainAct(state, unit);
  if (!act) return useSpareAct(state, unit);
  // A blessing or a curse goes before the attack that it helps.
  return ("gain" in act && actsLeft(state, unit) > 1 ? bestUse(state, unit) : undefined) ?? act;
}

/** It must be this unit's turn, or its army's pick. */
export function nextAct(state: State, unit: Unit): Advice {
  const act = bestAct(state, unit);
  return act
    ? { order: act.order, reason: act.reason }
    : { order: { order: "done", unit: unit.id }, reason: phrase("celesia.reason.done") };
}

import { type Commander, covers, type Remit } from "../../../engine/commander.ts";
import { armyRef, phrase, type Ref, unitRef } from "../../../engine/phrase.ts";
import { boon } from "../choices.ts";
import { settle } from "../healing.ts";
import { celesia, type CelesiaOrder } from "../index.ts";
import { strategy } from "../initiative.ts";
import { awaitsFate, owesRoutCheck } from "../round.ts";
import { stamina } from "../stamina.ts";
import { type Army, armyOf, type State, type Unit, unitOf } from "../state.ts";
import { isActive, isEngaged } from "../status.ts";
import type { Advice } from "./advice.ts";
import { betterArmyBoon, betterBoon, betterTactic } from "./doctrine.ts";
import { chooseStrategy, spendEdge } from "./generalship.ts";
import { nextAct } from "./turn.ts";

/** Whether a unit may have something to do at this point of the round. */
function isAwaited(state: State, unit: Unit): boolean {
  switch (state.phase) {
    case "tactical":
      return isActive(unit);
    case "action":
      if (state.acting !== null) return state.acting === unit.id;
      return state.turn === unit.army && unit.onField && !unit.thisRound.hadTurn;
    case "casualties":
      return unit.pending > 0;
    case "rout":
      return owesRoutCheck(unit);
    default:
      return false;
  }
}

const isOursToPlay = (state: State, remit: Remit, unit: Unit) =>
  unit.army === remit.army && isAwaited(state, unit) && covers(remit, "unit", unit.id);

function changeArmyBoon(state: State, army: Army): Advice | undefined {
  const better = army.thisRound.triedBoon ? undefined : betterArmyBoon(state, army);
  if (better === undefined) return undefined;
  const order = { order: "boon", army: army.id, boon: better } as const;
  return boon.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.boon") };
}

function changeDoctrine(state: State, unit: Unit): Advice | undefined {
  const tactic = unit.thisRound.triedTactic ? undefined : betterTactic(state, unit);
  if (tactic !== undefined) {
    return { order: { order: "tactic", unit: unit.id, tactic }, reason: phrase("celesia.reason.tactic") };
  }
  const better = unit.thisRound.triedBoon ? undefined : betterBoon(state, unit);
  if (better === undefined) return undefined;
  const order = { order: "boon", unit: unit.id, boon: better } as const;
  return boon.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.boon") };
}

/** The general chooses first, and then each unit. No choice bears on an earlier one. */
function nextChoice(state: State, remit: Remit): Advice | undefined {
  const { army, bookmark = { settled: 0 } } = remit;
  const mayChangeBoon = bookmark.settled === 0 && covers(remit, "army", army);
  const generals = mayChangeBoon ? changeArmyBoon(state, armyOf(state, army)) : undefined;
  if (generals) return generals;
  for (; bookmark.settled < state.units.length; bookmark.settled++) {
    const unit = state.units[bookmark.settled];
    const change = unit && isOursToPlay(state, remit, unit) ? changeDoctrine(state, unit) : undefined;
    if (change) return change;
  }
  return undefined;
}

function nextOfGeneral(state: State, remit: Remit): Advice | undefined {
  const army = armyOf(state, remit.army);
  if (state.phase === "action") return army.edges > 0 ? spendEdge(state, remit) : undefined;
  const isDue = state.phase === "strategy" && !strategy.refusal(state, { army: army.id, strategy: army.strategy });
  return isDue ? chooseStrategy(state, army) : undefined;
}

/** Units in melee go first, so that the free ones see where they are needed. */
function nextToAct(state: State, remit: Remit): Advice | undefined {
  if (state.acting !== null) {
    const acting = unitOf(state, state.acting);
    return isOursToPlay(state, remit, acting) ? nextAct(state, acting) : undefined;
  }
  let free;
  for (const unit of state.units) {
    if (unit.army !== remit.army || (free && !isEngaged(unit)) || !isOursToPlay(state, remit, unit)) continue;
    if (isEngaged(unit)) return nextAct(state, unit);
    free = unit;
  }
  return free && nextAct(state, free);
}

function nextOfUnits(state: State, remit: Remit): Advice | undefined {
  if (state.phase === "action") return nextToAct(state, remit);
  const order = state.phase;
  if (order !== "casualties" && order !== "rout") return undefined;
  // The casualties and rout phases are named after the order that is due in them.
  const owing = state.units.find((unit) => isOursToPlay(state, remit, unit));
  return owing && { order: { order, unit: owing.id }, reason: phrase("celesia.reason.due") };
}

function next(state: State, remit: Remit): Advice | undefined {
  if (state.phase === "tactical") return nextChoice(state, remit);
  if (state.phase === "action" && state.turn !== remit.army) return undefined;
  return (covers(remit, "army", remit.army) ? nextOfGeneral(state, remit) : undefined) ?? nextOfUnits(state, remit);
}

function proceed(state: State): CelesiaOrder | undefined {
  if (state.phase !== "tactical") return settle.refusal(state, {}) ? undefined : { order: "settle" };
  const lost = state.units.find((unit) => awaitsFate(state, unit));
  return lost ? { order: "fate", unit: lost.id } : { order: "initiative" };
}

/** Only a general's fate can take a boon away, and so reopen a choice. */
function keepsBookmarks(state: State, order: CelesiaOrder): boolean {
  if (order.order !== "fate") return false;
  const { leader } = unitOf(state, order.unit);
  return state.armies.every(({ general }) => general !== leader);
}

const awaited = (state: State, army: string): Ref[] => [
  armyRef(army),
  ...state.units.filter((unit) => unit.army === army && isAwaited(state, unit)).map(({ id }) => unitRef(id)),
];

/** No order of Celesia asks a question. */
export const commander: Commander<State, CelesiaOrder> = {
  ruleset: celesia,
  stamina,
  unprompted: ["hold", "split", "merge"],
  next,
  answer: () => undefined,
  awaited,
  proceed,
  keepsBookmarks,
};

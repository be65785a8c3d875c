// Z15
import { end as endAnyBattle, finish } from "../../engine/end.ts";
import { characterRef, phrase } from "../../engine/phrase.ts";
import { graveNote, note } from "../../engine/report.ts";
import type { Play, Rule } from "../../engine/ruleset.ts";
import { awaitsRelief, timeRunsOut } from "../../engine/scenario/clock.ts";
import { because, unlessPhase } from "./refusals.ts";
import { type Army, armyOf, type CelesiaRule, leaderOf, type State, type Unit, unitOf } from "./state.ts";
import { isActive, isEngaged, isLost, isUndone } from "./status.ts";
import { fadeMarks } from "./traits/marks.ts";
import { ACTS_IN_A_TURN } from "./turns.ts";
import { owedBy, unitHeadline, UnitOrder } from "./unit-order.ts";

export const UNIT_ROUND: Readonly<Unit["thisRound"]> = {
  beganEngaged: false,
  triedTactic: false,
  triedBoon: false,
  edgeSpent: false,
  spied: false,
  acts: ACTS_IN_A_TURN,
  hadTurn: false,
  melee: false,
  ranged: false,
  disengaging: false,
  resting: false,
  lostBeforeRout: false,
  routChecked: false,
};
const ROUND_IN_MELEE = { ...UNIT_ROUND, beganEngaged: true };
export const ARMY_ROUND: Readonly<Army["thisRound"]> = {
  triedBoon: false,
  initiative: 0,
  won: false,
  gaveStrategy: false,
  disarray: 0,
};

export const owesRoutCheck = (unit: Unit): boolean =>
  unit.onField && unit.state !== "defeated" && !unit.thisRound.routChecked;

export function close(state: State): void {
  Object.assign(state, { phase: "over", turn: null, acting: null });
}

/** Ends the round, and perhaps the battle, once no `rout` order is due. */
export function endRoundIfDone(state: State, play: Play): void {
  if (state.units.findLast(owesRoutCheck)) return;
  const standing = state.armies.filter(
    ({ id }) => state.units.some((unit) => unit.army === id && isActive(unit)) || awaitsRelief(state, id),
  );
  if (standing.length < state.armies.length) {
    close(state);
    finish(state, standing[0]?.id ?? null, play);
    return;
  }
  if (timeRunsOut(state)) return;
  state.round += 1;
  state.phase = "tactical";
  for (const army of state.armies) Object.assign(army.thisRound, ARMY_ROUND);
  for (const unit of state.units) {
    if (unit.onField && !unit.thisRound.resting) unit.toil += 1;
    Object.assign(unit.thisRound, isEngaged(unit) ? ROUND_IN_MELEE : UNIT_ROUND);
    if (unit.lately) delete unit.lately;
    fadeMarks(state, unit);
  }
}

export const end: Rule<State, { winner?: string }> = {
  ...endAnyBattle,
  resolve(state, order, play) {
    close(state);
    endAnyBattle.resolve(state, order, play);
  },
};

const ESCAPES_UP_TO = 30;
const KILLED_UP_TO = 50;

export const awaitsFate = (state: State, unit: Unit) => isUndone(unit) && leaderOf(state, unit).fate === null;

export const fate: CelesiaRule<typeof UnitOrder> = {
  schema: UnitOrder,
  afterTheEnd: true,
  offers: owedBy(awaitsFate),
  headline: (_state, order) => unitHeadline("celesia.headline.fate", order),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    return unlessPhase(state, "tactical", "over") ?? (awaitsFate(state, unit) ? undefined : because("noFate", unit));
  },

  resolve(state, order, play) {
    const leader = leaderOf(state, unitOf(state, order.unit));
    const character = characterRef(leader.id);
    const [{ face }] = play.roll([{ sides: 100, by: character, label: phrase("celesia.check.fate"), modifiers: [] }]);
    leader.fate = face <= ESCAPES_UP_TO ? "escaped" : face <= KILLED_UP_TO ? "killed" : "captured";
    play.report((isLost(leader) ? graveNote : note)(phrase(`celesia.report.fate.${leader.fate}`, { character })));
    const army = armyOf(state, leader.army);
    if (isLost(leader) && army.general === leader.id) army.boon = null;
  },
};

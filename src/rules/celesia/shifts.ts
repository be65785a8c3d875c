// Z36: the two tactics that move a melee by a row.
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { note } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { leadershipCheck, moraleCheck } from "./checks.ts";
import { placeName } from "./ground.ts";
import { engage, setFree } from "./harm.ts";
import { moveTo, unlessStep } from "./movement.ts";
import { LAST_ROW, type Zone } from "./plan.ts";
import { because } from "./refusals.ts";
import { leaderOf, type State, type Unit } from "./state.ts";
import { ownRow, scaleOf } from "./status.ts";
import { spentIn } from "./traits/figures.ts";
import { tacticRules } from "./traits/holding.ts";
import { putMark, spend } from "./traits/marks.ts";

/** Moves both a row toward an army's Camp if the unit has won its check, and if they can go there. */
function shiftIf(won: boolean, state: State, unit: Unit, target: Unit, toward: string, play: Play): void {
  const values = { unit: unitRef(unit.id), target: unitRef(target.id) };
  const [column, row] = unit.zone;
  const to: Zone = [column, ownRow(state, toward, ownRow(state, toward, row) - 1)];
  const open = to[1] >= 1 && to[1] <= LAST_ROW && [unit, target].every((one) => !unlessStep(state, one, one.zone, to));
  if (!won || !open) {
    play.report(note(phrase(won ? "celesia.report.noRoom" : "celesia.report.stoodFast", values)));
    return;
  }
  for (const one of [unit, target]) {
    setFree(state, one);
    moveTo(one, to);
  }
  engage(unit, target);
  play.report(note(phrase("celesia.report.shifted", { ...values, zone: placeName(state, to) })));
}

export function unlessMayDrive(state: State, unit: Unit): Phrase | undefined {
  if (!tacticRules(state, unit, "driveBack")) return because("noDrive", unit);
  return unit.engagedWith.length > 1 ? because("beset", unit) : undefined;
}

export function driveBack(state: State, unit: Unit, target: Unit, play: Play): void {
  const [own, theirs] = play.roll([moraleCheck(state, unit), moraleCheck(state, target)]);
  shiftIf(own.total > theirs.total, state, unit, target, target.army, play);
}

export function unlessMayLure(unit: Unit, target: Unit): Phrase | undefined {
  if (spentIn(unit, "tactics", "falseRetreat") !== undefined) return because("luredAlready", unit);
  if (unit.fatigue === "exhausted") return because("exhausted", unit);
  return unit.engagedWith.includes(target.id) ? undefined : because("notFacing", unit, { target: unitRef(target.id) });
}

export function falseRetreat(state: State, unit: Unit, target: Unit, play: Play): void {
  spend(state, unit, "tactics", "falseRetreat");
  const [own, theirs] = play.roll([leadershipCheck(leaderOf(state, unit)), leadershipCheck(leaderOf(state, target))]);
  shiftIf(own.total > theirs.total, state, unit, target, unit.army, play);
  const figures = { om: 2 * scaleOf(unit), dv: 2 * scaleOf(unit) };
  putMark(
    state,
    unit,
    { kind: "tactics", trait: "falseRetreat", effect: 0, by: unit.id, until: state.round + 1, figures },
    play,
  );
}

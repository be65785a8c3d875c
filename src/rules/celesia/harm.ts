// Z3, Z4, Z13: Morale, pending casualties, killed sections, and the ways off the field.
import { armyRef, phrase, unitRef } from "../../engine/phrase.ts";
import { change, graveNote, note, type Stat, sum, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { MORALE_LIMIT } from "./plan.ts";
import { type Army, armyOf, type State, type Unit } from "./state.ts";
import { livingSections, opponentsOf } from "./status.ts";
import { hasGrant, nameOfSource, sourcesOf, sourceTerm } from "./traits/figures.ts";
import { nonZero } from "./values.ts";

const MORALE: Stat = { key: "celesia.stat.morale", hurts: "falling" };
const ARMY_MORALE: Stat = { key: "celesia.stat.armyMorale", hurts: "falling" };
export const PENDING: Stat = { key: "celesia.stat.pending", hurts: "rising" };

/** What it costs an army when this befalls its general's own unit. */
const ARMY_LOSS = { defeated: 2, destroyed: 2, disbanded: 1 };

export function addMorale(unit: Unit, cause: Term, play: Play): void {
  const before = unit.morale;
  unit.morale = Math.min(MORALE_LIMIT, before + cause.amount);
  if (unit.morale !== before) play.report(change(unitRef(unit.id), MORALE, before, unit.morale, [cause]));
}

/** A loss that the rules inflict, which is 1 smaller for a `stubborn` unit (Z32). */
export function loseMorale(state: State, unit: Unit, cause: Term, play: Play): void {
  const [stubborn] = sourcesOf(state, unit, "stubborn");
  if (!stubborn) return addMorale(unit, cause, play);
  const before = unit.morale;
  unit.morale += cause.amount + 1;
  play.report(change(unitRef(unit.id), MORALE, before, unit.morale, [cause, sourceTerm(state, stubborn, 1)]));
}

export function addArmyMorale(army: Army, cause: Term, play: Play): void {
  const before = army.morale;
  army.morale = Math.max(-MORALE_LIMIT, Math.min(MORALE_LIMIT, before + cause.amount));
  if (army.morale !== before) play.report(change(armyRef(army.id), ARMY_MORALE, before, army.morale, [cause]));
}

/** Notes casualties, or takes noted ones away. `least` is a floor on the amount, and gets a term of its own. */
export function addPending(unit: Unit, causes: Term[], least: number, play: Play): void {
  const terms = nonZero([...causes, term("celesia.cause.least", Math.max(0, least - sum(causes)))]);
  const before = unit.pending;
  unit.pending += sum(terms);
  if (terms.length > 0) play.report(change(unitRef(unit.id), PENDING, before, unit.pending, terms));
}

export function engage(unit: Unit, target: Unit): void {
  if (unit.engagedWith.includes(target.id)) return;
  unit.engagedWith.push(target.id);
  target.engagedWith.push(unit.id);
}

export function setFree(state: State, unit: Unit): void {
  for (const enemy of opponentsOf(state, unit)) enemy.engagedWith = enemy.engagedWith.filter((id) => id !== unit.id);
  if (unit.engagedWith.length > 0) unit.engagedWith = [];
}

export function leaveField(state: State, unit: Unit): void {
  setFree(state, unit);
  unit.onField = false;
  if (unit.inside) unit.inside = false;
}

/** Z20, Z30: a unit that stops fighting is no longer inside, and the rest of its army sees it. */
export function breakUnit(state: State, unit: Unit, fate: "routed" | keyof typeof ARMY_LOSS, play: Play): void {
  if (state.wideTraits && unit.state !== fate) {
    for (const ally of state.units)
      if (ally.army === unit.army && ally.id !== unit.id && ally.onField) ally.bereavedIn = state.round;
  }
  unit.state = fate;
  if (unit.inside) unit.inside = false;
  play.report(graveNote(phrase(`celesia.report.${fate}`, { unit: unitRef(unit.id) })));
}

export function befall(state: State, unit: Unit, fate: keyof typeof ARMY_LOSS, play: Play): void {
  breakUnit(state, unit, fate, play);
  if (fate !== "defeated") {
    leaveField(state, unit);
    unit.pending = 0;
    unit.healing = 0;
  }
  const army = armyOf(state, unit.army);
  if (army.general === unit.leader) addArmyMorale(army, term("celesia.cause.generalsUnit", -ARMY_LOSS[fate]), play);
}

/** Z32: `diehard`. */
function clingOn(state: State, unit: Unit, play: Play): void {
  const [diehard] = unit.diedHard ? [] : sourcesOf(state, unit, "diehard");
  if (!diehard) return;
  const living = livingSections(unit);
  if (!living[0] || living.some(({ hitPoints }) => hitPoints > 0)) return;
  living[0].hitPoints = 1;
  unit.diedHard = true;
  play.report(note(phrase("celesia.report.diedHard", { unit: unitRef(unit.id), name: nameOfSource(state, diehard) })));
}

/** Steps 2 and 3 of Z13. */
export function buryEmptied(state: State, unit: Unit, play: Play): void {
  clingOn(state, unit, play);
  const emptied = livingSections(unit).filter(({ hitPoints }) => hitPoints === 0);
  if (emptied.length === 0) return;
  for (const section of emptied) section.killed = true;
  loseMorale(state, unit, term("celesia.cause.sectionsKilled", -emptied.length), play);
  if (livingSections(unit).length > 0) return;
  const doomed = unit.onField && hasGrant(state, unit, "doomed");
  if (unit.fatigue === "fresh") unit.fatigue = "fatigued";
  befall(state, unit, doomed ? "destroyed" : "defeated", play);
}

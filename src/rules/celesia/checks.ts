// Z4
import { armyRef, characterRef, phrase, unitRef } from "../../engine/phrase.ts";
import { against, type Check, type Rolled, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { type Army, armyOf, type Character, generalOf, type State, type Unit } from "./state.ts";
import { killedSections, leadershipOf, MOST_SECTIONS } from "./status.ts";
import { traitTerms } from "./traits/figures.ts";
import { fatigueTerm, leadTerm, nonZero } from "./values.ts";

export const D20 = 20;
export const NATURAL_SWING = 10;
export const LEADERSHIP_SWING = { best: NATURAL_SWING, worst: -NATURAL_SWING };

const leadershipTerm = (character: Character) => term("celesia.term.leadership", leadershipOf(character));

export function leadershipCheck(character: Character, extras: Term[] = []): Check {
  const label = phrase("celesia.check.leadership");
  return {
    sides: D20,
    by: characterRef(character.id),
    label,
    skill: leadershipTerm(character),
    modifiers: nonZero(extras),
    swing: LEADERSHIP_SWING,
  };
}

export function moraleCheck(state: State, unit: Unit, extras: Term[] = []): Check {
  const modifiers = nonZero([
    term("celesia.stat.armyMorale", armyOf(state, unit.army).morale),
    leadTerm(state, unit),
    term("celesia.term.sections", unit.solo ? 0 : unit.sections.length - killedSections(unit) - MOST_SECTIONS),
    fatigueTerm(unit),
    ...traitTerms(state, unit, "morale"),
    ...extras,
  ]);
  return {
    sides: D20,
    by: unitRef(unit.id),
    label: phrase("celesia.check.morale"),
    skill: term("celesia.stat.morale", unit.morale),
    modifiers,
    decisive: true,
  };
}

/** Z17: boons do not change it. */
export function armyMoraleCheck(state: State, army: Army, extras: Term[] = []): Check {
  const modifiers = nonZero([leadershipTerm(generalOf(state, army)), ...extras]);
  return {
    sides: D20,
    by: armyRef(army.id),
    label: phrase("celesia.check.morale"),
    skill: term("celesia.stat.armyMorale", army.morale),
    modifiers,
    decisive: true,
  };
}

/** Whether a Morale check meets a DC. */
export const meets = ({ face, total }: Rolled, difficulty: number): boolean =>
  face === D20 || (face !== 1 && total >= difficulty);

/** Rolls a Morale check against a DC. */
export function passes(check: Check, difficulty: number, play: Play): boolean {
  const [rolled] = play.roll([against(difficulty, check)]);
  return meets(rolled, difficulty);
}

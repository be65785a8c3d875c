// Z14
import { type Phrase, phrase, type Ref, sealed, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { type Check, diceNote, type Note, note, type Rolled, type Term, term, verdictOn } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { sectionsNote } from "./casualties.ts";
import { meets, moraleCheck, passes } from "./checks.ts";
import { addMorale, befall, breakUnit, buryEmptied, loseMorale } from "./harm.ts";
import { MORALE_LIMIT } from "./plan.ts";
import { because, unlessPhase } from "./refusals.ts";
import { endRoundIfDone, owesRoutCheck } from "./round.ts";
import { type CelesiaRule, type State, type Unit, unitOf } from "./state.ts";
import { killedSections, livingSections } from "./status.ts";
import { nameOfSource, type Source, sourcesOf, traitTerms } from "./traits/figures.ts";
import { hasBoon } from "./traits/holding.ts";
import { owedBy, unitHeadline, UnitOrder } from "./unit-order.ts";

const BASE_DIFFICULTY = 10;
const DIFFICULTY_STEP = 5;
const PENALTY_PER_DISBAND_CHECK = -2;

/** A check of this phase, with the unit's numbers as they are now. */
const routCheck = (state: State, unit: Unit, extras: Term[] = []): Check =>
  moraleCheck(state, unit, [...traitTerms(state, unit, "rout"), ...extras]);

const labelled = (label: Phrase, { sides, by, skill, modifiers, decisive }: Check): Check => ({
  sides,
  by,
  label,
  skill,
  modifiers,
  decisive,
});

export const rerollLabel = (unit: Ref): Phrase =>
  phrase("celesia.check.reroll", { name: sealed(unit, "boons", phrase("celesia.boons.holdTheLine")) });

/** One die is held against two DCs, so its roll has no verdict of its own. */
export function routResult(rolled: Rolled, fatigueDifficulty: number, routDifficulty: number): Note {
  const check = { ...rolled.check, decisive: true };
  const told = (verdict: (difficulty: number) => string | undefined) => {
    const against = (difficulty: number) => phrase(`card.verdict.${verdict(difficulty)}`, { face: rolled.face });
    return phrase("celesia.report.routResult", { fatigue: against(fatigueDifficulty), rout: against(routDifficulty) });
  };
  return diceNote(
    told((difficulty) => verdictOn({ ...rolled, check }, difficulty)),
    told((difficulty) => (meets(rolled, difficulty) ? "passed" : "failed")),
  );
}

function tire(state: State, unit: Unit, play: Play): void {
  if (unit.fatigue !== "exhausted") {
    unit.fatigue = unit.fatigue === "fresh" ? "fatigued" : "exhausted";
    play.report(
      note(
        phrase("celesia.report.tired", { unit: unitRef(unit.id), fatigue: phrase(`celesia.fatigue.${unit.fatigue}`) }),
      ),
    );
    return;
  }
  for (const section of livingSections(unit)) section.hitPoints -= 1;
  play.describe(() => sectionsNote(unit));
  buryEmptied(state, unit, play);
}

/** Step 3. Ruling: whatever brought its Morale this low. */
function checkDisbanding(state: State, unit: Unit, play: Play): void {
  if (unit.morale >= -MORALE_LIMIT) return;
  const check = routCheck(state, unit, [
    term("celesia.term.earlierChecks", PENALTY_PER_DISBAND_CHECK * unit.disbandChecks),
  ]);
  unit.disbandChecks += 1;
  if (passes(labelled(phrase("celesia.check.disband"), check), BASE_DIFFICULTY, play)) {
    addMorale(unit, term("celesia.cause.heldTogether", -MORALE_LIMIT - unit.morale), play);
    breakUnit(state, unit, "routed", play);
  } else {
    befall(state, unit, "disbanded", play);
  }
}

/** Step 4. */
function checkMercenaries(state: State, unit: Unit, difficulty: number, play: Play): void {
  const wavers = unit.morale <= -MORALE_LIMIT || killedSections(unit) * 2 > unit.sections.length;
  if (!unit.mercenary || unit.state !== "fighting" || !wavers) return;
  if (!passes(labelled(phrase("celesia.check.mercenary"), routCheck(state, unit)), difficulty, play))
    breakUnit(state, unit, "routed", play);
}

function standOrRun(state: State, unit: Unit, play: Play): void {
  // Ruling: an ally that is out of the fight counts whether it is on the field or off it.
  const lostAllies = state.units.filter(
    (other) => other.army === unit.army && other.thisRound.lostBeforeRout && other.id !== unit.id,
  );
  const routDifficulty = BASE_DIFFICULTY + DIFFICULTY_STEP * lostAllies.length;
  const fatigueDifficulty = BASE_DIFFICULTY + DIFFICULTY_STEP * unit.toil;

  const check = routCheck(state, unit);
  const [rolled] = play.roll([labelled(phrase("celesia.check.rout", { fatigueDifficulty, routDifficulty }), check)]);
  play.describe(() => routResult(rolled, fatigueDifficulty, routDifficulty));
  const tireless = sourcesOf(state, unit, "tireless")[0];
  const fearless = sourcesOf(state, unit, "fearless")[0];
  const spare = (key: string, source: Source) =>
    play.report(note(phrase(key, { unit: check.by, name: nameOfSource(state, source) })));
  const holds =
    meets(rolled, routDifficulty) ||
    (!fearless &&
      hasBoon(state, unit, "holdTheLine") &&
      passes(labelled(rerollLabel(check.by), check), routDifficulty, play));

  if (!meets(rolled, fatigueDifficulty)) {
    if (tireless) spare("celesia.report.tireless", tireless);
    else tire(state, unit, play);
  }
  if (unit.state === "defeated" || !unit.onField) return;
  if (fearless) return holds ? undefined : spare("celesia.report.fearless", fearless);
  if (!holds) {
    const [{ face }] = play.roll([
      { sides: 4, by: unitRef(unit.id), label: phrase("celesia.check.moraleLoss"), modifiers: [] },
    ]);
    loseMorale(state, unit, term("celesia.cause.rout", -face), play);
  }
  checkDisbanding(state, unit, play);
  checkMercenaries(state, unit, routDifficulty, play);
}

export const rout: CelesiaRule<typeof UnitOrder> = {
  schema: UnitOrder,
  givenBy: byUnit,
  immediate: true,
  offers: owedBy(({ phase }, unit) => phase === "rout" && owesRoutCheck(unit)),
  headline: (_state, order) => unitHeadline("celesia.headline.rout", order),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    return unlessPhase(state, "rout") ?? (owesRoutCheck(unit) ? undefined : because("noRoutCheck", unit));
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    unit.thisRound.routChecked = true;
    standOrRun(state, unit, play);
    endRoundIfDone(state, play);
  },
};

// Z13
import * as v from "valibot";
import { phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { secretNote, sum, type Term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { atLeast, idOf } from "../../engine/schema.ts";
import { sectionsNote } from "./casualties.ts";
import { addHitPoints } from "./fortifications.ts";
import { fortificationAt } from "./ground.ts";
import { buryEmptied } from "./harm.ts";
import { because, unlessOnField, unlessPhase, unlessUndefeated } from "./refusals.ts";
import { endRoundIfDone } from "./round.ts";
import { type CelesiaRule, type State, type Unit, unitOf } from "./state.ts";
import { hitPointsLeft, isActive, isBeaten, livingSections, sectionSize, ucrOf } from "./status.ts";
import { traitTerms } from "./traits/figures.ts";
import { hasBoon } from "./traits/holding.ts";
import { act } from "./turns.ts";
import { itself, unitHeadline, UnitOrder } from "./unit-order.ts";

function addHealing(unit: Unit, amount: number, play: Play): void {
  unit.healing += amount;
  play.report(
    secretNote(unitRef(unit.id), phrase("celesia.report.healing", { unit: unitRef(unit.id), healing: unit.healing })),
  );
}

export const triage = act({
  schema: UnitOrder,
  acts: 1,
  offers: (state, unit) => (hasBoon(state, unit, "triage") ? itself(state, unit) : []),
  headline: (order) => sealed(unitRef(order.unit), "boons", unitHeadline("celesia.headline.triage", order)),
  refusal: (state, unit) => (hasBoon(state, unit, "triage") ? undefined : because("noTriage", unit)),
  resolve: (_state, unit, _order, play) => addHealing(unit, Math.floor(ucrOf(unit) / 2), play),
});

const Heal = v.object({ unit: idOf("unit"), amount: atLeast(1) });

export const heal: CelesiaRule<typeof Heal> = {
  schema: Heal,
  gmFields: ["amount"],
  offers: ({ phase }, { kind, id }) =>
    kind === "unit" && (phase === "action" || phase === "casualties") ? [{ unit: id, amount: 1 }] : [],
  headline: (_state, order) => unitHeadline("celesia.headline.heal", order),
  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    return unlessPhase(state, "action", "casualties") ?? unlessOnField(unit) ?? unlessUndefeated(unit);
  },
  resolve: (state, order, play) => addHealing(unitOf(state, order.unit), order.amount, play),
};

export function mend(unit: Unit, play: Play): void {
  if (unit.healing === 0) return;
  let left = unit.healing;
  for (const section of livingSections(unit).sort((one, other) => other.hitPoints - one.hitPoints)) {
    const gained = Math.min(left, sectionSize(unit) - section.hitPoints);
    section.hitPoints += gained;
    left -= gained;
  }
  unit.healing = 0;
  play.describe(() => sectionsNote(unit));
}

const namesIn = (terms: Term[]) => terms.flatMap(({ values }) => values?.name ?? []);

/** Z32: `heal`. */
function regenerate(state: State, unit: Unit, play: Play): void {
  const terms = traitTerms(state, unit, "heal");
  if (terms.length === 0 || !unit.onField || hitPointsLeft(unit) === 0) return;
  const values = { unit: unitRef(unit.id), amount: Math.max(0, sum(terms)), names: namesIn(terms) };
  unit.healing += values.amount;
  play.report(secretNote(values.unit, phrase("celesia.report.regenerated", values)));
}

/** Z32: `repair`. */
function repair(state: State, unit: Unit, play: Play): void {
  const works = fortificationAt(state, unit.zone);
  if (works?.army !== unit.army || works.hp === 0 || !isActive(unit)) return;
  const terms = traitTerms(state, unit, "repair");
  if (sum(terms) > 0) addHitPoints(state, works, sum(terms), phrase("verbatim", { text: namesIn(terms) }), play);
}

const Settle = v.object({});

export const settle: CelesiaRule<typeof Settle> = {
  schema: Settle,
  offers: ({ phase }, { kind }) => (kind === "army" && phase === "casualties" ? [{}] : []),
  headline: () => phrase("celesia.headline.settle"),

  refusal(state) {
    const owing = state.units.find(({ pending }) => pending > 0);
    return unlessPhase(state, "casualties") ?? (owing && because("casualtiesDue", owing));
  },

  resolve(state, _order, play) {
    for (const unit of state.units) {
      regenerate(state, unit, play);
      repair(state, unit, play);
      mend(unit, play);
      buryEmptied(state, unit, play);
      unit.thisRound.lostBeforeRout = isBeaten(unit);
    }
    state.phase = "rout";
    endRoundIfDone(state, play);
  },
};

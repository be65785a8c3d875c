// Z13
import * as v from "valibot";
import { phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { secretNote } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { atLeast, idOf } from "../../engine/schema.ts";
import { sectionsNote } from "./casualties.ts";
import { hasEffect } from "./effects.ts";
import { buryEmptied } from "./harm.ts";
import { because, unlessOnField, unlessPhase, unlessUndefeated } from "./refusals.ts";
import { endRoundIfDone } from "./round.ts";
import { type CelesiaRule, type Unit, unitOf } from "./state.ts";
import { livingSections, ucrOf } from "./status.ts";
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
  offers: (state, unit) => (hasEffect(state, unit, "triage") ? itself(state, unit) : []),
  headline: (order) => sealed(unitRef(order.unit), "boons", unitHeadline("celesia.headline.triage", order)),
  refusal: (state, unit) => (hasEffect(state, unit, "triage") ? undefined : because("noTriage", unit)),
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
    const gained = Math.min(left, ucrOf(unit) - section.hitPoints);
    section.hitPoints += gained;
    left -= gained;
  }
  unit.healing = 0;
  play.report(sectionsNote(unit));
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
      mend(unit, play);
      buryEmptied(state, unit, play);
      unit.thisRound.lostBeforeRout = unit.state !== "fighting";
    }
    state.phase = "rout";
    endRoundIfDone(state, play);
  },
};

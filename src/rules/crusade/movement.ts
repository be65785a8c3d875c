// C2, C6
import * as v from "valibot";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { disengage } from "./engagement.ts";
import { distance, enemiesBeside, placeName, placeOf, sectionOf, supportOf, terrainAt } from "./field.ts";
import { isNarrowFor, unlessEnterable } from "./ground.ts";
import { takeLosses } from "./morale.ts";
import { toUnits } from "./offers.ts";
import { SectionSchema } from "./plan.ts";
import { refuseUnit, unlessReady } from "./refusals.ts";
import { type CrusadeRule, type Place, PLACES, type State, type Unit, unitOf } from "./state.ts";
import { hasTrait, isEngaged, isFighting } from "./status.ts";

export const ignoresHindering = (unit: Unit): boolean => hasTrait(unit, "weatherproof") || hasTrait(unit, "flying");

const isHindered = (state: State, unit: Unit): boolean => unit.hinderedIn === state.round && !ignoresHindering(unit);

export const strideOf = (unit: Unit): number => (unit.type === "cavalry" || hasTrait(unit, "flying") ? 2 : 1);

/** Ruling: the line guards the Support. C24: on narrow ground even an engaged unit does. */
function unlessPastTheLine(state: State, unit: Unit): Phrase | undefined {
  if (unit.place === supportOf(state, unit.army)) return refuseUnit("notInLine", unit);
  const guard = enemiesBeside(state, unit).find((enemy) => !isEngaged(enemy) || isNarrowFor(state, unit, unit.place));
  return guard && refuseUnit("guarded", unit, { guard: unitRef(guard.id) });
}

/** Why a unit cannot get to a place by a move or a charge, if it cannot. */
export function unlessReachable(state: State, unit: Unit, to: Place, by: "move" | "charge"): Phrase | undefined {
  if (to === unit.place) return undefined;
  if (isHindered(state, unit)) return refuseUnit("hindered", unit);
  if (distance(unit.place, to) > strideOf(unit)) {
    return refuseUnit("tooFar", unit, { place: placeName(state, to) });
  }
  if (hasTrait(unit, "flying")) return undefined;
  const passesLine = to === placeOf(state, unit.army, "enemySupport");
  return (passesLine ? unlessPastTheLine(state, unit) : undefined) ?? unlessEnterable(state, unit, to, by);
}

/** C6, C26: what it costs to turn away from an enemy. */
export const costOfLeaving = (unit: Unit): number => (isEngaged(unit) && !hasTrait(unit, "flying") ? 1 : 0);

export function breakOff(state: State, unit: Unit, play: Play): void {
  takeLosses(state, [{ unit, causes: [term("crusade.cause.leftMelee", costOfLeaving(unit))] }], play);
}

/** Sets a unit down in another place, leaving behind all that held only where it stood. */
export function relocate(state: State, unit: Unit, to: Place, play: Play): void {
  disengage(state, unit, play);
  unit.place = to;
  unit.spotted = false;
  unit.hinderedIn = null;
}

/** Takes a unit to a place on its own feet, so that the ground there can hinder it. */
export function march(state: State, unit: Unit, to: Place, play: Play): void {
  if (to === unit.place) return;
  relocate(state, unit, to, play);
  if (terrainAt(state, to).some((terrain) => terrain.hinders) && !ignoresHindering(unit)) {
    unit.hinderedIn = state.round + 1;
    play.report(note(phrase("crusade.report.hindered", { unit: unitRef(unit.id) })));
  }
}

const Move = v.object({ unit: idOf("unit"), to: SectionSchema });

/** C6 */
export const move: CrusadeRule<typeof Move> = {
  schema: Move,
  givenBy: byUnit,
  offers: toUnits((state, unit) =>
    PLACES.filter((place) => place !== unit.place).map((place) => ({
      unit: unit.id,
      to: sectionOf(state, unit.army, place),
    })),
  ),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    const to = placeOf(state, unit.army, order.to);
    return (
      unlessReady(unit) ??
      (to === unit.place ? refuseUnit("alreadyThere", unit) : unlessReachable(state, unit, to, "move"))
    );
  },

  headline(state, order) {
    const to = placeOf(state, unitOf(state, order.unit).army, order.to);
    return phrase("crusade.headline.move", { unit: unitRef(order.unit), place: placeName(state, to) });
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    unit.thisRound.acted = true;
    breakOff(state, unit, play);
    if (isFighting(unit)) march(state, unit, placeOf(state, unit.army, order.to), play);
  },
};

// C2, C6
import * as v from "valibot";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { disengage } from "./engagement.ts";
import { distance, enemiesBeside, placeName, placeOf, sectionOf, supportOf, terrainAt } from "./field.ts";
import { takeLosses } from "./morale.ts";
import { toUnits } from "./offers.ts";
import { SectionSchema } from "./plan.ts";
import { refuseUnit, unlessReady } from "./refusals.ts";
import { type CrusadeRule, type Place, PLACES, type State, type Unit, unitOf } from "./state.ts";
import { hasTrait, isEngaged, isFighting } from "./status.ts";

export const isHindered = (state: State, unit: Unit): boolean => unit.hinderedIn === state.round;

export const strideOf = (unit: Unit): number => (unit.type === "cavalry" ? 2 : 1);

/** Why a unit cannot get to a place by a move or a charge, if it cannot. */
export function unlessReachable(state: State, unit: Unit, to: Place): Phrase | undefined {
  if (to === unit.place) return undefined;
  if (isHindered(state, unit)) return refuseUnit("hindered", unit);
  if (distance(unit.place, to) > strideOf(unit)) {
    return refuseUnit("tooFar", unit, { place: placeName(state, to) });
  }
  if (to !== placeOf(state, unit.army, "enemySupport")) return undefined;

  // Ruling: the line guards the Support.
  if (unit.place === supportOf(state, unit.army)) return refuseUnit("notInLine", unit);
  const guard = enemiesBeside(state, unit).find((enemy) => !isEngaged(enemy));
  return guard && refuseUnit("guarded", unit, { guard: unitRef(guard.id) });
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
  if (terrainAt(state, to).some((terrain) => terrain.hinders) && !hasTrait(unit, "weatherproof")) {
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
      unlessReady(unit) ?? (to === unit.place ? refuseUnit("alreadyThere", unit) : unlessReachable(state, unit, to))
    );
  },

  headline(state, order) {
    const to = placeOf(state, unitOf(state, order.unit).army, order.to);
    return phrase("crusade.headline.move", { unit: unitRef(order.unit), place: placeName(state, to) });
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    unit.thisRound.acted = true;
    if (isEngaged(unit)) takeLosses(state, [{ unit, causes: [term("crusade.cause.leftMelee", 1)] }], play);
    if (isFighting(unit)) march(state, unit, placeOf(state, unit.army, order.to), play);
  },
};

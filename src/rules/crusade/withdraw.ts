// C23
import * as v from "valibot";
import { byUnit } from "../../engine/order.ts";
import { phrase, unitRef } from "../../engine/phrase.ts";
import { graveNote } from "../../engine/report.ts";
import { idOf } from "../../engine/schema.ts";
import { disengage } from "./engagement.ts";
import { placeName, supportOf } from "./field.ts";
import { judge } from "./morale.ts";
import { breakOff } from "./movement.ts";
import { toUnits } from "./offers.ts";
import { refuseUnit, unlessReady } from "./refusals.ts";
import { type CrusadeRule, unitOf } from "./state.ts";
import { hasTrait, isFighting } from "./status.ts";

const Withdraw = v.object({ unit: idOf("unit") });

export const withdraw: CrusadeRule<typeof Withdraw> = {
  schema: Withdraw,
  givenBy: byUnit,
  offers: toUnits((_state, unit) => [{ unit: unit.id }]),
  headline: (_state, order) => phrase("crusade.headline.withdraw", { unit: unitRef(order.unit) }),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    const support = supportOf(state, unit.army);
    const hasWayOut = unit.place === support || hasTrait(unit, "flying");
    return (
      unlessReady(unit) ??
      (hasWayOut ? undefined : refuseUnit("notInSupport", unit, { place: placeName(state, support) }))
    );
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    unit.thisRound.acted = true;
    breakOff(state, unit, play);
    if (!isFighting(unit)) return;
    unit.withdrawn = true;
    play.report(graveNote(phrase("crusade.report.withdrawn", { unit: unitRef(unit.id) })));
    disengage(state, unit, play);
    judge(state, play);
  },
};

// Z9: advancing, retreating, resting, and ending a turn.
import * as v from "valibot";
import { phrase, unitRef } from "../../engine/phrase.ts";
import { note, term } from "../../engine/report.ts";
import { idOf } from "../../engine/schema.ts";
import { springHolds } from "./blows.ts";
import { disengage, tryToDisengage } from "./disengage.ts";
import { isHigh, placeName, ZONES } from "./ground.ts";
import { leaveField, loseMorale } from "./harm.ts";
import { hasObstacles, isSlow, moveTo, speedOf, strideOf, unlessPath } from "./movement.ts";
import { type Zone, ZoneSchema } from "./plan.ts";
import { isRunDown } from "./pursuit.ts";
import { because, unlessFree } from "./refusals.ts";
import { lately, type State, type Unit } from "./state.ts";
import { distance, isEngaged, isFleeing, isInCamp, ownRow } from "./status.ts";
import { hasGrant } from "./traits/figures.ts";
import { act, ACTS_IN_A_TURN, actsLeft } from "./turns.ts";
import { itself, unitHeadline, UnitOrder } from "./unit-order.ts";

const SLOW = 15;
const MORALE_FOR_RETREAT = -2;

/** Without a zone, on plain ground. */
export const actsToAdvance = (state: State, unit: Unit, to?: Zone): number =>
  speedOf(state, unit) <= SLOW || (to && hasObstacles(state) && isSlow(state, unit, to)) ? ACTS_IN_A_TURN : 1;

/** Z24 */
function slopeOf(state: State, unit: Unit, to: Zone): "level" | "up" | "down" {
  if (isHigh(state, unit.zone) === isHigh(state, to) || hasGrant(state, unit, "flies")) return "level";
  return isHigh(state, to) ? "up" : "down";
}

const Advance = v.object({ unit: idOf("unit"), to: ZoneSchema });

export const advance = act({
  schema: Advance,
  acts: (state, unit, { to }) => actsToAdvance(state, unit, to),
  whileFleeing: true,
  offers: (_state, unit) => ZONES.filter((to) => distance(unit.zone, to) > 0).map((to) => ({ unit: unit.id, to })),
  headline: ({ unit, to }, state) =>
    phrase("celesia.headline.advance", { unit: unitRef(unit), zone: placeName(state, to) }),

  refusal(state, unit, { to }) {
    const away = distance(unit.zone, to);
    if (isEngaged(unit)) return unlessFree(unit);
    if (away === 0) return because("alreadyThere", unit);
    const stride = strideOf(state, unit);
    if (away > stride) return because("tooFar", unit, { zone: placeName(state, to) });
    const homeward = ownRow(state, unit.army, to[1]) < ownRow(state, unit.army, unit.zone[1]);
    return isFleeing(unit) && !homeward ? because("notHomeward", unit) : unlessPath(state, unit, to, stride);
  },

  resolve(state, unit, { to }, play) {
    const isOnTheRun = isFleeing(unit) || unit.thisRound.disengaging;
    if (!(isOnTheRun && isRunDown(state, unit, play))) {
      if (state.wideTraits ?? state.terrain) lately(unit).advanced = slopeOf(state, unit, to);
      moveTo(unit, to);
    }
    springHolds(state, unit, play);
  },
});

const unlessInCamp = (state: State, unit: Unit) => (isInCamp(state, unit) ? undefined : because("notInCamp", unit));

export const retreat = act({
  schema: UnitOrder,
  acts: ACTS_IN_A_TURN,
  whileFleeing: true,
  offers: itself,
  headline: (order) => unitHeadline("celesia.headline.retreat", order),
  refusal: unlessInCamp,

  resolve(state, unit, _order, play) {
    if (isEngaged(unit)) tryToDisengage(state, unit, play);
    if (isEngaged(unit) || !unit.onField || isRunDown(state, unit, play)) return;
    loseMorale(state, unit, term("celesia.cause.retreat", MORALE_FOR_RETREAT), play);
    leaveField(state, unit);
    play.report(note(phrase("celesia.report.retreated", { unit: unitRef(unit.id) })));
  },
});

export const rest = act({
  schema: UnitOrder,
  acts: ACTS_IN_A_TURN,
  offers: itself,
  headline: (order) => unitHeadline("celesia.headline.rest", order),
  refusal: (state, unit) => unlessInCamp(state, unit) ?? unlessFree(unit),
  resolve(_state, unit) {
    unit.thisRound.resting = true;
  },
});

function canFleeFurther(state: State, { id: unit }: Unit): boolean {
  const ways = [disengage.refusal(state, { unit }), retreat.refusal(state, { unit })];
  return ways.includes(undefined) || ZONES.some((to) => !advance.refusal(state, { unit, to }));
}

export const done = act({
  schema: UnitOrder,
  acts: actsLeft,
  whileFleeing: true,
  offers: itself,
  headline: (order) => unitHeadline("celesia.headline.done", order),
  refusal: (state, unit) => (isFleeing(unit) && canFleeFurther(state, unit) ? because("mustFlee", unit) : undefined),
  resolve: () => {},
});

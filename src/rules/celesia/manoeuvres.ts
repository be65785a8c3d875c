// Z9: advancing, retreating, resting, and ending a turn.
import * as v from "valibot";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { note, term } from "../../engine/report.ts";
import { idOf } from "../../engine/schema.ts";
import { disengage, tryToDisengage } from "./disengage.ts";
import { addMorale, leaveField } from "./harm.ts";
import { COLUMNS, LAST_ROW, type Zone, ZoneSchema } from "./plan.ts";
import { because, unlessFree } from "./refusals.ts";
import type { State, Unit } from "./state.ts";
import { distance, isEngaged, isFleeing, isInCamp, ownRow, speedOf } from "./status.ts";
import { act, ACTS_IN_A_TURN } from "./turns.ts";
import { itself, unitHeadline, UnitOrder } from "./unit-order.ts";

const SLOW = 15;
const MORALE_FOR_RETREAT = -2;

export const ZONES = COLUMNS.flatMap((column) =>
  Array.from({ length: LAST_ROW }, (_zone, index): Zone => [column, index + 1]),
);

export const zoneName = ([column, row]: Zone): Phrase =>
  phrase("celesia.zone", { column: phrase(`celesia.column.${column}`), row });

export const strideOf = (unit: Unit): number => 1 + Math.floor(Math.max(0, speedOf(unit) - 5) / 30);

export const actsToAdvance = (unit: Unit): number => (speedOf(unit) <= SLOW ? ACTS_IN_A_TURN : 1);

const Advance = v.object({ unit: idOf("unit"), to: ZoneSchema });

export const advance = act({
  schema: Advance,
  acts: actsToAdvance,
  whileFleeing: true,
  offers: (_state, unit) => ZONES.filter((to) => distance(unit.zone, to) > 0).map((to) => ({ unit: unit.id, to })),
  headline: ({ unit, to }) => phrase("celesia.headline.advance", { unit: unitRef(unit), zone: zoneName(to) }),

  refusal(state, unit, { to }) {
    const away = distance(unit.zone, to);
    if (isEngaged(unit)) return unlessFree(unit);
    if (away === 0) return because("alreadyThere", unit);
    if (away > strideOf(unit)) return because("tooFar", unit, { zone: zoneName(to) });
    const homeward = ownRow(state, unit.army, to[1]) < ownRow(state, unit.army, unit.zone[1]);
    return isFleeing(unit) && !homeward ? because("notHomeward", unit) : undefined;
  },

  resolve(_state, unit, { to }) {
    unit.zone = [...to];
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
    if (isEngaged(unit) || !unit.onField) return;
    addMorale(unit, term("celesia.cause.retreat", MORALE_FOR_RETREAT), play);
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
  acts: (unit) => unit.thisRound.acts,
  whileFleeing: true,
  offers: itself,
  headline: (order) => unitHeadline("celesia.headline.done", order),
  refusal: (state, unit) => (isFleeing(unit) && canFleeFurther(state, unit) ? because("mustFlee", unit) : undefined),
  resolve: () => {},
});

// Z18
import * as v from "valibot";
import { armyRef, phrase, unitRef } from "../../engine/phrase.ts";
import { note, secretNote, term } from "../../engine/report.ts";
import type { Play, Rule } from "../../engine/ruleset.ts";
import { idOf, whole } from "../../engine/schema.ts";
import { addArmyMorale, addMorale, addPending, setFree } from "./harm.ts";
import { zoneName } from "./manoeuvres.ts";
import { ZoneSchema } from "./plan.ts";
import { unlessOnField, unlessPhase, unlessUndefeated } from "./refusals.ts";
import { armyOf, FatigueSchema, type State, unitOf } from "./state.ts";
import { distance } from "./status.ts";

const amount = v.optional(whole);
const reason = { note: v.optional(v.string()) };

const OfUnit = v.object({
  unit: idOf("unit"),
  morale: amount,
  melee: amount,
  ranged: amount,
  defense: amount,
  zone: v.optional(ZoneSchema),
  fatigue: v.optional(FatigueSchema),
  pending: amount,
  ...reason,
});
const OfArmy = v.object({ army: idOf("army"), morale: amount, ...reason });

const byTheGm = (size = 0) => term("celesia.cause.gm", size);

function adjustUnit(state: State, order: v.InferOutput<typeof OfUnit>, play: Play): void {
  const unit = unitOf(state, order.unit);
  const tell = (key: string, values = {}) => play.report(note(phrase(key, { unit: unitRef(unit.id), ...values })));
  addMorale(unit, byTheGm(order.morale), play);
  addPending(unit, [byTheGm(order.pending)], -unit.pending, play);
  for (const bonus of ["melee", "ranged", "defense"] as const) {
    if (!order[bonus]) continue;
    unit[bonus] += order[bonus];
    const values = { unit: unitRef(unit.id), amount: unit[bonus] };
    play.report(secretNote(values.unit, phrase(`celesia.report.bonus.${bonus}`, values)));
  }
  if (order.zone && distance(order.zone, unit.zone) > 0) {
    setFree(state, unit);
    unit.zone = [...order.zone];
    tell("celesia.report.placed", { zone: zoneName(unit.zone) });
  }
  if (order.fatigue && order.fatigue !== unit.fatigue) {
    unit.fatigue = order.fatigue;
    tell("celesia.report.tired", { fatigue: phrase(`celesia.fatigue.${unit.fatigue}`) });
  }
}

export const adjust: Rule<State, v.InferOutput<typeof OfUnit | typeof OfArmy>> = {
  schema: [OfUnit, OfArmy],
  headline: (_state, order) =>
    phrase("headline.adjust", { subject: "unit" in order ? unitRef(order.unit) : armyRef(order.army) }),

  refusal(state, order) {
    if (!("unit" in order)) return undefined;
    const unit = unitOf(state, order.unit);
    return (
      unlessOnField(unit) ??
      (order.pending === undefined ? undefined : (unlessPhase(state, "action") ?? unlessUndefeated(unit)))
    );
  },

  resolve(state, order, play) {
    if (order.note) play.report(note(phrase("report.note", { text: order.note })));
    if ("unit" in order) adjustUnit(state, order, play);
    else addArmyMorale(armyOf(state, order.army), byTheGm(order.morale), play);
  },
};

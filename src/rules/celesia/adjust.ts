// Z18
import * as v from "valibot";
import { armyRef, phrase, unitRef, type Value } from "../../engine/phrase.ts";
import { note, secretNote, term } from "../../engine/report.ts";
import type { Play, Rule } from "../../engine/ruleset.ts";
import { idOf, whole } from "../../engine/schema.ts";
import { addHitPoints, unlessBuilt } from "./fortifications.ts";
import { fortificationName, fortificationOf, placeName } from "./ground.ts";
import { addArmyMorale, addMorale, addPending, setFree } from "./harm.ts";
import { moveTo } from "./movement.ts";
import { LightSchema, WeatherSchema, ZoneSchema } from "./plan.ts";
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
const OfLight = v.object({ light: LightSchema, ...reason });
const OfWeather = v.object({ weather: WeatherSchema, ...reason });
const OfWorks = v.object({ fortification: v.string(), hp: amount, ...reason });
const FORMS = [OfUnit, OfArmy, OfLight, OfWeather, OfWorks];
type Adjustment = v.InferOutput<(typeof FORMS)[number]>;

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
    moveTo(unit, order.zone);
    tell("celesia.report.placed", { zone: placeName(state, unit.zone) });
  }
  if (order.fatigue && order.fatigue !== unit.fatigue) {
    unit.fatigue = order.fatigue;
    tell("celesia.report.tired", { fatigue: phrase(`celesia.fatigue.${unit.fatigue}`) });
  }
}

function adjustField(
  state: State,
  order: v.InferOutput<typeof OfLight | typeof OfWeather | typeof OfWorks>,
  play: Play,
): void {
  if ("fortification" in order) {
    const works = fortificationOf(state, order.fortification);
    if (works) addHitPoints(state, works, order.hp ?? 0, phrase("celesia.cause.gm"), play);
  } else if ("light" in order) {
    if (order.light === (state.light ?? "normal")) return;
    state.light = order.light;
    play.report(note(phrase("celesia.report.light", { name: phrase(`celesia.choice.light.${order.light}`) })));
  } else if (order.weather !== (state.weather ?? "clear")) {
    state.weather = order.weather;
    play.report(note(phrase("celesia.report.weather", { name: phrase(`celesia.choice.weather.${order.weather}`) })));
  }
}

function subjectOf(state: State, order: Adjustment): Value {
  if ("unit" in order) return unitRef(order.unit);
  if ("army" in order) return armyRef(order.army);
  if (!("fortification" in order)) return phrase("light" in order ? "celesia.field.light" : "celesia.field.weather");
  const works = fortificationOf(state, order.fortification);
  return works ? fortificationName(works) : order.fortification;
}

export const adjust: Rule<State, Adjustment> = {
  schema: FORMS,
  headline: (state, order) => phrase("headline.adjust", { subject: subjectOf(state, order) }),

  refusal(state, order) {
    if ("fortification" in order) return unlessBuilt(state, order.fortification);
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
    else if ("army" in order) addArmyMorale(armyOf(state, order.army), byTheGm(order.morale), play);
    else adjustField(state, order, play);
  },
};

// Z31
import * as v from "valibot";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { idOf } from "../../engine/schema.ts";
import { because, unlessOnField } from "./refusals.ts";
import { falseRetreat, unlessMayLure } from "./shifts.ts";
import { lately, type State, type Unit, unitOf } from "./state.ts";
import { distance } from "./status.ts";
import { secretName, traitOf } from "./traits/catalog.ts";
import { traitsOn } from "./traits/figures.ts";
import { tacticRules } from "./traits/holding.ts";
import { type Gift, giftsFor, giveMarks, isUsed, spend } from "./traits/marks.ts";
import { type Kind, KINDS } from "./traits/vocabulary.ts";
import { act } from "./turns.ts";

const sideOf = (unit: Unit, target: Unit) => (target.army === unit.army ? "friend" : "enemy");

const lures = (state: State, unit: Unit, trait: string) => trait === "falseRetreat" && tacticRules(state, unit, trait);

const giftsOf = (state: State, unit: Unit, trait: string, target: Unit): Gift[] =>
  giftsFor(state, unit, target, sideOf(unit, target)).filter((gift) => gift.trait.id === trait);

const isWithin = (unit: Unit, target: Unit, { effect }: Gift) =>
  distance(unit.zone, target.zone) <= (effect.written.reach ?? 0);

/** An order names a trait by its id alone, which traits of several kinds may share. */
export function kindUsed(state: State, unit: Unit, trait: string): Kind {
  const held = traitsOn(state, unit).find(({ id, effects }) => id === trait && effects.some(isUsed));
  return held?.kind ?? KINDS.find((kind) => traitOf(state, kind, trait)) ?? "abilities";
}

const nameUsed = (state: State, unit: Unit, trait: string) =>
  secretName(state, unit.id, kindUsed(state, unit, trait), trait);

function unlessGifts(state: State, unit: Unit, trait: string, target: Unit): Phrase | undefined {
  const gifts = giftsOf(state, unit, trait, target);
  if (gifts.some((gift) => isWithin(unit, target, gift))) return undefined;
  const values = { name: nameUsed(state, unit, trait), target: unitRef(target.id) };
  return because(gifts.length > 0 ? "outOfReach" : "noUse", unit, values);
}

export const use = act({
  schema: v.object({ unit: idOf("unit"), trait: v.string(), target: idOf("unit") }),
  acts: 1,

  offers(state, unit) {
    const traits = traitsOn(state, unit);
    const suits = (trait: string, target: Unit) =>
      (lures(state, unit, trait) && target.army !== unit.army) ||
      traits.some(({ id, effects }) => id === trait && effects.some(({ on }) => on === sideOf(unit, target)));
    return [...new Set(traits.map(({ id }) => id))].flatMap((trait) =>
      state.units
        .filter((target) => target.onField && suits(trait, target))
        .map(({ id }) => ({ unit: unit.id, trait, target: id })),
    );
  },

  headline: ({ unit, trait, target }, state) =>
    phrase("celesia.headline.use", {
      unit: unitRef(unit),
      name: nameUsed(state, unitOf(state, unit), trait),
      target: unitRef(target),
    }),

  refusal(state, unit, order) {
    const target = unitOf(state, order.target);
    if (unit.lately?.used) return because("usedAlready", unit);
    const ofEffects = unlessGifts(state, unit, order.trait, target);
    return (
      unlessOnField(target) ?? (ofEffects && lures(state, unit, order.trait) ? unlessMayLure(unit, target) : ofEffects)
    );
  },

  resolve(state, unit, order, play) {
    const target = unitOf(state, order.target);
    lately(unit).used = true;
    const gifts = giftsOf(state, unit, order.trait, target).filter((gift) => isWithin(unit, target, gift));
    for (const { kind, id, once } of traitsOn(state, unit))
      if (once && id === order.trait) spend(state, unit, kind, id);
    giveMarks(state, unit, target, gifts, play);
    if (lures(state, unit, order.trait) && !unlessMayLure(unit, target)) falseRetreat(state, unit, target, play);
  },
});

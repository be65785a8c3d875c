// What a trait is likely to give its owner, against enemies that are not known yet.
import { readCondition } from "../../../engine/traits/conditions.ts";
import type { Holds } from "../../../engine/traits/evaluator.ts";
import { FRONTAL, SHOT } from "../reach.ts";
import type { State, Unit } from "../state.ts";
import { type Asked, sharesOf, type Trait } from "../traits/catalog.ts";
import { evaluator, type Moment, type Reach } from "../traits/conditions.ts";
import { multiplierOf } from "../traits/figures.ts";
import { type Receiver, type Times, VOCABULARY } from "../traits/vocabulary.ts";

/** How often a condition on the enemy is taken to hold. Any other is not counted on. */
const LIKELIHOOD = new Map([
  ["other.mounted", 0.25],
  ["!other.mounted", 0.75],
]);

/** A choice that hung on the present tactic or boon could be changed back and forth for ever. */
function isKnowable(text: string): boolean {
  const condition = readCondition(VOCABULARY, text);
  if (!condition || condition.ofOther) return false;
  const { about, name } = condition.word;
  return about !== "pair" && name !== "tactic" && name !== "boon";
}

const WEIGHED: readonly Asked[] = ["mv", "rv", "dv", "deals", "morale", "noMelee"];

interface Prospect {
  /** Set on all but the main figures of the owner: what a point of it is worth. */
  besides: number | undefined;
  asked: Asked;
  amount: number;
  times: Times | undefined;
  holds: Holds<Unit, Moment> | undefined;
}

/** What a point of each figure, or a grant, is worth to the unit that has it, beside a point of attack. */
const WORTH: Partial<Record<Asked, number>> = {
  mv: 0.7,
  rv: 0.3,
  dv: 0.6,
  deals: 1,
  takes: -0.6,
  morale: 0.8,
  rout: 0.4,
  escape: 0.1,
  grip: 0.1,
  speed: 0.02,
  bleed: -0.7,
  heal: 0.7,
  advantage: 3,
  disadvantage: -3,
  halfDealt: -5,
  halfTaken: 5,
  noMelee: -5,
  secondMelee: 2,
  freeShot: 1,
  flies: 3,
  tireless: 2,
  fearless: 3,
  stubborn: 1.5,
  diehard: 2,
  doomed: -0.5,
};

export const worthOf = (asked: Asked): number => WORTH[asked] ?? 0;

/** How much of a mark's worth is left if it can be resisted. */
export const RESISTED = 0.5;

/** How far an effect serves its owner's army, by who receives it. One that is used costs an act, and a hit may not come. */
const SERVICE: Record<Receiver, number> = { self: 1, allies: 0.5, friend: 0.8, engaged: -0.7, hit: -0.4, enemy: -0.6 };

const prospects = new WeakMap<Trait, Prospect[]>();

/** The traits of Z16 and Z17 are told apart by the main figures alone, and by what doctrine knows of their own rules. */
function prospectsOf({ effects, core }: Trait): Prospect[] {
  return effects.flatMap(({ on, written }) => {
    const { when = [] } = written;
    const likelihood = when.reduce((chance, text) => chance * (isKnowable(text) ? 1 : (LIKELIHOOD.get(text) ?? 0)), 1);
    if ((core && on !== "self") || likelihood === 0) return [];
    const share = likelihood * (written.resist ? RESISTED : 1);
    const knowable = when.filter(isKnowable);
    const holds = knowable.length > 0 ? evaluator.allOf(knowable) : undefined;
    return sharesOf(written)
      .filter(({ asked }) => !core || WEIGHED.includes(asked))
      .map(({ asked, amount, times }) => ({
        besides: on === "self" && WEIGHED.includes(asked) ? undefined : SERVICE[on] * worthOf(asked),
        asked,
        amount: amount * share,
        times,
        holds,
      }));
  });
}

/** `attack` is what it adds to the roll and to the casualties of an attack of this kind, and `besides` the worth of all else. */
export function expectedOf(state: State, unit: Unit, trait: Trait, reach: Reach) {
  let all = prospects.get(trait);
  if (!all) prospects.set(trait, (all = prospectsOf(trait)));
  const expected = { attack: 0, dv: 0, morale: 0, noMelee: false, besides: 0 };
  for (const { besides, asked, amount, times, holds } of all) {
    if (besides === undefined && asked === (reach === "melee" ? "rv" : "mv")) continue;
    if (holds && !holds(unit, undefined, { state, attack: reach === "melee" ? FRONTAL : SHOT })) continue;
    const figure = amount * multiplierOf(state, trait, times, unit, unit);
    if (besides !== undefined) expected.besides += besides * figure;
    else if (asked === "deals" || asked === "mv" || asked === "rv") expected.attack += figure;
    else if (asked === "dv") expected.dv += figure;
    else if (asked === "morale") expected.morale += figure;
    else if (asked === "noMelee") expected.noMelee = true;
  }
  return expected;
}

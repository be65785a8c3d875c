// What a trait is likely to give its owner, against enemies that are not known yet.
import { readCondition } from "../../../engine/traits/conditions.ts";
import type { Holds } from "../../../engine/traits/evaluator.ts";
import { FRONTAL, SHOT } from "../reach.ts";
import type { State, Unit } from "../state.ts";
import { type Asked, sharesOf, type Trait } from "../traits/catalog.ts";
import { evaluator, type Moment, type Reach } from "../traits/conditions.ts";
import { multiplierOf } from "../traits/figures.ts";
import { type Times, VOCABULARY } from "../traits/vocabulary.ts";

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
  asked: Asked;
  amount: number;
  times: Times | undefined;
  holds: Holds<Unit, Moment> | undefined;
}

const prospects = new WeakMap<Trait, Prospect[]>();

function prospectsOf({ effects }: Trait): Prospect[] {
  return effects.flatMap(({ on, written }) => {
    const { when = [] } = written;
    const likelihood = when.reduce((chance, text) => chance * (isKnowable(text) ? 1 : (LIKELIHOOD.get(text) ?? 0)), 1);
    if (on !== "self" || likelihood === 0) return [];
    const knowable = when.filter(isKnowable);
    const holds = knowable.length > 0 ? evaluator.allOf(knowable) : undefined;
    return sharesOf(written)
      .filter(({ asked }) => WEIGHED.includes(asked))
      .map(({ asked, amount, times }) => ({ asked, amount: amount * likelihood, times, holds }));
  });
}

/** `attack` is what it adds to the roll and to the casualties of an attack of this kind. */
export function expectedOf(state: State, unit: Unit, trait: Trait, reach: Reach) {
  let all = prospects.get(trait);
  if (!all) prospects.set(trait, (all = prospectsOf(trait)));
  const expected = { attack: 0, dv: 0, morale: 0, noMelee: false };
  for (const { asked, amount, times, holds } of all) {
    if (asked === (reach === "melee" ? "rv" : "mv")) continue;
    if (holds && !holds(unit, undefined, { state, attack: reach === "melee" ? FRONTAL : SHOT })) continue;
    const figure = amount * multiplierOf(state, trait, times, unit, unit);
    if (asked === "deals" || asked === "mv" || asked === "rv") expected.attack += figure;
    else if (asked === "dv") expected.dv += figure;
    else if (asked === "morale") expected.morale += figure;
    else if (asked === "noMelee") expected.noMelee = true;
  }
  return expected;
}

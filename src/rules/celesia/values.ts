// Z3: MV, RV and DV, term by term.
import { phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { type Term, term } from "../../engine/report.ts";
import { type Effect, effectName, effectsOn, hasBoon } from "./effects.ts";
import type { Strategy } from "./plan.ts";
import { armyOf, generalOf, leaderOf, type State, type Unit } from "./state.ts";
import { killedSections, leadershipOf, scaleOf, ucrOf } from "./status.ts";

export const MOST_SECTIONS = 10;
export const BASE_DEFENSE = 10;
const FATIGUE = { fresh: 0, fatigued: -1, exhausted: -3 };

/** Z7. A strategy's DV is its OM with the other sign. */
export const STRATEGY: Record<Strategy, { om: number; casualties: number }> = {
  generalRetreat: { om: -8, casualties: -4 },
  holdFirm: { om: -4, casualties: -2 },
  cautiousAdvance: { om: -2, casualties: -1 },
  standard: { om: 0, casualties: 0 },
  aggressive: { om: 2, casualties: 1 },
  allOut: { om: 4, casualties: 2 },
};

export type Reach = "melee" | "ranged";

export const nonZero = (terms: readonly Term[]): Term[] => terms.filter(({ amount }) => amount !== 0);

export const strategyTerm = (strategy: Strategy, amount: number): Term =>
  term("celesia.term.named", amount, { name: phrase(`celesia.strategies.${strategy}`) });

/** One term for each of a unit's tactic and boons that amounts to something. */
export function effectTerms(state: State, unit: Unit, amountOf: (effect: Effect) => number): Term[] {
  const terms: Term[] = [];
  for (const effect of effectsOn(state, unit)) {
    const amount = amountOf(effect);
    if (amount === 0) continue;
    const name = sealed(unitRef(unit.id), effect.kind, effectName(state, effect.kind, effect.id));
    terms.push(term("celesia.term.named", amount, { name }));
  }
  return terms;
}

export function leadTerm(state: State, unit: Unit): Term {
  const general = generalOf(state, armyOf(state, unit.army));
  const share = general.id === unit.leader ? 0 : Math.floor(leadershipOf(general) / 2);
  return term("celesia.term.lead", leadershipOf(leaderOf(state, unit)) + share);
}

export const fatigueTerm = (unit: Unit): Term => term(`celesia.fatigue.${unit.fatigue}`, FATIGUE[unit.fatigue]);

/** The terms that MV, RV and DV have in common. */
export function commonTerms(state: State, unit: Unit): Term[] {
  return [
    term("celesia.term.ucr", ucrOf(unit)),
    leadTerm(state, unit),
    term("celesia.term.sections", unit.sections.length - MOST_SECTIONS),
    fatigueTerm(unit),
    term("celesia.term.disarray", -armyOf(state, unit.army).thisRound.disarray),
    term("celesia.term.disengaging", unit.thisRound.disengaging ? -scaleOf(unit) : 0),
  ];
}

/** A unit's MV or RV against a target, or else against an ordinary one on foot. */
export function attackTerms(state: State, unit: Unit, reach: Reach, target?: Unit): Term[] {
  const { strategy } = armyOf(state, unit.army);
  const scale = scaleOf(unit);
  const amountOf = ({ om, mv, rv, omAgainstFoot, omForEachKilledSection, halvedBy }: Effect) => {
    const figure =
      om +
      (reach === "melee" ? mv : rv) +
      (target?.mounted ? 0 : omAgainstFoot) +
      omForEachKilledSection * killedSections(unit);
    const halved = target && halvedBy?.some((boon) => hasBoon(state, target, boon));
    return figure * (halved ? Math.floor(scale / 2) : scale);
  };
  return nonZero([
    ...commonTerms(state, unit),
    term("celesia.term.gear", unit[reach]),
    strategyTerm(strategy, STRATEGY[strategy].om),
    ...effectTerms(state, unit, amountOf),
  ]);
}

/** A unit's DV against an attacker, or else against one on foot. */
export function defenseTerms(state: State, unit: Unit, attacker?: Unit): Term[] {
  const { strategy } = armyOf(state, unit.army);
  return nonZero([
    term("celesia.term.base", BASE_DEFENSE),
    ...commonTerms(state, unit),
    term("celesia.term.gear", unit.defense),
    term("celesia.term.resting", unit.thisRound.resting && state.phase === "action" ? -ucrOf(unit) : 0),
    strategyTerm(strategy, -STRATEGY[strategy].om),
    ...effectTerms(
      state,
      unit,
      ({ dv, dvAgainstMounted }) => (dv + (attacker?.mounted ? dvAgainstMounted : 0)) * scaleOf(unit),
    ),
  ]);
}

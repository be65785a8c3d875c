// Z3, Z19 to Z25: MV, RV and DV, term by term.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { type Term, term } from "../../engine/report.ts";
import {
  ENGINE,
  engineName,
  fortificationName,
  FORTIFICATIONS,
  isHigh,
  LIGHT,
  readyEngineOf,
  shelterOf,
  type Sky,
  WEATHER,
} from "./ground.ts";
import { STRATEGIES, type Strategy } from "./plan.ts";
import { armyOf, generalOf, leaderOf, type State, type Unit } from "./state.ts";
import { leadershipOf, MOST_SECTIONS, scaleOf, ucrOf } from "./status.ts";
import type { Attack, Reach } from "./traits/conditions.ts";
import { hasGrant, traitTerms } from "./traits/figures.ts";

const HEIGHT = 2;
const BASE_DEFENSE = 10;
const FATIGUE = {
  fresh: term("celesia.fatigue.fresh", 0),
  fatigued: term("celesia.fatigue.fatigued", -1),
  exhausted: term("celesia.fatigue.exhausted", -3),
};

/** Z7. A strategy's DV is its OM with the other sign. */
export const STRATEGY: Record<Strategy, { om: number; casualties: number }> = {
  generalRetreat: { om: -8, casualties: -4 },
  holdFirm: { om: -4, casualties: -2 },
  cautiousAdvance: { om: -2, casualties: -1 },
  standard: { om: 0, casualties: 0 },
  aggressive: { om: 2, casualties: 1 },
  allOut: { om: 4, casualties: 2 },
};

export const nonZero = (terms: readonly Term[]): Term[] => terms.filter(({ amount }) => amount !== 0);

export const namedTerm = (name: Phrase, amount: number): Term => term("celesia.term.named", amount, { name });

const STRATEGY_NAMES = new Map(
  STRATEGIES.map((strategy) => [strategy, { name: phrase(`celesia.strategies.${strategy}`) }]),
);

export const strategyTerm = (strategy: Strategy, amount: number): Term =>
  term("celesia.term.named", amount, STRATEGY_NAMES.get(strategy));

function generalsShare(state: State, unit: Unit): number {
  const general = generalOf(state, armyOf(state, unit.army));
  return general.id === unit.leader ? 0 : Math.floor(leadershipOf(general) / 2);
}

export const leadTerm = (state: State, unit: Unit): Term =>
  term("celesia.term.lead", leadershipOf(leaderOf(state, unit)) + generalsShare(state, unit));

export const fatigueTerm = (unit: Unit): Term => FATIGUE[unit.fatigue];

/** The terms that MV, RV and DV have in common. A forecast spends long here, so they go straight into the one list. */
function addCommonTerms(terms: Term[], state: State, unit: Unit): void {
  const ucr = term("celesia.term.ucr", ucrOf(unit));
  if (unit.solo) {
    const own = term("celesia.term.leadership", leadershipOf(leaderOf(state, unit)));
    terms.push(own.amount > ucr.amount ? own : ucr, term("celesia.term.general", generalsShare(state, unit)));
  } else {
    terms.push(ucr, leadTerm(state, unit), term("celesia.term.sections", unit.sections.length - MOST_SECTIONS));
  }
  const { disarray } = armyOf(state, unit.army).thisRound;
  if (unit.fatigue !== "fresh") terms.push(fatigueTerm(unit));
  if (disarray !== 0) terms.push(term("celesia.term.disarray", -disarray));
  if (unit.thisRound.disengaging) terms.push(term("celesia.term.disengaging", -scaleOf(unit)));
}

/** Z25 */
export function skyTerms(state: State, unit: Unit, figure: Exclude<keyof Sky, "sight">): Term[] {
  const { light, weather } = state;
  const terms: Term[] = [];
  if (light && !hasGrant(state, unit, "seesInDark"))
    terms.push(namedTerm(phrase(`celesia.choice.light.${light}`), LIGHT[light][figure]));
  if (weather) terms.push(namedTerm(phrase(`celesia.choice.weather.${weather}`), WEATHER[weather][figure]));
  return terms;
}

const escaladeTerm = (unit: Unit) => term("celesia.term.escalade", -scaleOf(unit));

/** Z24 */
function heightTerm(state: State, unit: Unit, reach: Reach, target: Unit | undefined): Term {
  let height = 0;
  if (reach === "melee") height = { down: 1, up: -1, level: 0 }[unit.lately?.advanced ?? "level"];
  else if (target && !hasGrant(state, unit, "flies") && !hasGrant(state, target, "flies"))
    height = Number(isHigh(state, unit.zone)) - Number(isHigh(state, target.zone));
  return term(height > 0 ? "celesia.term.downhill" : "celesia.term.uphill", HEIGHT * height);
}

const NOBODY = {
  id: "",
  army: "",
  tactic: "standard",
  boon: null,
  range: null,
  mounted: false,
  solo: false,
  inside: false,
  state: "fighting",
  fatigue: "fresh",
  engagedWith: [],
  abilities: undefined,
  grants: undefined,
  secondTactic: undefined,
  lately: undefined,
  bereavedIn: undefined,
} satisfies Partial<Unit>;

/** Kept, since the commander asks for one at every act and copying a unit is slow. */
const foes = new WeakMap<Unit, Unit>();

/** A unit's match on foot, with no trait and no army, for the numbers that it has against no one in particular. */
function ordinaryFoe(unit: Unit): Unit {
  let foe = foes.get(unit);
  if (!foe) foes.set(unit, (foe = { ...unit, ...NOBODY, thisRound: { ...unit.thisRound, disengaging: false } }));
  foe.zone = unit.zone;
  foe.soldiers = unit.soldiers;
  return foe;
}

/** MV or RV as Z21 has them, without traits or ground. */
export function bareAttackTerms(state: State, unit: Unit, reach: Reach): Term[] {
  const { strategy } = armyOf(state, unit.army);
  const terms: Term[] = [];
  addCommonTerms(terms, state, unit);
  terms.push(
    term("celesia.term.gear", reach === "melee" ? unit.melee : unit.ranged),
    strategyTerm(strategy, STRATEGY[strategy].om),
  );
  if (state.light ?? state.weather) terms.push(...skyTerms(state, unit, reach === "melee" ? "mv" : "rv"));
  return terms;
}

/** A unit's MV or RV against a target, or else against an ordinary one. */
export function attackTerms(
  state: State,
  unit: Unit,
  reach: Reach,
  target?: Unit,
  attack: Attack = { reach, flank: false },
): Term[] {
  const terms = bareAttackTerms(state, unit, reach);
  if (unit.lately?.escalade) terms.push(escaladeTerm(unit));
  if (state.terrain) terms.push(heightTerm(state, unit, reach, target));
  if (state.ambush === unit.army && state.round === 1) terms.push(term("celesia.term.ambush", scaleOf(unit)));
  terms.push(...traitTerms(state, unit, reach === "melee" ? "mv" : "rv", target ?? ordinaryFoe(unit), attack));
  return nonZero(terms);
}

/** As much of a unit's DV as anyone can see: all but its traits. */
export function bareDefenseTerms(state: State, unit: Unit, attacker?: Unit): Term[] {
  const { strategy } = armyOf(state, unit.army);
  const terms = [term("celesia.term.base", BASE_DEFENSE)];
  addCommonTerms(terms, state, unit);
  terms.push(term("celesia.term.gear", unit.defense));
  if (unit.thisRound.resting && state.phase === "action") terms.push(term("celesia.term.resting", -ucrOf(unit)));
  terms.push(strategyTerm(strategy, -STRATEGY[strategy].om));
  if (state.light ?? state.weather) terms.push(...skyTerms(state, unit, "dv"));
  if (unit.lately?.escalade) terms.push(escaladeTerm(unit));
  const shelter = shelterOf(state, unit);
  const engine = readyEngineOf(unit);
  if (shelter && !(FORTIFICATIONS[shelter.type].low && attacker && hasGrant(state, attacker, "flies")))
    terms.push(namedTerm(fortificationName(shelter), shelter.defense));
  if (engine && ENGINE[engine].shields) terms.push(namedTerm(engineName(engine), ENGINE[engine].ucr));
  return terms;
}

/** A unit's DV against an attack, or else against an ordinary enemy. */
export function defenseTerms(state: State, unit: Unit, attacker?: Unit, attack?: Attack): Term[] {
  const terms = bareDefenseTerms(state, unit, attacker);
  terms.push(...traitTerms(state, unit, "dv", attacker ?? ordinaryFoe(unit), attack));
  return nonZero(terms);
}

// C25: what traits add to a roll and to a loss.
import { type Phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { sum, type Term, term } from "../../engine/report.ts";
import { Evaluator, traitTerm } from "../../engine/traits/evaluator.ts";
import { isHidden } from "./field.ts";
import { traitName, traitNamed } from "./known-traits.ts";
import type { State, Unit } from "./state.ts";
import { carries, traitsOf } from "./status.ts";
import { type Figure, VOCABULARY, type Word } from "./vocabulary.ts";
import { weatherOf } from "./weather.ts";

/** The order at hand, as a trait's conditions see it. */
export interface Clash {
  state: State;
  kind: "charge" | "melee" | "missiles" | "spell" | "battering";
  /** The order's `unit`, if it has one. */
  actor?: string;
}

/** The kind of secret that a hidden unit's traits are. */
export const TRAITS_SECRET = "traits";

const evaluator = new Evaluator<Unit, Clash, Word, Figure>(VOCABULARY, {
  melee: (_unit, { kind }) => kind === "melee" || kind === "charge",
  missiles: (_unit, { kind }) => kind === "missiles",
  spell: (_unit, { kind }) => kind === "spell",
  charge: (_unit, { kind }) => kind === "charge",
  acting: ({ id }, { actor }) => id === actor,
  infantry: ({ type }) => type === "infantry",
  ranged: ({ type }) => type === "ranged",
  cavalry: ({ type }) => type === "cavalry",
  artillery: ({ type }) => type === "artillery",
  trait: (unit, _clash, id) => carries(unit, id),
  bloodied: ({ morale, maxMorale }) => morale * 2 <= maxMorale,
  clear: (_unit, { state }) => weatherOf(state) === "clear",
  fog: (_unit, { state }) => weatherOf(state) === "fog",
  rain: (_unit, { state }) => weatherOf(state) === "rain",
});

/** Artillery fires from hiding, and the loss that it causes must not tell what it is. */
function nameOnCard(state: State, unit: Unit, id: string): Phrase {
  const name = traitName(state.options, id);
  return isHidden(state, unit) ? sealed(unitRef(unit.id), TRAITS_SECRET, name) : name;
}

export function addTraitTerms(terms: Term[], clash: Clash, figure: Figure, unit: Unit, other: Unit | undefined): void {
  for (const id of traitsOf(unit)) {
    const trait = traitNamed(clash.state.options, id);
    const amount = trait?.effects?.length ? evaluator.amountOf(trait, figure, unit, other, clash) : 0;
    if (amount !== 0) terms.push(traitTerm(nameOnCard(clash.state, unit, id), amount));
  }
}

/** A term for each of a unit's traits that adds to a figure. */
export function traitTerms(clash: Clash, figure: Figure, unit: Unit, other: Unit | undefined): Term[] {
  const terms: Term[] = [];
  addTraitTerms(terms, clash, figure, unit, other);
  return terms;
}

/** A unit's whole loss from an order, once both sides' traits have had their say. They never take its last point off. */
export function lossWithTraits(
  clash: Clash,
  unit: Unit,
  other: Unit | undefined,
  plain: Term[],
): { unit: Unit; causes: Term[] } {
  if (sum(plain) < 1) return { unit, causes: plain };
  const causes = plain.slice();
  if (other) addTraitTerms(causes, clash, "deals", other, unit);
  addTraitTerms(causes, clash, "takes", unit, other);
  const short = 1 - sum(causes);
  if (short > 0) causes.push(term("crusade.cause.atLeastOne", short));
  return { unit, causes };
}

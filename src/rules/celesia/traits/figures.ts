// Z31, Z32: what a unit's own traits, those around it and its marks come to.
import type { Phrase } from "../../../engine/phrase.ts";
import { type Term, term } from "../../../engine/report.ts";
import type { Mark, State, Unit } from "../state.ts";
import { distance, isActive, isEngaged, killedSections, scaleOf, sizeModifier } from "../status.ts";
import { type Asked, BUILT_IN, secretName, type Share, type Trait, traitOf } from "./catalog.ts";
import type { Attack, Moment } from "./conditions.ts";
import { abilitiesOf, generalsBoon, hasBoon, heedsTactics, rankOf, secondTacticOf } from "./holding.ts";
import { type Grant, type Kind, KINDS, type Times } from "./vocabulary.ts";

/** An amount, with the trait that it comes from and the unit whose trait that is. */
export interface Source {
  amount: number;
  kind: Kind;
  trait: string;
  by: string;
}

export const spentIn = ({ spent }: Unit, kind: Kind, id: string): number | undefined =>
  spent?.find((one) => one.kind === kind && one.trait === id)?.round;

/** Whether a trait that a unit has is not without effect for it just now. */
export function works(state: State, unit: Unit, { kind, id, once }: Trait): boolean {
  if (once && (spentIn(unit, kind, id) ?? state.round) < state.round) return false;
  if (kind !== "tactics") return true;
  return heedsTactics(state, unit) && (id !== "furiousCharge" || !unit.thisRound.beganEngaged);
}

function addWorking(traits: Trait[], state: State, unit: Unit, kind: Kind, id: string): void {
  const trait = traitOf(state, kind, id);
  if (trait && works(state, unit, trait)) traits.push(trait);
}

/** A unit's traits that work now, in the order of Z29. The same tactic or boon counts once. */
export function traitsOn(state: State, unit: Unit): Trait[] {
  const traits: Trait[] = [];
  if (unit.tactic !== "standard") addWorking(traits, state, unit, "tactics", unit.tactic);
  const second = secondTacticOf(state, unit);
  if (second !== undefined && second !== unit.tactic) addWorking(traits, state, unit, "tactics", second);
  if (unit.boon !== null) addWorking(traits, state, unit, "boons", unit.boon);
  const generals = generalsBoon(state, unit);
  if (generals !== null && generals !== unit.boon) addWorking(traits, state, unit, "boons", generals);
  if (unit.abilities ?? unit.grants)
    for (const id of abilitiesOf(unit)) addWorking(traits, state, unit, "abilities", id);
  return traits;
}

/** S, as the own rules of two of Z17's boons change it. */
function scaleFor(state: State, { ownRule, id }: Trait, owner: Unit, other: Unit | undefined): number {
  const scale = scaleOf(owner);
  if (!ownRule) return scale;
  if (id === "bloodiedButUnbroken") return scale * killedSections(owner);
  const matched =
    id === "advancedTactics" && other && (hasBoon(state, other, id) || hasBoon(state, other, "defensiveTactics"));
  return matched ? Math.floor(scale / 2) : scale;
}

const spellOn = (owner: Unit, receiver: Unit) =>
  Math.max(
    0,
    rankOf(owner, "spellcasting") - Math.max(0, sizeModifier(receiver.soldiers) - sizeModifier(owner.soldiers)),
  );

export function multiplierOf(
  state: State,
  trait: Trait,
  times: Times | undefined,
  owner: Unit,
  receiver: Unit,
  other?: Unit,
): number {
  if (times === undefined) return 1;
  const rank = trait.kind === "abilities" ? rankOf(owner, trait.id) : 1;
  if (times === "flat") return rank;
  return rank * (times === "S" ? scaleFor(state, trait, owner, other) : spellOn(owner, receiver));
}

function addOwn(sources: Source[], moment: Moment, unit: Unit, asked: Asked, other: Unit | undefined): void {
  for (const trait of traitsOn(moment.state, unit)) {
    const shares = trait.forSelf.get(asked);
    if (!shares) continue;
    let source: Source | undefined;
    for (const { effect, amount, times } of shares) {
      if (effect.holds && !effect.holds(unit, other, moment)) continue;
      const share = amount * multiplierOf(moment.state, trait, times, unit, unit, other);
      if (source && times) source.amount += share;
      else sources.push((source = { amount: share, kind: trait.kind, trait: trait.id, by: unit.id }));
    }
  }
}

/** Of the core traits only this boon reaches other units, and with one effect. A plain battle looks for no more. */
const CORE_LENDER = "loyalty";

function reaches({ effect }: Share, owner: Unit, unit: Unit): boolean {
  if (effect.on === "engaged") return owner.army !== unit.army;
  return owner.army === unit.army && distance(owner.zone, unit.zone) <= (effect.written.reach ?? 0);
}

/** One effect counts once, from the first owner for which it applies. */
function addFromOthers(sources: Source[], moment: Moment, unit: Unit, asked: Asked): void {
  const { state } = moment;
  const counted: Share[] = [];
  for (const owner of state.units) {
    const near =
      owner.army === unit.army ? owner.id !== unit.id : isEngaged(owner) && unit.engagedWith.includes(owner.id);
    if (!near || !isActive(owner) || !(state.wideTraits ?? hasBoon(state, owner, CORE_LENDER))) continue;
    for (const trait of traitsOn(state, owner)) {
      const shares = trait.forOthers.size > 0 && trait.forOthers.get(asked);
      if (!shares) continue;
      for (const share of shares) {
        if (
          counted.includes(share) ||
          !reaches(share, owner, unit) ||
          share.effect.holds?.(owner, unit, moment) === false
        )
          continue;
        counted.push(share);
        const amount = share.amount * multiplierOf(state, trait, share.times, owner, unit);
        sources.push({ amount, kind: trait.kind, trait: trait.id, by: owner.id });
      }
    }
    if (!state.wideTraits && counted.length > 0) return;
  }
}

function amountIn({ figures, grants }: Mark, asked: Asked): number | undefined {
  if (asked === "mv" || asked === "rv") return (figures[asked] ?? 0) + (figures.om ?? 0);
  const all: Partial<Record<Asked, number>> = figures;
  return grants?.some((grant) => grant === asked) ? 1 : all[asked];
}

const CORE_TRAITS = [...BUILT_IN.tactics.values(), ...BUILT_IN.boons.values()].filter((trait) => trait.core);

/** All that can have an answer in a battle without `wideTraits`, and where to look for it. */
const CORE = new Map(
  CORE_TRAITS.flatMap(({ forSelf, forOthers }) => [...forSelf.keys(), ...forOthers.keys()]).map((asked) => [
    asked,
    {
      own: CORE_TRAITS.some(({ forSelf }) => forSelf.has(asked)),
      lent: CORE_TRAITS.some(({ forOthers }) => forOthers.has(asked)),
    },
  ]),
);
const BUILT_IN_FOR_OTHERS = new Set(
  KINDS.flatMap((kind) => [...BUILT_IN[kind].values()].flatMap(({ forOthers }) => [...forOthers.keys()])),
);

/** Whether any trait that the battle knows gives this to another unit. Few do, and to ask every unit is slow. */
const isEverLent = (state: State, asked: Asked) =>
  BUILT_IN_FOR_OTHERS.has(asked) ||
  KINDS.some((kind) => state.options[kind]?.some(({ id }) => traitOf(state, kind, id)?.forOthers.has(asked)));

const NONE: readonly Source[] = [];

/** Everything that gives a unit a figure or a grant. `other` is its opponent in the `attack` at hand. */
export function sourcesOf(state: State, unit: Unit, asked: Asked, other?: Unit, attack?: Attack): readonly Source[] {
  const where = state.wideTraits ? { own: true, lent: isEverLent(state, asked) } : CORE.get(asked);
  if (!where) return NONE;
  const sources: Source[] = [];
  const moment = { state, attack };
  if (where.own) addOwn(sources, moment, unit, asked, other);
  if (where.lent && unit.onField) addFromOthers(sources, moment, unit, asked);
  if (!unit.marks) return sources;
  for (const mark of unit.marks) {
    const amount = amountIn(mark, asked);
    if (amount !== undefined) sources.push({ amount, kind: mark.kind, trait: mark.trait, by: mark.by });
  }
  return sources;
}

export const nameOfSource = (state: State, { by, kind, trait }: Omit<Source, "amount">): Phrase =>
  secretName(state, by, kind, trait);

export const sourceTerm = (state: State, source: Omit<Source, "amount">, amount: number): Term =>
  term("celesia.term.named", amount, { name: nameOfSource(state, source) });

/** One term for each source that amounts to something. */
export function traitTerms(state: State, unit: Unit, asked: Asked, other?: Unit, attack?: Attack): Term[] {
  const terms: Term[] = [];
  for (const source of sourcesOf(state, unit, asked, other, attack))
    if (source.amount !== 0) terms.push(sourceTerm(state, source, source.amount));
  return terms;
}

export const hasGrant = (state: State, unit: Unit, grant: Grant, other?: Unit, attack?: Attack): boolean =>
  sourcesOf(state, unit, grant, other, attack).length > 0;

/** `null` for a unit with no ranged attack. */
export function rangeOf(state: State, unit: Unit): number | null {
  let { range } = unit;
  for (const { amount } of sourcesOf(state, unit, "range")) range = Math.max(range ?? 0, amount);
  return range;
}

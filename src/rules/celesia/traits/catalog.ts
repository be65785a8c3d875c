// Z29: every trait that a battle knows, built in or the GM's own, compiled for the rules to ask.
import { type Phrase, phrase, sealed, unitRef } from "../../../engine/phrase.ts";
import { checkIdIsNew, type Path } from "../../../engine/schema.ts";
import { checkConditions } from "../../../engine/traits/conditions.ts";
import type { Holds } from "../../../engine/traits/evaluator.ts";
import type { State, Unit } from "../state.ts";
import { ABILITIES } from "./abilities.ts";
import { CORE_BOONS, MORE_BOONS } from "./boons.ts";
import { evaluator, type Moment } from "./conditions.ts";
import type { Known } from "./holding.ts";
import { CORE_TACTICS, MORE_TACTICS } from "./tactics.ts";
import {
  type Figure,
  FIGURES,
  type Grant,
  type Kind,
  type OwnTrait,
  type Receiver,
  type Row,
  type Times,
  timesOf,
  VOCABULARY,
  type WrittenEffect,
} from "./vocabulary.ts";

/** What the rules ask of traits. `om` is never asked for: it is part of both `mv` and `rv`. */
export type Asked = Exclude<Figure, "om"> | Grant;

export interface Effect {
  /** Its place in the trait. */
  index: number;
  on: Receiver;
  written: WrittenEffect;
  holds: Holds<Unit, Moment> | undefined;
}

/** What one effect gives of one figure or grant. A grant and a range have no multiplier. */
export interface Share {
  effect: Effect;
  amount: number;
  times: Times | undefined;
}

export interface Trait {
  kind: Kind;
  id: string;
  needs: readonly string[];
  once: boolean;
  ownRule: boolean;
  /** Set on those of Z16 and Z17, and on the GM's that have only the four short figures. */
  core: boolean;
  effects: Effect[];
  forSelf: Map<Asked, Share[]>;
  /** For allies and for engaged enemies. */
  forOthers: Map<Asked, Share[]>;
}

type Portion = Omit<Share, "effect"> & { asked: Asked };

export function sharesOf(written: WrittenEffect): Portion[] {
  const figures = FIGURES.flatMap((asked): Portion[] => {
    if (asked === "om") return [];
    const amount = (written[asked] ?? 0) + (asked === "mv" || asked === "rv" ? (written.om ?? 0) : 0);
    if (asked === "range") return written.range === undefined ? [] : [{ asked, amount, times: undefined }];
    return amount === 0 ? [] : [{ asked, amount, times: timesOf(written, asked) }];
  });
  return [...figures, ...(written.grants ?? []).map((asked) => ({ asked, amount: 1, times: undefined }))];
}

function compile(kind: Kind, id: string, row: Row, core: boolean): Trait {
  const effects = (row.effects ?? []).map((written, index) => ({
    index,
    on: written.on ?? "self",
    written,
    holds: written.when?.length ? evaluator.allOf(written.when) : undefined,
  }));
  const sharesFor = (...receivers: Receiver[]) => {
    const shares = new Map<Asked, Share[]>();
    for (const effect of effects.filter(({ on }) => receivers.includes(on))) {
      for (const { asked, amount, times } of sharesOf(effect.written))
        shares.set(asked, [...(shares.get(asked) ?? []), { effect, amount, times }]);
    }
    return shares;
  };
  const { needs = [], once = false, ownRule = false } = row;
  return {
    kind,
    id,
    needs: kind === "tactics" ? needs : [],
    once,
    ownRule,
    core,
    effects,
    forSelf: sharesFor("self"),
    forOthers: sharesFor("allies", "engaged"),
  };
}

const table = (kind: Kind, core: Record<string, Row>, more: Record<string, Row>): ReadonlyMap<string, Trait> =>
  new Map(Object.entries({ ...core, ...more }).map(([id, row]) => [id, compile(kind, id, row, id in core)]));

export const BUILT_IN = {
  tactics: table("tactics", CORE_TACTICS, MORE_TACTICS),
  boons: table("boons", CORE_BOONS, MORE_BOONS),
  abilities: table("abilities", {}, ABILITIES),
};

const compiled = new WeakMap<OwnTrait, Trait>();

function ownTrait(kind: Kind, own: OwnTrait): Trait {
  let trait = compiled.get(own);
  if (!trait) {
    const { id, mv, rv, dv, morale, needs, once, effects = [] } = own;
    const first = mv || rv || dv || morale ? [{ mv, rv, dv, morale }] : [];
    trait = compile(kind, id, { needs, once, effects: [...first, ...effects] }, effects.length === 0 && !once);
    compiled.set(own, trait);
  }
  return trait;
}

export function traitOf({ options }: Known, kind: Kind, id: string): Trait | undefined {
  const builtIn = (kind === "tactics" ? BUILT_IN.tactics : kind === "boons" ? BUILT_IN.boons : BUILT_IN.abilities).get(
    id,
  );
  const own = builtIn?.core ? undefined : options[kind]?.find((one) => one.id === id);
  return own ? ownTrait(kind, own) : builtIn;
}

export const traitIds = ({ options }: Known, kind: Kind): string[] => [
  ...new Set([...BUILT_IN[kind].keys(), ...(options[kind] ?? []).map(({ id }) => id)]),
];

export function traitName({ options }: Known, kind: Kind, id: string): Phrase {
  const name = options[kind]?.find((own) => own.id === id)?.name;
  return !name && BUILT_IN[kind].has(id) ? phrase(`celesia.${kind}.${id}`) : phrase("verbatim", { text: name || id });
}

/** Z5: a unit's tactics and boons are secret from the enemy, and its abilities are not. */
export function secretName(known: Known, unit: string, kind: Kind, id: string): Phrase {
  const name = traitName(known, kind, id);
  return kind === "abilities" ? name : sealed(unitRef(unit), kind, name);
}

/** Throws a FieldFault for a trait of the GM's that cannot join these others of its kind. */
export function checkOwnTrait(kind: Kind, own: OwnTrait, others: readonly { id: string }[], at: Path): void {
  checkIdIsNew(BUILT_IN[kind].get(own.id)?.core ? [own] : others, own.id, at);
  checkConditions(VOCABULARY, own, at);
}

/** Called as traits come within a unit's reach: see `wideTraits` in the state. */
export function noteTraits(state: State, kind: Kind, ids: readonly string[]): void {
  if (ids.some((id) => traitOf(state, kind, id)?.core === false)) state.wideTraits = true;
}

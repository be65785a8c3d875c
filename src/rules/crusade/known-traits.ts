// C25: the traits that a battle knows, which are the built-in ones and the GM's own.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { checkIdIsNew, FieldFault, type Path } from "../../engine/schema.ts";
import { checkConditions } from "../../engine/traits/conditions.ts";
import { paragraph, traitSaid } from "../../engine/traits/sentences.ts";
import type { Effect, Trait } from "../../engine/traits/vocabulary.ts";
import type { OwnTrait } from "./plan.ts";
import { BUILT_IN, isBuiltIn, VOCABULARY } from "./vocabulary.ts";

/** A battle's options, as far as traits go. */
export interface Known {
  traits: readonly OwnTrait[];
}

const BUILT_IN_TRAITS = new Map(
  Object.entries<Effect[]>(BUILT_IN).map(([id, effects]): [string, Trait] => [id, { id, effects }]),
);

export const traitNamed = (known: Known, id: string): Trait | undefined =>
  BUILT_IN_TRAITS.get(id) ?? known.traits.find((own) => own.id === id);

export const traitIds = (known: Known): string[] => [...BUILT_IN_TRAITS.keys(), ...known.traits.map(({ id }) => id)];

export const traitName = (known: Known, id: string): Phrase =>
  isBuiltIn(id)
    ? phrase(`crusade.choice.traits.${id}`)
    : phrase("verbatim", { text: traitNamed(known, id)?.name || id });

/** What a trait does, in sentences. */
export function traitText(known: Known, id: string): Phrase {
  if (isBuiltIn(id) && BUILT_IN[id].length === 0) return phrase(`crusade.traitText.${id}`);
  const nameOf = (_list: string, other: string) => traitName(known, other);
  return paragraph(traitSaid(VOCABULARY, traitNamed(known, id) ?? { id }, { nameOf }));
}

/** Throws a FieldFault for a trait that cannot join those that are known. */
export function checkOwnTrait(known: Known, trait: OwnTrait, at: Path): void {
  checkIdIsNew([...BUILT_IN_TRAITS.values(), ...known.traits], trait.id, at);
  checkConditions(VOCABULARY, trait, at);
}

/** Throws a FieldFault, whose path begins with `at`, the list's own. */
export function checkOwnTraits(traits: readonly OwnTrait[], at: Path): void {
  traits.forEach((trait, index) => checkOwnTrait({ traits: traits.slice(0, index) }, trait, [...at, index]));
}

/** Throws a FieldFault if a unit has a trait that is not known. `at` is the unit's path. */
export function checkTraitsKnown(known: Known, traits: readonly string[], at: Path): void {
  const index = traits.findIndex((id) => !traitNamed(known, id));
  const id = traits[index];
  if (id !== undefined) throw new FieldFault([...at, "traits", index], phrase("crusade.invalid.trait", { id }));
}

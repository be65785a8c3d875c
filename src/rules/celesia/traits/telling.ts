// Z29: traits in words, and the needs of tactics.
import { type Phrase, phrase } from "../../../engine/phrase.ts";
import { readCondition } from "../../../engine/traits/conditions.ts";
import { conditionSaid, type Telling, traitSaid } from "../../../engine/traits/sentences.ts";
import type { Trait as Written } from "../../../engine/traits/vocabulary.ts";
import { LIGHTS, STRATEGIES, TERRAINS } from "../plan.ts";
import type { Unit } from "../state.ts";
import { scaleOf } from "../status.ts";
import { type Trait, traitIds, traitName, traitOf } from "./catalog.ts";
import { NEEDS, type Troop } from "./conditions.ts";
import { type Known, rankOf } from "./holding.ts";
import { type Kind, KINDS, VOCABULARY } from "./vocabulary.ts";

const LISTS: Record<string, readonly string[]> = { terrain: TERRAINS, strategy: STRATEGIES, light: LIGHTS };

/** The ids that a condition word such as `terrain:` can choose from. */
export function idsIn(known: Known, list: string): readonly string[] {
  const kind = KINDS.find((one) => one === list);
  return kind ? traitIds(known, kind) : (LISTS[list] ?? []);
}

export const tellingIn = (known: Known): Telling => ({
  nameOf(list, id) {
    const kind = KINDS.find((one) => one === list);
    if (kind) return traitName(known, kind, id);
    return LISTS[list]?.includes(id) ? phrase(`celesia.choice.${list}.${id}`) : phrase("verbatim", { text: id });
  },
});

/** A trait as the GM would write it. One with `ownRule` does more than this says. */
export function asWritten(known: Known, { kind, id, needs, once, effects }: Trait): Written {
  const text = known.options[kind]?.find((own) => own.id === id)?.text;
  return { id, text, needs, once, effects: effects.map(({ written }) => written) };
}

/** Abilities that do nothing themselves, but that other traits ask about. */
export const ASKED_ABOUT = ["magicWeapons", "spellcasting"];

/** What a trait does, a sentence to an effect, with the figures that it has for `owner`. */
export function sentencesOf(
  known: Known,
  kind: Kind,
  id: string,
  owner?: Pick<Unit, "soldiers" | "abilities" | "grants">,
): Phrase[] {
  const trait = traitOf(known, kind, id);
  if (!trait) return [];
  const own = owner && {
    rank: kind === "abilities" ? Math.max(1, rankOf(owner, id)) : 1,
    multipliers: { S: scaleOf(owner), spell: Math.max(1, rankOf(owner, "spellcasting")) },
  };
  const said = traitSaid(VOCABULARY, asWritten(known, trait), { ...tellingIn(known), owner: own });
  const hasMore = trait.ownRule || (kind === "abilities" && ASKED_ABOUT.includes(id));
  return hasMore ? [...said, phrase(`celesiaTraits.ownRule.${id}`)] : said;
}

const isNeed = (word: string): word is keyof typeof NEEDS => word in NEEDS;

const needsOf = new WeakMap<Trait, NonNullable<ReturnType<typeof readCondition>>[]>();

/** The first of a tactic's needs that a unit does not meet. */
export function unmetNeed(unit: Troop, trait: Trait) {
  if (trait.needs.length === 0) return undefined;
  let needs = needsOf.get(trait);
  if (!needs) needsOf.set(trait, (needs = trait.needs.flatMap((text) => readCondition(VOCABULARY, text) ?? [])));
  return needs.find(({ word: { name }, id, negated }) => isNeed(name) && NEEDS[name](unit, undefined, id) === negated);
}

export function unlessNeedsMet(known: Known, unit: Troop, trait: Trait): Phrase | undefined {
  const need = unmetNeed(unit, trait);
  if (!need) return undefined;
  const name = traitName(known, trait.kind, trait.id);
  return phrase("celesia.refusal.need", { name, what: conditionSaid(VOCABULARY, need, tellingIn(known)) });
}

// How a unit's traits, grants, stance and notes appear.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Grant, UnitStory } from "../../engine/scenario/schema.ts";
import { type Known, traitName, traitText } from "../../rules/crusade/known-traits.ts";
import type { State } from "../../rules/crusade/state.ts";
import { type BuiltInTrait, isBuiltIn } from "../../rules/crusade/vocabulary.ts";
import type { Mark } from "../display.ts";

const TRAIT_ICONS: Record<BuiltInTrait, string> = {
  polearms: "arrow-up-long",
  shoots: "bullseye",
  firearms: "fire",
  weatherproof: "umbrella",
  shields: "shield",
  armored: "helmet-safety",
  fearsome: "skull",
  fearless: "anchor",
  berserk: "face-angry",
  warded: "circle-notch",
  blessed: "hands-praying",
  shaken: "face-grimace",
  solo: "dragon",
  flying: "feather-pointed",
  breath: "fire-flame-curved",
};
const STANCE_ICONS = { hold: "hand", escape: "person-walking-arrow-right" };

const iconOf = (trait: string) => (isBuiltIn(trait) ? TRAIT_ICONS[trait] : "scroll");

/** These are the source's own traits, which every table knows by their names. */
const FAMILIAR = new Set(["polearms", "shoots", "firearms", "weatherproof"]);

const explained = (known: Known, trait: string, name: Phrase): Phrase =>
  phrase("crusade.mark.explained", { name, text: traitText(known, trait) });

/** Without the battle's options, as in a draft's preview, traits are only named. */
export const traitMarks = (traits: readonly string[], known?: Known): Mark[] =>
  traits.map((trait) => {
    const name = traitName(known ?? { traits: [] }, trait);
    return {
      icon: iconOf(trait),
      label: known && !FAMILIAR.has(trait) ? explained(known, trait, name) : name,
      fixed: true,
    };
  });

export function grantMark({ options, round }: State, { trait, until }: Grant): Mark {
  const name = traitName(options, trait);
  const granted =
    until === undefined
      ? phrase("crusade.mark.granted", { name })
      : phrase("crusade.mark.grantedFor", { name, count: until - round + 1 });
  return { icon: iconOf(trait), label: explained(options, trait, granted) };
}

export function storyMarks({ stance = "attack", notes }: UnitStory): Mark[] {
  return [
    ...(stance === "attack" ? [] : [{ icon: STANCE_ICONS[stance], label: phrase(`crusade.stance.${stance}`) }]),
    ...(notes ? [{ icon: "note-sticky", label: phrase("verbatim", { text: notes }) }] : []),
  ];
}

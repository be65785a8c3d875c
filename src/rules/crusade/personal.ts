// C27: what characters decide for themselves, at no cost in actions.
import * as v from "valibot";
import { characterRef, phrase, unitRef } from "../../engine/phrase.ts";
import { term } from "../../engine/report.ts";
import { idOf } from "../../engine/schema.ts";
import { putDown } from "./engagement.ts";
import { isSomebodysFoe } from "./hunt.ts";
import { detach } from "./leadership.ts";
import { byCharacter, toCharacters } from "./offers.ts";
import { refuseCharacter, unlessAble, unlessFoeless } from "./refusals.ts";
import { characterOf, type CrusadeRule } from "./state.ts";
import { isAble, isCommander } from "./status.ts";
import { addTo, isOverwhelmed, owesConsequence } from "./stress.ts";

const Leave = v.object({ character: idOf("character") });

export const leave: CrusadeRule<typeof Leave> = {
  schema: Leave,
  immediate: true,
  givenBy: byCharacter,
  offers: toCharacters((state, hero) =>
    hero.unit !== null && isAble(state, hero) && !isCommander(state, hero) ? [{ character: hero.id }] : [],
  ),

  refusal(state, order) {
    const hero = characterOf(state, order.character);
    if (hero.unit === null) return refuseCharacter("noUnit", hero);
    return (
      unlessAble(state, hero) ??
      (isCommander(state, hero) ? refuseCharacter("commands", hero) : undefined) ??
      unlessFoeless(hero) ??
      (isSomebodysFoe(state, hero.id) ? refuseCharacter("hasFoe", hero) : undefined)
    );
  },

  headline(state, order) {
    const { unit } = characterOf(state, order.character);
    const character = characterRef(order.character);
    return unit === null
      ? phrase("crusade.command.leave.label")
      : phrase("crusade.headline.leave", { character, unit: unitRef(unit) });
  },

  resolve: (state, order) => detach(state, characterOf(state, order.character)),
};

const ANSWERS = ["wound", "fall"] as const;
const Consequence = v.object({ character: idOf("character"), take: v.picklist(ANSWERS) });

export const consequence: CrusadeRule<typeof Consequence> = {
  schema: Consequence,
  immediate: true,
  givenBy: byCharacter,
  offers: toCharacters((_state, character) =>
    owesConsequence(character) ? ANSWERS.map((take) => ({ character: character.id, take })) : [],
  ),
  headline: (_state, { character, take }) =>
    phrase(`crusade.headline.consequence.${take}`, { character: characterRef(character) }),

  refusal(state, order) {
    const character = characterOf(state, order.character);
    if (character.down) return refuseCharacter("down", character);
    return isOverwhelmed(character) ? undefined : refuseCharacter("notOverwhelmed", character);
  },

  resolve(state, order, play) {
    const character = characterOf(state, order.character);
    if (order.take === "fall") {
      putDown(state, character, play);
      return;
    }
    addTo(character, "wounds", [term("crusade.cause.consequence", 1)], play);
    addTo(character, "stress", [term("crusade.cause.consequence", -character.stress)], play);
  },
};

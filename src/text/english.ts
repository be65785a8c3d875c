import aftermath from "../../lang/en/aftermath.json";
import battles from "../../lang/en/battles.json";
import camp from "../../lang/en/camp.json";
import cards from "../../lang/en/cards.json";
import celesia from "../../lang/en/celesia.json";
import celesiaTraits from "../../lang/en/celesia-traits.json";
import chronicle from "../../lang/en/chronicle.json";
import commander from "../../lang/en/commander.json";
import crusade from "../../lang/en/crusade.json";
import decisions from "../../lang/en/decisions.json";
import deeds from "../../lang/en/deeds.json";
import field from "../../lang/en/field.json";
import files from "../../lang/en/files.json";
import general from "../../lang/en/general.json";
import houseRules from "../../lang/en/house-rules.json";
import orders from "../../lang/en/orders.json";
import plot from "../../lang/en/plot.json";
import roster from "../../lang/en/roster.json";
import scenario from "../../lang/en/scenario.json";
import scene from "../../lang/en/scene.json";
import traits from "../../lang/en/traits.json";
import tutorial from "../../lang/en/tutorial.json";
import types from "../../lang/en/types.json";
import { valueAt } from "../engine/value-at.ts";
import type { Dictionary } from "./narrator.ts";

/** The module's language file, which the build writes. Its sources are kept a file to a topic. */
export const ENGLISH = {
  TYPES: types,
  BATTLELINE: {
    ...aftermath,
    ...battles,
    ...camp,
    ...cards,
    ...celesia,
    ...celesiaTraits,
    ...chronicle,
    ...commander,
    ...crusade,
    ...decisions,
    ...deeds,
    ...field,
    ...files,
    ...general,
    ...houseRules,
    ...orders,
    ...plot,
    ...roster,
    ...scenario,
    ...scene,
    ...traits,
    ...tutorial,
  },
};

/** For the command line. In Foundry the words come from the user's own language. */
export const english: Dictionary = {
  language: "en",
  wordsFor(key) {
    const words = valueAt(ENGLISH.BATTLELINE, key);
    return typeof words === "string" ? words : undefined;
  },
};

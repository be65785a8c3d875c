import aftermath from "../../lang/en/aftermath.json" with { type: "json" };
import battles from "../../lang/en/battles.json" with { type: "json" };
import camp from "../../lang/en/camp.json" with { type: "json" };
import cards from "../../lang/en/cards.json" with { type: "json" };
import celesia from "../../lang/en/celesia.json" with { type: "json" };
import celesiaTraits from "../../lang/en/celesia-traits.json" with { type: "json" };
import chronicle from "../../lang/en/chronicle.json" with { type: "json" };
import commander from "../../lang/en/commander.json" with { type: "json" };
import crusade from "../../lang/en/crusade.json" with { type: "json" };
import decisions from "../../lang/en/decisions.json" with { type: "json" };
import deeds from "../../lang/en/deeds.json" with { type: "json" };
import field from "../../lang/en/field.json" with { type: "json" };
import files from "../../lang/en/files.json" with { type: "json" };
import general from "../../lang/en/general.json" with { type: "json" };
import houseRules from "../../lang/en/house-rules.json" with { type: "json" };
import orders from "../../lang/en/orders.json" with { type: "json" };
import plot from "../../lang/en/plot.json" with { type: "json" };
import roster from "../../lang/en/roster.json" with { type: "json" };
import scenario from "../../lang/en/scenario.json" with { type: "json" };
import scene from "../../lang/en/scene.json" with { type: "json" };
import traits from "../../lang/en/traits.json" with { type: "json" };
import tutorial from "../../lang/en/tutorial.json" with { type: "json" };
import types from "../../lang/en/types.json" with { type: "json" };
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

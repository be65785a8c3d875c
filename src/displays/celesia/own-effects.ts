import { Options } from "../../rules/celesia/plan.ts";
import { read } from "../../engine/schema.ts";
import { paragraph } from "../../engine/traits/sentences.ts";
import { BUILT_IN } from "../../rules/celesia/traits/catalog.ts";
import { ASKED_ABOUT, asWritten, idsIn, sentencesOf, tellingIn } from "../../rules/celesia/traits/telling.ts";
import { KINDS, VOCABULARY } from "../../rules/celesia/traits/vocabulary.ts";
import type { HouseRules } from "../house-rules.ts";

const PLAIN = { options: read(Options, {}) };

export const houseRules: HouseRules = {
  setting: "celesiaEffects",
  vocabulary: VOCABULARY,
  granted: "abilities",
  builtIn(list) {
    const labelOf = (id: string) => tellingIn(PLAIN).nameOf(list, id);
    const kind = KINDS.find((one) => one === list);
    if (!kind) return idsIn(PLAIN, list).map((id) => ({ id, label: labelOf(id) }));
    return [...BUILT_IN[kind].values()].map((trait) => ({
      ...asWritten(PLAIN, trait),
      label: labelOf(trait.id),
      ownRule:
        trait.ownRule || ASKED_ABOUT.includes(trait.id) ? paragraph(sentencesOf(PLAIN, kind, trait.id)) : undefined,
    }));
  },
};

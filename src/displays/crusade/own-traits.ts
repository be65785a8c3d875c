import { traitName, traitText } from "../../rules/crusade/known-traits.ts";
import { BUILT_IN, VOCABULARY } from "../../rules/crusade/vocabulary.ts";
import type { HouseRules } from "../house-rules.ts";

const NONE = { traits: [] };

export const houseRules: HouseRules = {
  setting: "crusadeTraits",
  vocabulary: VOCABULARY,
  granted: "traits",
  builtIn: () =>
    Object.entries(BUILT_IN).map(([id, effects]) => ({
      id,
      effects,
      label: traitName(NONE, id),
      ownRule: effects.length === 0 ? traitText(NONE, id) : undefined,
    })),
};

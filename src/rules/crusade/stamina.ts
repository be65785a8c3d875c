import { phrase } from "../../engine/phrase.ts";
import type { Stamina } from "../../engine/stamina.ts";
import type { State } from "./state.ts";
import { isFighting } from "./status.ts";

export const stamina: Stamina<State> = {
  name: phrase("forecast.stall.morale"),
  ofEach: ({ units }) => units.filter(isFighting).map(({ morale }) => morale),

  // C3 adds Morale for numbers without limit, while what a roll costs (C7) knows nothing of them.
  whySoMuch({ units }) {
    let [whole, ofNumbers] = [0, 0];
    for (const { maxMorale, moraleTerms } of units.filter(isFighting)) {
      whole += maxMorale;
      ofNumbers += moraleTerms.find(({ key }) => key === "crusade.morale.numbers")?.amount ?? 0;
    }
    return 2 * ofNumbers > whole ? phrase("forecast.stall.numbers") : undefined;
  },
};

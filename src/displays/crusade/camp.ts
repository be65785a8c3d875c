// How a Crusade army goes from one battle to the next.
import { phrase } from "../../engine/phrase.ts";
import { QUALITIES } from "../../rules/crusade/quality.ts";
import { characterOf, type State, unitOf } from "../../rules/crusade/state.ts";
import { veteranArmy, veteranCharacter, veteranUnit } from "../../rules/crusade/survivors.ts";
import type { CampDisplay } from "../aftermath.ts";

export const camp: CampDisplay<State> = {
  army: veteranArmy,
  veteran: (state, { kind, id }) =>
    kind === "unit" ? veteranUnit(state, unitOf(state, id)) : veteranCharacter(characterOf(state, id)),

  goesOn(state, { kind, id }, now) {
    if (kind === "unit") return true;
    const { down, fellInDuel, stress } = characterOf(state, id);
    const healed = stress > 0 && now.stress === 0;
    return !fellInDuel && (!down || healed);
  },

  // As in Fate, a refresh takes nothing from someone who has more.
  rest: (kind, now, were, onSheet) =>
    kind === "unit"
      ? {}
      : { stress: 0, fatePoints: Math.max(Number(now.fatePoints), onSheet("refresh") ?? Number(were.fatePoints)) },

  rank: ({ quality }) => phrase(`crusade.choice.quality.${String(quality)}`),
  promotion(unit) {
    const quality = QUALITIES[QUALITIES.findIndex((one) => one === unit.quality) + 1];
    return quality && { quality };
  },
};

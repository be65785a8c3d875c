import type { BattleState } from "../state.ts";

/** The objectives that were met, and the deeds that were settled, between two states of a battle. */
export function scenarioNews({ scenario: before }: BattleState, { scenario: after }: BattleState) {
  return {
    met: (after?.objectives ?? []).filter(({ met }, place) => met && !before?.objectives[place]?.met),
    settled: (after?.deeds ?? []).flatMap(({ outcome, ...deed }, place) =>
      outcome && !before?.deeds[place]?.outcome ? [{ ...deed, outcome }] : [],
    ),
  };
}

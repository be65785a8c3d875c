import { fight } from "../../src/engine/fight.ts";
import { Forecaster } from "../../src/engine/forecast.ts";
import { play } from "./battles.ts";
import { commanderFor } from "./commanders.ts";

/** What the player of a whole army may know. */
export const viewOf = (ruleset, state, army, settings = {}) =>
  ruleset.view(state, { armies: [army], characters: [], hideEnemyNumbers: false, hideEnemyNames: false, ...settings });

/** A battle file as its log leaves it, with its commander. */
export function commanded(json) {
  const played = play(json);
  if (played.refused) throw new Error(`Order ${played.refused.index} is refused: ${played.refused.reason.key}`);
  return { ...played, commander: commanderFor(played.ruleset) };
}

export function fought(json, matchup) {
  const { commander, state } = commanded(json);
  const turns = [...fight(commander, state, matchup)];
  return { steps: turns.map(({ step }) => step), end: turns.at(-1)?.state ?? state };
}

export function forecaster(json, matchup) {
  const { commander, state } = commanded(json);
  return new Forecaster(commander, state, matchup);
}

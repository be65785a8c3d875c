// Both commanders at hand, where the module itself loads one when it is wanted.
import { inPlace } from "../../src/engine/fight.ts";
import { commander as celesia } from "../../src/rules/celesia/commander/index.ts";
import { commander as crusade } from "../../src/rules/crusade/commander/index.ts";

export const commanderFor = ({ id }) => ({ celesia, crusade })[id];

/** Fights in place to the end. Gives the number of orders. */
export function fightInPlace(commander, state, matchup, dice) {
  const playNext = inPlace(commander, state, matchup, dice);
  let orders = 0;
  while (playNext()) orders += 1;
  return orders;
}

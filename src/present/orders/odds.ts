// An order's odds, ready for a template.
import { oddsOf } from "../../engine/odds.ts";
import { headlineOf } from "../../engine/order.ts";
import type { Order } from "../../engine/ruleset.ts";
import type { Perspective } from "../perspective.ts";

export function oddsContext(seen: Perspective, order: Order) {
  const odds = oddsOf(seen.battle.rules, seen.view, order);
  if (!odds) return undefined;
  const { goal, chance, sides, estimated, declined } = odds;
  return {
    headline: seen.say(headlineOf(seen.battle.rules, seen.state, order)),
    goal: seen.say(goal),
    chance: seen.narrator.percent(chance),
    sides: sides.map(({ of, stat, expectedLoss, breakChance }) => ({
      name: seen.name(of),
      side: seen.sideOf(of),
      loss: seen.say("odds.loss", { amount: seen.narrator.decimal(expectedLoss), stat: seen.say(stat) }),
      // With a stand-in for how it is faring, this figure would be no more than a guess.
      breaks:
        seen.view.veil(of).numbers || seen.view.veil(of).health
          ? seen.say("figure.unknown")
          : seen.narrator.percent(breakChance),
    })),
    notes: [
      estimated && seen.say("odds.estimated"),
      declined && seen.say("odds.assuming", { answer: seen.say(declined.decline) }),
    ].filter(Boolean),
  };
}

// What the GM is shown before a round ends.
import { headlineOf } from "../../engine/order.ts";
import type { Perspective } from "../perspective.ts";
import { say } from "../../foundry/platform/words.ts";

export function roundEndOf(seen: Perspective) {
  const { state, battle } = seen;
  const { yetToAct = [], sweep = [] } = seen.display.roundEnd?.(state) ?? {};
  return {
    title: say("roundEnd.title", { round: state.round }),
    idle: yetToAct.map((ref) => ({ handle: seen.handleOf(ref), name: seen.name(ref), side: seen.sideOf(ref) })),
    fights: sweep.map((order) => seen.say(headlineOf(battle.rules, state, order))),
    sweepLabel: say("roundEnd.sweep", { count: sweep.length }),
  };
}

// What the GM is shown before a round ends.
import { headlineOf } from "../../engine/order.ts";
import { openDeclarations } from "../../referee/declarations.ts";
import type { Perspective } from "../perspective.ts";

export function roundEndOf(seen: Perspective) {
  const { state, battle } = seen;
  const { yetToAct = [], sweep = [] } = seen.display.roundEnd?.(state) ?? {};
  return {
    title: seen.say("roundEnd.title", { round: state.round }),
    idle: yetToAct.map((ref) => ({ handle: seen.handleOf(ref), name: seen.name(ref), side: seen.sideOf(ref) })),
    fights: sweep.map((order) => seen.say(headlineOf(battle.rules, state, order))),
    unresolved: openDeclarations(battle).map(({ headline }) => seen.say(headline)),
    sweepLabel: seen.say("roundEnd.sweep", { count: sweep.length }),
  };
}

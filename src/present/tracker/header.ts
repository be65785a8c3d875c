// The top of the tracker: conditions, phases and the GM's tools.
import { gmFieldsOf } from "../../engine/order.ts";
import type { Entry } from "../../engine/log.ts";
import { adjustablesOf } from "../adjustables.ts";
import type { Perspective } from "../perspective.ts";
import { markContext } from "../pieces.ts";
import { openingLabel } from "../status.ts";

/** The last order, if it rolled dice and has something for the GM to rule on. */
export function amendable({ battle }: Perspective): Entry | undefined {
  const last = battle.log.played.at(-1);
  return last && last.dice.length > 0 && gmFieldsOf(battle.rules, last.order).length > 0 ? last : undefined;
}

export function headerOf(seen: Perspective) {
  const { battle, state, display } = seen;
  const { log, opening } = battle;
  const { isGM } = seen.user;
  const mayOpen = opening && battle.queue.length === 0 && !seen.control.objection(seen.user, opening);
  return {
    // A warning is drawn from true numbers, which a player's view may not have.
    conditions: (display.field.conditions?.(state) ?? [])
      .filter(({ grave }) => isGM || !grave)
      .map((mark) => markContext(seen, mark)),
    delegated: isGM && battle.signals.mandate !== null && !state.over,
    over: state.over,
    phases: display.phases?.list(state).map(({ label, current }) => ({ label: seen.say(label), current })),
    mayEndRound: isGM && display.roundEnd !== undefined,
    opening: mayOpen
      ? { label: seen.say(openingLabel(seen, opening.order)), icon: display.menu.icons[opening.order] }
      : undefined,
    tools: isGM && {
      mayUndo: log.undoKey !== undefined,
      mayRedo: log.redoKey !== undefined,
      mayAmend: amendable(seen) !== undefined,
      adjustables: adjustablesOf(seen, "toolbar").map((one) => ({ ...one, label: seen.say(one.label) })),
    },
  };
}

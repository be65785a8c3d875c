// The top of the tracker: conditions, phases and the GM's tools.
import type { Phrase } from "../../engine/phrase.ts";
import { adjustablesOf } from "../orders/adjustables.ts";
import { amendable } from "../orders/amendable.ts";
import type { Perspective } from "../perspective.ts";
import { markContext } from "../pieces.ts";
import { openingLabel } from "../status/status.ts";
import { strengthOf } from "./strength.ts";

/** The tools that are wanted less often than Undo and Amend, in groups. */
function toolsMenuOf(seen: Perspective) {
  const off = seen.state.over;
  const item = (action: string, icon: string | undefined, label: Phrase | string) => ({
    action,
    icon,
    label: seen.say(label),
  });
  return [
    [
      { ...item("reinforce", "user-plus", "reinforce.title"), off },
      ...adjustablesOf(seen, "toolbar").map(({ field, icon, label }) => ({
        ...item("adjustField", icon, label),
        key: field,
        off,
      })),
      { ...item("deploy", "map-location-dot", "scene.deploy"), off },
    ],
    [
      item("aftermath", "scroll", "aftermath.soFar"),
      item("export", "file-export", "list.export"),
      item("battles", "list", "list.title"),
    ],
    [{ ...item("endBattle", "flag-checkered", "end.title"), off }],
  ];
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
    strength: strengthOf(seen),
    phases: display.phases?.list(state).map(({ label, current }) => ({ label: seen.say(label), current })),
    mayEndRound: isGM && display.roundEnd !== undefined,
    opening: mayOpen
      ? { label: seen.say(openingLabel(seen, opening.order)), icon: display.menu.icons[opening.order] }
      : undefined,
    tools: isGM && {
      mayUndo: log.undoKey !== undefined,
      mayRedo: log.redoKey !== undefined,
      mayAmend: amendable(seen) !== undefined,
      menu: toolsMenuOf(seen),
    },
  };
}

// The top of the tracker: where the battle stands, and what comes next.
import { verdictOf } from "../../../engine/end.ts";
import { line } from "../../../engine/line.ts";
import { isBehind } from "../../connection.ts";
import { cuesOf } from "../../present/cues.ts";
import { labelOf } from "../../present/form.ts";
import type { Perspective } from "../../present/perspective.ts";
import { markContext } from "../../present/pieces.ts";
import { say } from "../../words.ts";
import { amendable } from "../order-dialog.ts";

const openingLabel = ({ battle }: Perspective, order: string) => line(`${battle.rules.id}.command.${order}.label`);

export function nextStep(seen: Perspective): string {
  const { battle, state, ui } = seen;
  const trouble = troubleOf(seen);
  if (trouble) return trouble.text;
  if (state.over) return seen.say(verdictOf(state));
  if (battle.queue.length > 0) return say("next.waiting");
  if (battle.opening)
    return say("next.opening", { round: state.round, opening: openingLabel(seen, battle.opening.order) });
  const invitation = ui.invitation?.(state);
  if (invitation && seen.commands(invitation.actor)) return seen.say(invitation.text);
  if (ui.nextStep) return seen.say(ui.nextStep(state));
  const count = ui.roundEnd?.(state).yetToAct.filter((ref) => seen.commands(ref)).length ?? 0;
  if (count > 0) return say("next.act", { count });
  return say(game.user.isGM ? "next.endRound" : "next.others");
}

/** Why nothing can be done in this battle from here, if that is so. */
function troubleOf(seen: Perspective) {
  const { damage } = seen.battle;
  if (isBehind()) return { text: say("connection.behind"), mayReload: true };
  return damage && { text: seen.say(damage), mayReload: false };
}

export function headerOf(seen: Perspective) {
  const { battle, state, ui } = seen;
  const { log, opening } = battle;
  const { isGM } = game.user;
  const mayOpen = opening && battle.queue.length === 0 && !seen.control.objection(game.user, opening);
  return {
    name: battle.name,
    round: say("round", { round: state.round }),
    // A warning is drawn from true numbers, which a player's view may not have.
    conditions: ui
      .conditions(state)
      .filter(({ grave }) => isGM || !grave)
      .map((mark) => markContext(seen, mark)),
    trouble: troubleOf(seen),
    next: nextStep(seen),
    delegated: isGM && battle.cues.mandate !== null && !state.over,
    over: state.over,
    phases: ui.phases?.(state).map(({ label, current }) => ({ label: seen.say(label), current })),
    cues: cuesOf(seen),
    mayEndRound: isGM && ui.roundEnd !== undefined,
    opening: mayOpen
      ? { label: seen.say(openingLabel(seen, opening.order)), icon: ui.orderIcons[opening.order] }
      : undefined,
    tools: isGM && {
      mayUndo: log.undoKey !== undefined,
      mayRedo: log.redoKey !== undefined,
      mayAmend: amendable(seen) !== undefined,
      adjustables: Object.keys(ui.adjustables(state)).map((field) => ({
        field,
        icon: ui.orderIcons[`adjust.${field}`],
        label: say("headline.adjust", { subject: labelOf([battle.rules.id], field) }),
      })),
    },
  };
}

// The top of the tracker: where the battle stands, and what comes next.
import { verdictOf } from "../../engine/end.ts";
import { phrase } from "../../engine/phrase.ts";
import { isBehind } from "../../foundry/platform/connection.ts";
import { cuesOf } from "../round-controls.ts";
import { labelOf } from "../form.ts";
import type { Perspective } from "../perspective.ts";
import { markContext } from "../pieces.ts";
import { say } from "../../foundry/platform/words.ts";
import { amendable } from "../../foundry/ui/orders/order-dialog.ts";

const openingLabel = ({ battle }: Perspective, order: string) => phrase(`${battle.rules.id}.command.${order}.label`);

export function nextStep(seen: Perspective): string {
  const { battle, state, display } = seen;
  const trouble = troubleOf(seen);
  if (trouble) return trouble.text;
  if (state.over) return seen.say(verdictOf(state));
  if (battle.queue.length > 0) return say("next.waiting");
  if (battle.opening)
    return say("next.opening", { round: state.round, opening: openingLabel(seen, battle.opening.order) });
  const invitation = display.invitation?.(state);
  if (invitation && seen.commands(invitation.actor)) return seen.say(invitation.text);
  if (display.nextStep) return seen.say(display.nextStep(state));
  const count = display.roundEnd?.(state).yetToAct.filter((ref) => seen.commands(ref)).length ?? 0;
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
  const { battle, state, display } = seen;
  const { log, opening } = battle;
  const { isGM } = game.user;
  const mayOpen = opening && battle.queue.length === 0 && !seen.control.objection(game.user, opening);
  return {
    name: battle.name,
    round: say("round", { round: state.round }),
    // A warning is drawn from true numbers, which a player's view may not have.
    conditions: display
      .conditions(state)
      .filter(({ grave }) => isGM || !grave)
      .map((mark) => markContext(seen, mark)),
    trouble: troubleOf(seen),
    next: nextStep(seen),
    delegated: isGM && battle.cues.mandate !== null && !state.over,
    over: state.over,
    phases: display.phases?.(state).map(({ label, current }) => ({ label: seen.say(label), current })),
    cues: cuesOf(seen),
    mayEndRound: isGM && display.roundEnd !== undefined,
    opening: mayOpen
      ? { label: seen.say(openingLabel(seen, opening.order)), icon: display.orderIcons[opening.order] }
      : undefined,
    tools: isGM && {
      mayUndo: log.undoKey !== undefined,
      mayRedo: log.redoKey !== undefined,
      mayAmend: amendable(seen) !== undefined,
      adjustables: Object.keys(display.adjustables(state)).map((field) => ({
        field,
        icon: display.orderIcons[`adjust.${field}`],
        label: say("headline.adjust", { subject: labelOf([battle.rules.id], field) }),
      })),
    },
  };
}

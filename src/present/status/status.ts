// Where the battle stands for one user, as the tracker and the command panel both say it.
import { verdictOf } from "../../engine/end.ts";
import { headlineOf, readOrder } from "../../engine/order.ts";
import { armyRef, type Phrase, phrase, reasonAgainst, unitRef } from "../../engine/phrase.ts";
import { turnOf } from "../../engine/turn.ts";
import type { Action } from "../../referee/requests.ts";
import { gmsAt } from "../../referee/table.ts";
import { pickedUnit } from "../../referee/turns.ts";
import { rollCallOf } from "./attendance.ts";
import { decisionsOf } from "./decisions.ts";
import { declarationsOf } from "./declarations.ts";
import { deedsInHand } from "../scenario/deeds.ts";
import type { Perspective } from "../perspective.ts";
import { invitationOf, promptOf } from "./prompt.ts";
import { roundControlsOf, whoOwes } from "./round-controls.ts";
import { stripOf } from "../scenario/story.ts";

export const openingLabel = ({ battle }: Perspective, order: string): Phrase =>
  phrase(`${battle.rules.id}.command.${order}.label`);

function nextStep(seen: Perspective): string {
  const { battle, state, display } = seen;
  if (state.over) return seen.say(verdictOf(state));
  if (battle.queue.length > 0) return seen.say("next.waiting");
  if (battle.opening)
    return seen.say("next.opening", { round: state.round, opening: openingLabel(seen, battle.opening.order) });

  const invitation = display.invitation?.(state);
  if (invitation && seen.commands(invitation.actor)) return seen.say(invitation.text);
  const mayMarkReady = state.armies.some(({ id }) => seen.commands(armyRef(id)));
  if (turnOf(battle.rules, state, "sealed") && !mayMarkReady) return seen.say("next.sealedByOthers");
  const picked = pickedUnit(battle);
  if (picked !== undefined) return seen.say("next.picked", { unit: unitRef(picked) });
  if (display.phases) return [seen.say(display.phases.nextStep(state)), whoOwes(seen)].filter(Boolean).join(" ");
  const count = display.roundEnd?.(state).yetToAct.filter((ref) => seen.commands(ref)).length ?? 0;
  if (count > 0) return seen.say("next.act", { count });
  return seen.say(seen.user.isGM ? "next.endRound" : "next.others");
}

/** Why nothing can be done in this battle from here, if that is so. */
function troubleOf(seen: Perspective, cutOff: boolean) {
  const { damage } = seen.battle;
  if (cutOff) return { text: seen.say("connection.behind"), mayReload: true };
  return damage && { text: seen.say(damage), mayReload: false };
}

function warningOf(seen: Perspective): string | undefined {
  const { battle, table, user, state } = seen;
  if (!user.isGM)
    return state.over || gmsAt(table).some(({ active }) => active) ? undefined : seen.say("connection.noGm");
  const parts = battle.lostParts.map((part) => phrase(`error.part.${part}`));
  return parts.length > 0 ? seen.say("error.lostParts", { parts }) : undefined;
}

/** `cutOff` is set while this user's page may have missed something. */
export function statusOf(seen: Perspective, cutOff: boolean) {
  const trouble = troubleOf(seen, cutOff);
  return {
    name: seen.battle.name,
    round: seen.say("round", { round: seen.state.round }),
    trouble,
    warning: trouble ? undefined : warningOf(seen),
    next: nextStep(seen),
    controls: roundControlsOf(seen),
    prompt: promptOf(seen),
    invitation: invitationOf(seen),
    decisions: decisionsOf(seen),
    rollCall: rollCallOf(seen),
    declarations: declarationsOf(seen),
    strip: stripOf(seen),
    deedsInHand: trouble ? [] : deedsInHand(seen),
  };
}

/** What a user is shown while their request has had no answer. */
export function pendingText(seen: Perspective, action: Action): string {
  const { rules } = seen.battle;
  const written = action.kind === "give" || action.kind === "declare" ? action.order : undefined;
  if (!written || reasonAgainst(() => readOrder(rules, seen.state, written))) return seen.say("connection.sending");
  return seen.say("connection.sendingOrder", {
    order: headlineOf(rules, seen.state, readOrder(rules, seen.state, written)),
  });
}

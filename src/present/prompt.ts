// What the battle is waiting for, with the buttons that this user may press. Chat, tracker and panel all show this.
import { isUnrolled, type Job } from "../engine/queue.ts";
import type { Question } from "../engine/ruleset.ts";
import { checkAsSeen } from "../engine/view.ts";
import { awaitedPlayers, hasRolledDie, waitingOrder } from "../referee/waiting.ts";
import { say } from "../foundry/platform/words.ts";
import { menuFor, nameOfAim } from "./menu.ts";
import type { Perspective } from "./perspective.ts";
import { checkContext } from "./report.ts";

function jobContext(seen: Perspective, job: Job) {
  return {
    job: job.id,
    headline: seen.announce(job.headline),
    mayCancel: game.user.isGM || (job.user === game.user.id && !hasRolledDie(job)),
  };
}

/** Only those who may answer see the question: that it can be asked tells something of the other army. */
function questionContext(seen: Perspective, job: Job, { prompt, options, decline }: Question) {
  const own = options
    .map((option, index) => ({ ...option, index }))
    .filter(({ by, value }) => seen.commands(by) && !job.passed.includes(value));
  if (own.length === 0) return undefined;
  return {
    text: seen.say(prompt),
    options: own.map(({ index, label }) => ({ index, label: seen.say(label) })),
    decline: seen.say(decline),
  };
}

export function promptOf(seen: Perspective) {
  const { battle } = seen;
  const waiting = waitingOrder(battle);
  if (!waiting) return undefined;
  const { job, need } = waiting;
  const checks = need.kind === "dice" ? need.checks.map((check, index) => ({ check, place: need.from + index })) : [];
  const players = awaitedPlayers(battle).map(({ name }) => name);
  const mayKnowWho = game.user.isGM || need.kind === "dice";
  return {
    ...jobContext(seen, job),
    status: mayKnowWho && players.length > 0 ? say("prompt.waitingFor", { players }) : say("prompt.waiting"),
    question: need.kind === "choice" ? questionContext(seen, job, need.question) : undefined,
    division:
      need.kind === "shares" && seen.commands(need.division.by)
        ? { text: seen.say(need.division.prompt), decline: seen.say(need.division.decline) }
        : undefined,
    dice: checks
      .filter(({ place }) => job.asked.includes(place))
      .map(({ check, place }) => ({
        ...checkContext(seen, checkAsSeen(seen.view, check)),
        place,
        rolled: !isUnrolled(job, place),
        mayRoll: seen.commands(check.by),
      })),
    queued: battle.queue.slice(1).map((behind) => jobContext(seen, behind)),
  };
}

/** An earned order with its targets, for a user who may give it. */
export function invitationOf(seen: Perspective) {
  const invitation = seen.display.invitation?.(seen.state);
  const command = invitation && menuFor(seen, invitation.actor).find(({ id }) => id === invitation.command);
  if (!invitation || !command) return undefined;
  return {
    text: seen.say(invitation.text),
    label: seen.say(command.label),
    icon: command.icon,
    actor: seen.handleOf(invitation.actor),
    command: command.id,
    targets: command.open.map(({ aim, target }) => ({ target, name: nameOfAim(seen, aim) })),
  };
}

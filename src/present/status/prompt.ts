// What the battle is waiting for, with the buttons that this user may press. Chat, tracker and panel all show this.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Job } from "../../engine/queue.ts";
import type { Check } from "../../engine/report.ts";
import type { Question } from "../../engine/ruleset.ts";
import { checkAsSeen } from "../../engine/view.ts";
import { declarationOf, mayRead } from "../../referee/declarations.ts";
import { playersAt, type TableUser } from "../../referee/table.ts";
import { awaitedDice, awaitedPieces, awaitedPlayers, waitingOrder, whyNotCancel } from "../../referee/waiting.ts";
import { isSecretDeed } from "../scenario/deeds.ts";
import { menuFor, nameOfAim } from "../orders/menu.ts";
import type { Perspective } from "../perspective.ts";
import { checkContext } from "../cards/report.ts";

function jobContext(seen: Perspective, job: Job) {
  return { job: job.id, headline: seen.announce(job.headline), mayCancel: whyNotCancel(seen.user, job) === undefined };
}

/** A declared order stays as secret as it was until its own turn comes. */
function isKnown({ battle, control, user }: Perspective, job: Job): boolean {
  return (
    job.origin !== "declared" ||
    mayRead(control, user, { ...declarationOf(battle, job), revealed: job.revealed === true })
  );
}

/** Names those who are awaited. The GM answers for a piece whose players have left, and for one that has none. */
function whoIsAwaited(seen: Perspective): Phrase {
  const { battle, control } = seen;
  const namesOf = (users: readonly TableUser[]) => [...new Set(users.map(({ name }) => name))];
  const present = namesOf(awaitedPlayers(battle, control));
  const unmanned = awaitedPieces(battle).filter((piece) => control.playersOf(piece).length === 0);
  const absent = namesOf(
    playersAt(seen.table).filter((player) => unmanned.some((piece) => control.commands(player, piece))),
  );
  if (absent.length > 0)
    return phrase("prompt.waitingForAbsent", { players: [...present, ...absent], absent, count: absent.length });
  return present.length > 0 ? phrase("prompt.waitingFor", { players: present }) : phrase("prompt.waitingForGm");
}

function dieContext(seen: Perspective, job: Job, check: Check, place: number) {
  const { user } = seen;
  const mayRoll = seen.commands(check.by);
  const face = job.dice[place] ?? undefined;
  const knowsFace = face !== undefined && mayRoll && (user.isGM || !job.audience?.blind);
  return {
    ...checkContext(seen, checkAsSeen(seen.view, check)),
    place,
    rolled: face !== undefined && (knowsFace ? seen.say("prompt.rolledFace", { face }) : seen.say("prompt.rolled")),
    mayRoll,
  };
}

/** Tells a player how to roll their next die in chat, where that counts. */
function chatHintOf(seen: Perspective): string | undefined {
  if (!seen.table.settings.acceptChatRolls || seen.user.isGM) return undefined;
  const own = awaitedDice(seen.battle).find(({ check }) => seen.commands(check.by));
  return own && seen.say("prompt.orType", { sides: own.check.sides });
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
  const showsDice = need.kind === "dice" && !isSecretDeed(seen, job);
  const checks = showsDice ? need.checks.map((check, index) => ({ check, place: need.from + index })) : [];
  const mayKnowWho = seen.user.isGM || showsDice;
  return {
    ...jobContext(seen, job),
    status: seen.say(mayKnowWho ? whoIsAwaited(seen) : "prompt.waiting"),
    question: need.kind === "choice" ? questionContext(seen, job, need.question) : undefined,
    division:
      need.kind === "shares" && seen.commands(need.division.by)
        ? { text: seen.say(need.division.prompt), decline: seen.say(need.division.decline) }
        : undefined,
    dice: checks
      .filter(({ place }) => job.asked.includes(place))
      .map(({ check, place }) => dieContext(seen, job, check, place)),
    chatHint: chatHintOf(seen),
    queued: battle.queue
      .slice(1)
      .filter((behind) => isKnown(seen, behind))
      .map((behind) => jobContext(seen, behind)),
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

// What a battle is waiting for, and from whom.
import type { Ref } from "../engine/phrase.ts";
import { attemptJob, isUnrolled, type Job } from "../engine/queue.ts";
import type { Check } from "../engine/report.ts";
import type { Battle } from "./battle.ts";
import { Control } from "./control.ts";
import type { TableUser } from "./table.ts";

function tryFront(battle: Battle) {
  const [job] = battle.queue;
  const result = job && attemptJob(battle.rules, battle.state, job);
  return job && result?.status === "waiting" ? { job, ...result } : undefined;
}

const fronts = new WeakMap<Battle, ReturnType<typeof tryFront>>();

/** The order at the front of the queue, with what it needs. Every window asks, so it is tried only once. */
export function waitingOrder(battle: Battle) {
  if (!fronts.has(battle)) fronts.set(battle, tryFront(battle));
  return fronts.get(battle);
}

/** The dice that players have been asked for and have not rolled. */
export function awaitedDice(battle: Battle): { place: number; check: Check }[] {
  const waiting = waitingOrder(battle);
  if (waiting?.need.kind !== "dice") return [];
  const { job, need } = waiting;
  return need.checks
    .map((check, index) => ({ check, place: need.from + index }))
    .filter(({ place }) => job.asked.includes(place) && isUnrolled(job, place));
}

/** The pieces that the waiting order needs something from. */
export function awaitedPieces(battle: Battle): Ref[] {
  const { job, need } = waitingOrder(battle) ?? {};
  if (need?.kind === "shares") return [need.division.by];
  if (need?.kind !== "choice") return awaitedDice(battle).map(({ check }) => check.by);
  return need.question.options.filter(({ value }) => !job?.passed.includes(value)).map(({ by }) => by);
}

/** The connected players whom the waiting order needs something from. */
export const awaitedPlayers = (battle: Battle, control: Control): TableUser[] => [
  ...new Set(awaitedPieces(battle).flatMap((piece) => control.playersOf(piece))),
];

/** The key of the reason why a user cannot call a queued order off. A player can only until they have learned something by it. */
export function whyNotCancel(user: TableUser, job: Job): string | undefined {
  if (user.isGM) return undefined;
  if (job.user !== user.id) return "authority.notYourOrder";
  if (job.origin === "declared") return "authority.resolving";
  if (job.dice.some((face) => face !== null)) return "authority.dieRolled";
  return Object.keys(job.choices).length + job.passed.length > 0 ? "authority.answered" : undefined;
}

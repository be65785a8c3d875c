// What a battle is waiting for, and from whom.
import { attemptJob, isUnrolled, type Job } from "../engine/queue.ts";
import type { Check } from "../engine/report.ts";
import type { Battle } from "./battle.ts";
import { Control } from "./control.ts";

/** The order at the front of the queue, with what it needs. */
export function waitingOrder(battle: Battle) {
  const [job] = battle.queue;
  const result = job && attemptJob(battle.rules, battle.state, job);
  return job && result?.status === "waiting" ? { job, ...result } : undefined;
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

/** The connected players whom the waiting order needs something from. */
export function awaitedPlayers(battle: Battle): User[] {
  const waiting = waitingOrder(battle);
  const options = waiting?.need.kind === "choice" ? waiting.need.question.options : [];
  const open = options.filter(({ value }) => !waiting?.job.passed.includes(value));
  const dividers = waiting?.need.kind === "shares" ? [waiting.need.division] : [];
  const control = new Control(battle);
  return [
    ...new Set(
      [...open, ...dividers, ...awaitedDice(battle).map(({ check }) => check)].flatMap(({ by }) =>
        control.playersOf(by),
      ),
    ),
  ];
}

export const hasRolledDie = (job: Job): boolean => job.dice.some((face) => face !== null);

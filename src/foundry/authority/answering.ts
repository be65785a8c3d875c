// Answering the order that waits: its dice, its question, or calling it off.
import { Fault, line } from "../../engine/line.ts";
import { attemptJob, type Die, type Job, withDie } from "../../engine/queue.ts";
import { rollDie } from "../dice/rolls.ts";
import { Control } from "./control.ts";
import { type Errand, refuse, userIdOf } from "./errand.ts";
import { tell } from "./notices.ts";
import type { ActionOf } from "./requests.ts";
import { runQueue } from "./run-queue.ts";
import { awaitedDice, hasRolledDie, waitingOrder } from "./waiting.ts";

function frontJob({ battle }: Errand, id: string): Job {
  const [job] = battle.queue;
  return job?.id === id ? job : refuse("authority.notWaiting");
}

const resume = (errand: Errand, job: Job) => runQueue(errand, [job, ...errand.battle.queue.slice(1)]);

export async function roll(errand: Errand, action: ActionOf<"roll">): Promise<void> {
  const job = frontJob(errand, action.job);
  const { check, place } =
    awaitedDice(errand.battle).find((die) => die.place === action.place) ?? refuse("authority.rolled");
  if (!new Control(errand.battle).commands(errand.sender, check.by)) refuse("authority.notYourDie");
  await resume(errand, withDie(job, place, await rollDie(check.sides)));
}

/** A roll that answers nothing is simply a roll, so it is passed over without a word. */
export async function acceptRoll(errand: Errand, { sides, face }: Die & { sides: number }): Promise<void> {
  const { battle, sender } = errand;
  const control = new Control(battle);
  const [job] = battle.queue;
  const awaited = awaitedDice(battle).find(({ check }) => check.sides === sides && control.commands(sender, check.by));
  if (job && awaited) await resume(errand, withDie(job, awaited.place, { face }));
}

export async function answer(errand: Errand, action: ActionOf<"answer">): Promise<void> {
  const { battle, sender } = errand;
  const job = frontJob(errand, action.job);
  const need = waitingOrder(battle)?.need;
  if (need?.kind !== "choice") refuse("authority.notWaiting");
  const { field, options } = need.question;
  const control = new Control(battle);
  const own = options.filter(({ by }) => control.commands(sender, by));
  const chosen = action.option === null ? undefined : options[action.option];
  if (action.option === null ? own.length === 0 : !chosen || !own.includes(chosen)) refuse("authority.notYourChoice");

  // One player's no does not speak for another's sorcerer.
  const passed = [...job.passed, ...own.map(({ value }) => value)];
  const settled = chosen !== undefined || options.every(({ value }) => passed.includes(value));
  const choices = { ...job.choices, [field]: chosen?.value ?? null };
  await resume(errand, settled ? { ...job, choices, passed: [] } : { ...job, passed });
}

export async function divide(errand: Errand, action: ActionOf<"divide">): Promise<void> {
  const { battle, sender } = errand;
  const job = frontJob(errand, action.job);
  const need = waitingOrder(battle)?.need;
  if (need?.kind !== "shares") refuse("authority.notWaiting");
  if (!new Control(battle).commands(sender, need.division.by)) refuse("authority.notYourChoice");
  const answered = { ...job, choices: { ...job.choices, [need.division.field]: action.shares } };
  // Bad shares must leave the order waiting: refusing it would let its die be rolled again.
  const result = attemptJob(battle.rules, battle.state, answered);
  if (result.status === "refused") throw new Fault(result.reason);
  await resume(errand, answered);
}

export async function cancel(errand: Errand, action: ActionOf<"cancel">): Promise<void> {
  const { battle, sender } = errand;
  const job = battle.queue.find(({ id }) => id === action.job) ?? refuse("authority.notWaiting");
  const own = job.user === userIdOf(sender);
  if (!sender.isGM && !own) refuse("authority.notYourOrder");
  if (!sender.isGM && hasRolledDie(job)) refuse("authority.dieRolled");
  await runQueue(
    errand,
    battle.queue.filter((other) => other !== job),
    // Or the commander would give the same order again.
    job.batch === battle.cues.mandate ? { cues: { ...battle.cues, mandate: null } } : {},
  );
  if (!own) tell(job.user, battle.id, line("authority.cancelled", { order: job.headline }));
}

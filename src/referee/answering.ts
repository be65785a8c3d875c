// Answering the order that waits: its dice, its question, or calling it off.
import { Fault, phrase } from "../engine/phrase.ts";
import { attemptJob, type Die, type Job, withDie } from "../engine/queue.ts";
import { rollDie } from "../foundry/platform/rolls.ts";
import { Control } from "./control.ts";
import { type RequestContext, refuse, userIdOf } from "./context.ts";
import { tell } from "../foundry/net/notices.ts";
import type { ActionOf } from "./requests.ts";
import { runQueue } from "./run-queue.ts";
import { awaitedDice, hasRolledDie, waitingOrder } from "./waiting.ts";

function frontJob({ battle }: RequestContext, id: string): Job {
  const [job] = battle.queue;
  return job?.id === id ? job : refuse("authority.notWaiting");
}

const resume = (context: RequestContext, job: Job) => runQueue(context, [job, ...context.battle.queue.slice(1)]);

export async function roll(context: RequestContext, action: ActionOf<"roll">): Promise<void> {
  const job = frontJob(context, action.job);
  const { check, place } =
    awaitedDice(context.battle).find((die) => die.place === action.place) ?? refuse("authority.rolled");
  if (!new Control(context.battle).commands(context.sender, check.by)) refuse("authority.notYourDie");
  await resume(context, withDie(job, place, await rollDie(check.sides)));
}

/** A roll that answers nothing is simply a roll, so it is passed over without a word. */
export async function acceptRoll(context: RequestContext, { sides, face }: Die & { sides: number }): Promise<void> {
  const { battle, sender } = context;
  const control = new Control(battle);
  const [job] = battle.queue;
  const awaited = awaitedDice(battle).find(({ check }) => check.sides === sides && control.commands(sender, check.by));
  if (job && awaited) await resume(context, withDie(job, awaited.place, { face }));
}

export async function answer(context: RequestContext, action: ActionOf<"answer">): Promise<void> {
  const { battle, sender } = context;
  const job = frontJob(context, action.job);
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
  await resume(context, settled ? { ...job, choices, passed: [] } : { ...job, passed });
}

export async function divide(context: RequestContext, action: ActionOf<"divide">): Promise<void> {
  const { battle, sender } = context;
  const job = frontJob(context, action.job);
  const need = waitingOrder(battle)?.need;
  if (need?.kind !== "shares") refuse("authority.notWaiting");
  if (!new Control(battle).commands(sender, need.division.by)) refuse("authority.notYourChoice");
  const answered = { ...job, choices: { ...job.choices, [need.division.field]: action.shares } };
  // Bad shares must leave the order waiting: refusing it would let its die be rolled again.
  const result = attemptJob(battle.rules, battle.state, answered);
  if (result.status === "refused") throw new Fault(result.reason);
  await resume(context, answered);
}

export async function cancel(context: RequestContext, action: ActionOf<"cancel">): Promise<void> {
  const { battle, sender } = context;
  const job = battle.queue.find(({ id }) => id === action.job) ?? refuse("authority.notWaiting");
  const own = job.user === userIdOf(sender);
  if (!sender.isGM && !own) refuse("authority.notYourOrder");
  if (!sender.isGM && hasRolledDie(job)) refuse("authority.dieRolled");
  await runQueue(
    context,
    battle.queue.filter((other) => other !== job),
    // Or the commander would give the same order again.
    job.batch === battle.cues.mandate ? { cues: { ...battle.cues, mandate: null } } : {},
  );
  if (!own) tell(job.user, battle.id, phrase("authority.cancelled", { order: job.headline }));
}

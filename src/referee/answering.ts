// Answering the order that waits: its dice, its question, or calling it off.
import { Fault, phrase } from "../engine/phrase.ts";
import { attemptJob, type Job, withDie } from "../engine/queue.ts";
import type { BattleRecord } from "../files/record.ts";
import { runQueue } from "./commit.ts";
import { controlOf, noticeFor, refuse, type RequestContext, signalChanges } from "./context.ts";
import type { ActionOf } from "./requests.ts";
import { type Ruling, withNotices } from "./ruling.ts";
import { gmsAt } from "./table.ts";
import { awaitedDice, awaitedPlayers, waitingOrder, whyNotCancel } from "./waiting.ts";

function frontJob({ battle, table }: RequestContext, id: string): Job {
  if (battle.id !== table.battleId) refuse("authority.offTable");
  const [job] = battle.queue;
  return job?.id === id ? job : refuse("authority.notWaiting");
}

export const resume = (context: RequestContext, job: Job, changes?: Partial<BattleRecord>): Promise<Ruling> =>
  runQueue(context, [job, ...context.battle.queue.slice(1)], { changes });

export async function roll(context: RequestContext, action: ActionOf<"roll">): Promise<Ruling> {
  const job = frontJob(context, action.job);
  const { check, place } =
    awaitedDice(context.battle).find((die) => die.place === action.place) ?? refuse("authority.rolled");
  if (!controlOf(context).commands(context.sender, check.by)) refuse("authority.notYourDie");
  return resume(context, withDie(job, place, await context.services.roll(check.sides)));
}

export async function answer(context: RequestContext, action: ActionOf<"answer">): Promise<Ruling> {
  const { battle, sender } = context;
  const job = frontJob(context, action.job);
  const need = waitingOrder(battle)?.need;
  if (need?.kind !== "choice") refuse("authority.notWaiting");
  const { field, options } = need.question;
  const control = controlOf(context);
  const own = options.filter(({ by }) => control.commands(sender, by));
  const chosen = action.option === null ? undefined : options[action.option];
  if (action.option === null ? own.length === 0 : !chosen || !own.includes(chosen)) refuse("authority.notYourChoice");

  // One player's no does not speak for another's sorcerer.
  const passed = [...job.passed, ...own.map(({ value }) => value)];
  const settled = chosen !== undefined || options.every(({ value }) => passed.includes(value));
  const choices = { ...job.choices, [field]: chosen?.value ?? null };
  return resume(context, settled ? { ...job, choices, passed: [] } : { ...job, passed });
}

export async function divide(context: RequestContext, action: ActionOf<"divide">): Promise<Ruling> {
  const { battle, sender } = context;
  const job = frontJob(context, action.job);
  const need = waitingOrder(battle)?.need;
  if (need?.kind !== "shares") refuse("authority.notWaiting");
  if (!controlOf(context).commands(sender, need.division.by)) refuse("authority.notYourChoice");
  const answered = { ...job, choices: { ...job.choices, [need.division.field]: action.shares } };
  // Bad shares must leave the order waiting: refusing it would let its die be rolled again.
  const result = attemptJob(battle.rules, battle.state, answered);
  if (result.status === "refused") throw new Fault(result.reason);
  return resume(context, answered);
}

export async function cancel(context: RequestContext, action: ActionOf<"cancel">): Promise<Ruling> {
  const { battle, sender } = context;
  const job = battle.queue.find(({ id }) => id === action.job) ?? refuse("authority.notWaiting");
  const objection = whyNotCancel(sender, job);
  if (objection) refuse(objection);

  // Or the commander would give the same order again.
  const changes = job.batch === battle.signals.mandate ? signalChanges(battle, { mandate: null }) : {};
  const ruling = await runQueue(
    context,
    battle.queue.filter((other) => other !== job),
    { changes },
  );
  if (sender.isGM)
    return withNotices(ruling, noticeFor(context, job.user, phrase("authority.cancelled", { order: job.headline })));
  const asked = job === battle.queue[0] ? awaitedPlayers(battle, controlOf(context)) : [];
  const text = phrase("authority.calledOff", { user: sender.name, order: job.headline });
  return withNotices(
    ruling,
    [...gmsAt(context.table), ...asked].flatMap(({ id }) => noticeFor(context, id, text)),
  );
}

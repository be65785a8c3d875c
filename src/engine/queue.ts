// Live orders are resolved one at a time, and those behind wait while the first one waits for a person.
import * as v from "valibot";
import type { Entry, Log } from "./log.ts";
import { OrderSchema, sameOrder } from "./order.ts";
import { type Phrase, phrase, PhraseSchema } from "./phrase.ts";
import { attempt } from "./play.ts";
import type { Check } from "./report.ts";
import type { Ruleset } from "./ruleset.ts";
import type { BattleState } from "./state.ts";
import type { Step } from "./step.ts";
import { turnOf } from "./turn.ts";

/** The users to whom a card is whispered, if any, and whether its dice are kept even from the one who rolled. */
export const AudienceSchema = v.object({ whisper: v.array(v.string()), blind: v.boolean() });
export type Audience = v.InferOutput<typeof AudienceSchema>;

export const JobSchema = v.object({
  id: v.string(),
  /** The request that brought it. */
  batch: v.string(),
  user: v.string(),
  round: v.number(),
  order: OrderSchema,
  headline: PhraseSchema,
  dice: v.array(v.nullable(v.number())),
  /** What rolled those dice, for the host to show. The engine does not look inside. */
  rolls: v.array(v.string()),
  /** The places in `dice` that players have been asked to fill. */
  asked: v.array(v.number()),
  choices: v.record(v.string(), v.nullable(v.union([v.string(), v.boolean(), v.array(v.number())]))),
  /** The options of the open question that their owners have turned down. */
  passed: v.array(v.union([v.string(), v.boolean()])),
  /**
   * `sweep`: one of several given at once. It asks no questions, and an earlier one may make it needless.
   * `declared`: it goes back to its owner if it is refused.
   * `amended`: it asks nobody for anything.
   */
  origin: v.picklist(["given", "sweep", "declared", "amended"]),
  /** Set on a declared order that the GM has shown to both armies. */
  revealed: v.optional(v.boolean()),
  /** Who may see its card, where not everyone may. The engine does not look inside. */
  audience: v.optional(AudienceSchema),
  /** The head of the log as the writer who last stored the queue knew it. */
  head: v.optional(v.string()),
});

/** An order on its way to the log, with the answers that it has so far. */
export type Job = v.InferOutput<typeof JobSchema>;

type NewJob = Pick<Job, "id" | "batch" | "user" | "round" | "order" | "headline" | "origin"> &
  Partial<Pick<Job, "dice" | "choices" | "audience">>;

export const newJob = (job: NewJob): Job => ({ dice: [], rolls: [], asked: [], choices: {}, passed: [], ...job });

/** The entries that the job's writer did not know of. There are none unless two writers have raced. */
export const missedBy = ({ head }: Job, log: Log): Entry[] =>
  head !== undefined && log.hasPlayed(head) ? log.since(head) : [];

/** Whether an entry is what came of a job. Its order also holds the answers that the job got. */
export const resolves = ({ batch, order }: Entry, job: Job): boolean =>
  batch === job.batch && sameOrder(order, { ...order, ...job.order });

/** Whether the other writer of a race has resolved this job. */
export const wasPlayed = (job: Job, log: Log): boolean => missedBy(job, log).some((entry) => resolves(entry, job));

export interface Die {
  face: number;
  /** Absent for a die that was typed in, or that everyone has already seen rolled. */
  roll?: string;
}

export function withDie(job: Job, place: number, { face, roll }: Die): Job {
  const dice = Array.from({ length: Math.max(job.dice.length, place + 1) }, (_, at) =>
    at === place ? face : (job.dice[at] ?? null),
  );
  return { ...job, dice, rolls: roll === undefined ? job.rolls : [...job.rolls, roll] };
}

export const isUnrolled = (job: Job, place: number): boolean => (job.dice[place] ?? null) === null;

export const attemptJob = (ruleset: Ruleset, state: BattleState, job: Job) =>
  attempt(ruleset, state, job.order, {
    dice: job.dice,
    choices: job.origin === "amended" || job.origin === "sweep" ? undefined : job.choices,
  });

/** What the queue needs of the table that it runs at. */
export interface Roller {
  roll(sides: number): Promise<Die>;
  isRolledByPlayer(state: BattleState, check: Check): boolean;
  /** Whether the GM has passed over the opening order of this state's round. */
  hasSkippedOpening(state: BattleState): boolean;
}

export interface Progress {
  state: BattleState;
  done: { job: Job; step: Step }[];
  refused: { job: Job; reason: Phrase }[];
  /** What is left, led by the order that waits. */
  queue: Job[];
}

/** Why an order must wait for the round's opening, if it must: its first die would forfeit that. */
export function openingRefusal(ruleset: Ruleset, state: BattleState, order: Job["order"]): Phrase | undefined {
  const opening = turnOf(ruleset, state, "opening")?.order;
  if (!opening || opening.order === order.order || ruleset.rules[order.order]?.outsideTheRound) return undefined;
  if (attempt(ruleset, state, order, { dice: [] }).status !== "waiting") return undefined;
  return phrase("refusal.opening", { opening: phrase(`${ruleset.id}.command.${opening.order}.label`) });
}

type Outcome = { job: Job } & ({ reason: Phrase } | { step: Step; state: BattleState } | { waits: true });

async function work(ruleset: Ruleset, state: BattleState, given: Job, roller: Roller): Promise<Outcome> {
  let job = given;
  if (job.round !== state.round) return { job, reason: phrase("refusal.roundEnded") };
  const mayRoll = job.origin === "amended" || roller.hasSkippedOpening(state);
  const tooEarly = mayRoll ? undefined : openingRefusal(ruleset, state, job.order);
  if (tooEarly) return { job, reason: tooEarly };

  for (;;) {
    const result = attemptJob(ruleset, state, job);
    if (result.status === "refused") return { job, reason: result.reason };
    if (result.status === "done") return { job, step: result.step, state: result.state };
    if (result.need.kind !== "dice") return { job, waits: true };

    const { checks, from } = result.need;
    const missing = checks
      .map((check, index) => ({ check, place: from + index }))
      .filter(({ place }) => isUnrolled(job, place));
    const asked = missing
      .filter(
        ({ check, place }) =>
          job.asked.includes(place) || (job.origin !== "amended" && roller.isRolledByPlayer(state, check)),
      )
      .map(({ place }) => place);
    // The GM's dice fall last, so that a player can still take the order back until they roll.
    if (asked.length > 0) return { job: { ...job, asked: [...new Set([...job.asked, ...asked])] }, waits: true };
    for (const { check, place } of missing) job = withDie(job, place, await roller.roll(check.sides));
  }
}

/** Resolves orders from the front of the queue, until one has to wait or none is left. */
export async function advance(
  ruleset: Ruleset,
  state: BattleState,
  jobs: readonly Job[],
  roller: Roller,
): Promise<Progress> {
  const progress: Progress = { state, done: [], refused: [], queue: [] };
  for (const [index, next] of jobs.entries()) {
    const outcome = await work(ruleset, progress.state, next, roller);
    if ("waits" in outcome) return { ...progress, queue: [outcome.job, ...jobs.slice(index + 1)] };
    if ("reason" in outcome) {
      progress.refused.push(outcome);
    } else {
      progress.done.push({ job: outcome.job, step: outcome.step });
      progress.state = outcome.state;
    }
  }
  return progress;
}

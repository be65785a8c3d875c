// The commander at a live table. Its orders take the way of any other, with the table's dice and the players' own answers.
import { type Advice, type Commander, covers, type Remit } from "../engine/commander.ts";
import { fight } from "../engine/fight.ts";
import { checkLimit } from "../engine/limits.ts";
import { headlineOf } from "../engine/order.ts";
import { armyRef, type Ref } from "../engine/phrase.ts";
import { advance, attemptJob, type Job, type Progress } from "../engine/queue.ts";
import { armyIdOf, type BattleState } from "../engine/state.ts";
import { loadCommander } from "../rules/commanders.ts";
import type { Battle } from "./battle.ts";
import { rollerFor } from "./commit.ts";
import { controlOf, jobFor, type RequestContext } from "./context.ts";
import { openRolls } from "./open-roll.ts";

/** Between so many orders the page is given a moment to draw itself. */
const ORDERS_A_SLICE = 100;

const nothingYet = ({ state }: Battle): Progress => ({ state, done: [], refused: [], queue: [] });

const jobOf = (context: RequestContext, state: BattleState, order: Job["order"]): Job => ({
  ...jobFor(context, order, "given", headlineOf(context.battle.rules, state, order)),
  round: state.round,
});

function remitsOf(battle: Battle, state: BattleState, pieces: readonly Ref[]): Remit[] {
  return state.armies.map(({ id: army }) => ({
    army,
    pieces: pieces.filter((piece) => armyIdOf(state, piece) === army),
    skipsOpening: battle.hasSkippedOpening,
  }));
}

/**
 * The commander, who at a table also answers what the state asks of its pieces, once `mayAnswer`. No answer bears on who
 * wins, so a forecast does without them.
 */
async function commanderAt({ rules, display }: Battle, mayAnswer = () => true): Promise<Commander> {
  const commander = await loadCommander(rules.id);
  return {
    ...commander,
    next(state, remit) {
      const isOwn = (by: Ref) => armyIdOf(state, by) === remit.army && covers(remit, by.kind, by.id);
      const dilemma = display.dilemmas?.(state).find(({ by }) => isOwn(by));
      const order = dilemma?.answers[0]?.order;
      return order && mayAnswer() ? { order, reason: dilemma.text } : commander.next(state, remit);
    },
  };
}

/** The job with its open question answered, unless the answer is a player's to give. */
function answered(commander: Commander, context: RequestContext, state: BattleState, job: Job): Job | undefined {
  const result = attemptJob(commander.ruleset, state, job);
  const need = result.status === "waiting" ? result.need : undefined;
  const control = controlOf(context, state);
  const isPlayers = (by: Ref) => control.playersOf(by).length > 0;
  if (need?.kind === "shares" && !isPlayers(need.division.by))
    return { ...job, choices: { ...job.choices, [need.division.field]: null } };
  if (need?.kind !== "choice" || need.question.options.some(({ by }) => isPlayers(by))) return undefined;
  const { question } = need;
  const army = armyIdOf(state, question.options[0]?.by ?? armyRef(""));
  return {
    ...job,
    choices: { ...job.choices, [question.field]: commander.answer(state, { army }, job.order, question) ?? null },
  };
}

/** Plays the pieces until they have nothing more to do in this round, or an order has to wait for a player. */
export async function playPieces(context: RequestContext, pieces: readonly Ref[]): Promise<Progress> {
  const { battle, table } = context;
  const progress = nothingYet(battle);
  // An answer is an order, and is not worth closing the roll that a player may be about to pay for.
  const isRollOpen = table.users.some((user) => user.active && openRolls(battle, table, user).length > 0);
  const commander = await commanderAt(battle, () => !isRollOpen || progress.done.length > 0);
  const remits = remitsOf(battle, battle.state, pieces);

  /** Where the rules leave it open, the armies take turns. */
  function nextAdvice(): Advice | undefined {
    const [first, second] = remits.reverse();
    return (first && commander.next(progress.state, first)) ?? (second && commander.next(progress.state, second));
  }

  const isGoingOn = () => !progress.state.over && progress.state.round === battle.state.round;
  for (let advice = nextAdvice(); advice; advice = isGoingOn() ? nextAdvice() : undefined) {
    for (let job: Job | undefined = jobOf(context, progress.state, advice.order); job;) {
      const { state, done, refused, queue } = await advance(battle.rules, progress.state, [job], rollerFor(context));
      Object.assign(progress, { state, refused, queue });
      progress.done.push(...done);
      job = queue[0] && answered(commander, context, state, queue[0]);
    }
    if (progress.queue.length > 0 || progress.refused.length > 0) break;
  }
  return progress;
}

/** Fights both armies to the end, with seeded dice: nobody wants to watch a thousand of them roll. */
export async function fightToTheEnd(context: RequestContext): Promise<Progress> {
  const { battle } = context;
  const progress = nothingYet(battle);
  const commander = await commanderAt(battle);
  for (const { step, state } of fight(commander, battle.state, { seed: context.services.newSeed() })) {
    const count = progress.done.push({ job: jobFor(context, step.order, "given", step.headline), step });
    progress.state = state;
    checkLimit("orders", battle.log.played.length + count);
    if (count % ORDERS_A_SLICE === 0) await context.services.breathe();
  }
  return progress;
}

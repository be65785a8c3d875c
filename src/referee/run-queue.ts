// Resolves what can be resolved, stores it in one write, and only then tells the table.
import { checkLimit, checkPieces } from "../engine/limits.ts";
import { Fault, type Phrase, phrase } from "../engine/phrase.ts";
import { chain } from "../engine/log.ts";
import { refusalOf, ruleFor } from "../engine/order.ts";
import { advance, type Job, type Progress, type Table } from "../engine/queue.ts";
import { armyIdOf, type BattleState } from "../engine/state.ts";
import { piecesIn } from "../engine/view.ts";
import { type Cues, type Declaration, storedEntries } from "../files/record.ts";
import type { Battle } from "./battle.ts";
import { battleAt } from "../foundry/storage/store.ts";
import { planCards, postCards, syncPrompt } from "../foundry/chat/post.ts";
import { audience } from "../foundry/platform/compat.ts";
import { rollDie } from "../foundry/platform/rolls.ts";
import { isOn } from "../foundry/platform/settings.ts";
import { notify, reasonOf, say } from "../foundry/platform/words.ts";
import { writePlay } from "../foundry/net/claim.ts";
import { Control } from "./control.ts";
import type { RequestContext } from "./context.ts";
import { tell } from "../foundry/net/notices.ts";

export function tableOf(battle: Battle): Table {
  return {
    roll: rollDie,
    isRolledByPlayer: (state, { by }) => isOn("playersRoll") && new Control(battle, state).playersOf(by).length > 0,
    hasSkippedOpening: ({ round }) => round === battle.state.round && battle.hasSkippedOpening,
  };
}

/** A reason that gives nothing away: the one that the owner's own view has, or else none that concerns a secret. */
function reasonForOwner(battle: Battle, state: BattleState, job: Job, reason: Phrase): Phrase {
  const owner = game.users.get(job.user);
  if (!owner || owner.isGM) return reason;
  const view = new Control(battle, state).viewFor(owner);
  const secret = piecesIn(reason).some((ref) => view.veil(ref).health);
  return secret ? (refusalOf(battle.rules, view.state, job.order) ?? phrase("veil.refusal")) : reason;
}

export function declarationOf({ rules, state }: Battle, { id, user, round, order, headline }: Job): Declaration {
  const [giver] = ruleFor(rules, order.order).givenBy?.(state, order) ?? [];
  return {
    id,
    user,
    round,
    order,
    headline,
    army: giver ? armyIdOf(state, giver) : "",
    revealed: false,
    returned: null,
  };
}

interface Extras {
  /** The entry that the new ones follow, where that is not the head. */
  parent?: string;
  declarations?: Declaration[];
  cues?: Cues;
}

/** Throws a Fault, after the rest is stored, if the context's own order was refused. */
export async function commit(context: RequestContext, progress: Progress, extras: Extras = {}): Promise<void> {
  const { battle } = context;
  const { parent = battle.log.head, declarations = battle.declarations } = extras;
  const privacy = audience().whisper.length > 0 ? { privateDice: true } : {};
  const entries = chain(
    parent,
    progress.done.map(({ job, step }) => ({ step: { ...step, ...privacy }, batch: job.batch })),
    () => foundry.utils.randomID(),
  );
  checkPieces(progress.state, battle.state);
  if (entries.length > 0) checkLimit("orders", battle.log.upTo(parent).length + entries.length);
  const head = entries.at(-1)?.key;
  const cards = planCards(battle, entries, progress);

  const refused = progress.refused
    .filter(({ job }) => job.origin !== "sweep")
    .map(({ job, reason }) => ({ job, reason: reasonForOwner(battle, progress.state, job, reason) }));
  const returned = refused
    .filter(({ job }) => job.origin === "declared")
    .map(({ job, reason }) => ({ ...declarationOf(battle, job), returned: reason }));

  await writePlay(battle, {
    ...(extras.cues && { cues: JSON.stringify(extras.cues) }),
    ...(head && { entries: storedEntries(entries), head, tip: head }),
    diceCard: cards.findLast((card) => card.rolls.length > 0)?.id ?? battle.record.diceCard,
    queue: JSON.stringify(progress.queue),
    declarations: JSON.stringify([...declarations, ...returned]),
  });

  // The order stands whatever becomes of its card, so a failure here must not look like a refusal.
  await postCards(cards)
    .then(() => syncPrompt(battleAt(battle.id)))
    .catch((error: unknown) => notify("error", say("error.noCard", { reason: reasonOf(error) })));

  const own = refused.find(({ job }) => job.batch === context.id && job.origin === "given");
  for (const { job, reason } of refused.filter((other) => other !== own)) {
    tell(job.user, battle.id, phrase("authority.returned", { order: job.headline, reason }));
  }
  if (own) throw new Fault(own.reason);
}

export async function runQueue(context: RequestContext, jobs: readonly Job[], extras?: Extras): Promise<void> {
  const { battle } = context;
  await commit(context, await advance(battle.rules, battle.state, jobs, tableOf(battle)), extras);
}

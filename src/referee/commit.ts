// Resolves what can be resolved, and turns that into one write, its cards and its notices.
import { checkOrders, checkPieces } from "../engine/limits.ts";
import { chain } from "../engine/log.ts";
import { refusalOf } from "../engine/order.ts";
import { type Phrase, phrase } from "../engine/phrase.ts";
import { advance, type Job, type Progress, type Roller } from "../engine/queue.ts";
import type { BattleState } from "../engine/state.ts";
import { piecesIn } from "../engine/view.ts";
import { type BattleRecord, type Declaration, storedEntries } from "../files/record.ts";
import type { Battle } from "./battle.ts";
import { planCards } from "./cards.ts";
import { controlOf, type RequestContext } from "./context.ts";
import { declarationOf, whyReturned } from "./declarations.ts";
import { forestalledNotices } from "./deeds.ts";
import type { Notice, Ruling } from "./ruling.ts";
import { userAt } from "./table.ts";

export function rollerFor(context: RequestContext): Roller {
  const { battle, table, services } = context;
  const playersRoll = (table.settings.playersRoll || table.settings.acceptChatRolls) && battle.id === table.battleId;
  return {
    roll: (sides) => services.roll(sides),
    isRolledByPlayer: (state, { by }) => playersRoll && controlOf(context, state).playersOf(by).length > 0,
    hasSkippedOpening: ({ round }) => round === battle.state.round && battle.hasSkippedOpening,
  };
}

/** A reason that gives nothing away: the one that the owner's own view has, or else none that concerns a secret. */
function reasonForOwner(context: RequestContext, state: BattleState, job: Job, reason: Phrase): Phrase {
  const owner = userAt(context.table, job.user);
  if (!owner || owner.isGM) return reason;
  const view = controlOf(context, state).viewFor(owner);
  const secret = piecesIn(reason).some((ref) => view.veil(ref).health);
  return secret ? (refusalOf(context.battle.rules, view.state, job.order) ?? phrase("veil.refusal")) : reason;
}

function checkGrowth({ log, state }: Battle, parent: string, { done, state: after }: Progress): void {
  checkPieces(after, state);
  const last = done.at(-1);
  if (last) checkOrders(log.upTo(parent).length + done.length, last.step.order.order);
}

/** A roll that was in chat before a die was asked for does not answer it. */
function chatMarkChanges({ battle, services }: RequestContext, [front]: readonly Job[]): Partial<BattleRecord> {
  const [before] = battle.queue;
  const askedBefore = before && before.id === front?.id ? before.asked.length : 0;
  return front && front.asked.length > askedBefore ? { chatMark: services.chatRolls().at(-1)?.id ?? "" } : {};
}

const returnedNotice = ({ user, headline }: Pick<Job, "user" | "headline">, reason: Phrase): Notice => ({
  user,
  text: phrase("authority.returned", { order: headline, reason }),
});

/** Tells the owners of declarations that the end of the round or of the battle has left unresolved. */
function droppedNotices(
  { battle, sender }: RequestContext,
  declarations: readonly Declaration[],
  { over, round }: BattleState,
): Notice[] {
  if (battle.state.over || (!over && round === battle.state.round)) return [];
  const reason = phrase(over ? "refusal.over" : "refusal.roundEnded");
  return declarations
    .filter((one) => !whyReturned(battle, one) && one.user !== sender.id)
    .map((one) => returnedNotice(one, reason));
}

interface Extras {
  /** The entry that the new ones follow, where that is not the head. */
  parent?: string;
  declarations?: Declaration[];
  changes?: Partial<BattleRecord>;
}

export function commit(context: RequestContext, progress: Progress, extras: Extras = {}): Ruling {
  const { battle, services } = context;
  const { parent = battle.log.head, declarations = battle.declarations } = extras;
  checkGrowth(battle, parent, progress);

  const steps = progress.done.map(({ job, step }) => ({
    step: job.audience ? { ...step, privateDice: true } : step,
    batch: job.batch,
  }));
  const entries = chain(parent, steps, () => services.newId());
  const head = entries.at(-1)?.key;
  const resolved = progress.done.flatMap(({ job }, index) => (entries[index] ? [{ entry: entries[index], job }] : []));
  const cards = planCards(context, resolved, progress.state);
  const diceCard = cards.findLast(({ rolls }) => rolls.length > 0)?.id;

  const refused = progress.refused
    .filter(({ job }) => job.origin !== "sweep")
    .map(({ job, reason }) => ({ job, reason: reasonForOwner(context, progress.state, job, reason) }));
  const returned = refused
    .filter(({ job }) => job.origin === "declared")
    .map(({ job, reason }) => ({ ...declarationOf(battle, job), returned: reason }));
  const own = refused.find(({ job }) => job.batch === context.id && job.origin === "given");

  return {
    changes: {
      ...extras.changes,
      ...chatMarkChanges(context, progress.queue),
      ...(head && { entries: storedEntries(entries), head, tip: head }),
      ...(cards.length > 0 && {
        cards: JSON.stringify(cards.map(({ id, flags, audience, joins }) => ({ id, flags, audience, joins }))),
      }),
      ...(diceCard && { diceCard }),
      queue: JSON.stringify(progress.queue.map((job) => ({ ...job, head: head ?? parent }))),
      declarations: JSON.stringify([...declarations, ...returned]),
    },
    rolls: Object.fromEntries(cards.map(({ id, rolls }) => [id, rolls])),
    notices: [
      ...refused.filter((other) => other !== own).map(({ job, reason }) => returnedNotice(job, reason)),
      ...droppedNotices(context, declarations, progress.state),
      ...forestalledNotices(battle, controlOf(context), progress.state),
    ],
    reply: own && { refusal: own.reason },
  };
}

export async function runQueue(context: RequestContext, jobs: readonly Job[], extras?: Extras): Promise<Ruling> {
  const { rules, state } = context.battle;
  return commit(context, await advance(rules, state, jobs, rollerFor(context)), extras);
}

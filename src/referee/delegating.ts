// The GM hands pieces, or the whole battle, to the automatic commander. It loads when it is first wanted.
import { verdictOf } from "../engine/end.ts";
import { type Phrase, phrase } from "../engine/phrase.ts";
import type { Progress } from "../engine/queue.ts";
import { lookUp } from "../engine/state.ts";
import { battleAt } from "../foundry/storage/store.ts";
import { checkCurrent, type RequestContext, refuse, storeCues } from "./context.ts";
import type { ActionOf } from "./requests.ts";
import { commit } from "./run-queue.ts";

const commander = () => import("./commander.ts");

const gaveNoOrder = ({ done, queue, refused }: Progress) => done.length + queue.length + refused.length === 0;

function checkOpen(context: RequestContext): void {
  checkCurrent(context);
  if (context.battle.state.over) refuse("refusal.over");
  if (context.battle.queue.length > 0) refuse("authority.stillWaiting");
}

export async function playPiece(context: RequestContext, { piece }: ActionOf<"playPiece">): Promise<Phrase | void> {
  checkOpen(context);
  if (context.battle.opening) refuse("authority.openFirst");
  if (!lookUp(context.battle.state, piece)) refuse("authority.undone");
  const progress = await (await commander()).playPieces(context, [piece]);
  if (gaveNoOrder(progress)) return phrase("commander.nothing", { piece });
  return commit(context, progress);
}

/** Puts the commander in charge of all that no player commands until the round ends, or relieves it. */
export async function delegate(context: RequestContext, { standing }: ActionOf<"delegate">): Promise<void> {
  checkCurrent(context);
  await storeCues(context, { mandate: standing ? context.id : null });
}

/** After any request, a commander that is in charge does what has become possible. Its orders share the mandate's batch. */
export async function followMandate(battleId: string): Promise<void> {
  const battle = battleAt(battleId);
  const { mandate } = battle.cues;
  if (mandate === null || battle.queue.length > 0 || battle.opening || battle.state.over) return;
  const context = { id: mandate, battle, sender: game.user, head: battle.log.head };
  const progress = await (await commander()).playPieces(context, undefined);
  if (!gaveNoOrder(progress)) await commit(context, progress);
}

export async function fightOut(context: RequestContext): Promise<Phrase | void> {
  checkOpen(context);
  const progress = await (await commander()).fightToTheEnd(context);
  await commit(context, progress);
  return progress.state.over
    ? verdictOf(progress.state)
    : phrase("commander.undecided", { round: progress.state.round - 1 });
}

// The GM hands pieces, or the whole battle, to the automatic commander. It loads when it is first wanted.
import { verdictOf } from "../../engine/end.ts";
import { type Line, line } from "../../engine/line.ts";
import type { Progress } from "../../engine/queue.ts";
import { lookUp } from "../../engine/state.ts";
import { battleAt } from "../battles/store.ts";
import { checkCurrent, type Errand, refuse, storeCues } from "./errand.ts";
import type { ActionOf } from "./requests.ts";
import { commit } from "./run-queue.ts";

const commander = () => import("../commander/orders.ts");

const gaveNoOrder = ({ done, queue, refused }: Progress) => done.length + queue.length + refused.length === 0;

function checkOpen(errand: Errand): void {
  checkCurrent(errand);
  if (errand.battle.state.over) refuse("refusal.over");
  if (errand.battle.queue.length > 0) refuse("authority.stillWaiting");
}

export async function playPiece(errand: Errand, { piece }: ActionOf<"playPiece">): Promise<Line | void> {
  checkOpen(errand);
  if (errand.battle.opening) refuse("authority.openFirst");
  if (!lookUp(errand.battle.state, piece)) refuse("authority.undone");
  const progress = await (await commander()).playPieces(errand, [piece]);
  if (gaveNoOrder(progress)) return line("commander.nothing", { piece });
  return commit(errand, progress);
}

/** Puts the commander in charge of all that no player commands until the round ends, or relieves it. */
export async function delegate(errand: Errand, { standing }: ActionOf<"delegate">): Promise<void> {
  checkCurrent(errand);
  await storeCues(errand, { mandate: standing ? errand.id : null });
}

/** After any request, a commander that is in charge does what has become possible. Its orders share the mandate's batch. */
export async function followMandate(battleId: string): Promise<void> {
  const battle = battleAt(battleId);
  const { mandate } = battle.cues;
  if (mandate === null || battle.queue.length > 0 || battle.opening || battle.state.over) return;
  const errand = { id: mandate, battle, sender: game.user, head: battle.log.head };
  const progress = await (await commander()).playPieces(errand, undefined);
  if (!gaveNoOrder(progress)) await commit(errand, progress);
}

export async function fightOut(errand: Errand): Promise<Line | void> {
  checkOpen(errand);
  const progress = await (await commander()).fightToTheEnd(errand);
  await commit(errand, progress);
  return progress.state.over
    ? verdictOf(progress.state)
    : line("commander.undecided", { round: progress.state.round - 1 });
}

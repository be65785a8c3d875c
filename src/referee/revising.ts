// The GM goes back over what has happened.
import { Fault, sameRef } from "../engine/phrase.ts";
import { advance } from "../engine/queue.ts";
import { lookUp } from "../engine/state.ts";
import { CuesSchema, readPart } from "../files/record.ts";
import { write } from "../foundry/storage/store.ts";
import { writePlay } from "../foundry/net/claim.ts";
import { type RequestContext, jobFor, refuse } from "./context.ts";
import type { ActionOf } from "./requests.ts";
import { commit, tableOf } from "./run-queue.ts";

function checkRevisable({ battle }: RequestContext): void {
  if (battle.receipt) refuse("authority.aftermathStands");
  if (battle.queue.length > 0) refuse("authority.stillWaiting");
}

export async function jump(context: RequestContext, { to }: ActionOf<"jump">): Promise<void> {
  checkRevisable(context);
  const { battle, head } = context;
  if (to === battle.log.head) return;
  if (!battle.log.reaches(to)) refuse("authority.undone");
  // Or it would also take back orders that the GM has not seen.
  if (head !== battle.log.head) refuse("authority.movedOn");
  // A commander that stayed in charge would at once play again what has been undone.
  await writePlay(battle, {
    head: to,
    cues: JSON.stringify({ ...readPart(CuesSchema, battle.record.cues, "cues"), mandate: null }),
  });
}

/** The amended order follows the same parent as the one that it replaces, which drops out of the line of play. */
export async function amend(context: RequestContext, { entry, order, invoked }: ActionOf<"amend">): Promise<void> {
  checkRevisable(context);
  const { battle } = context;
  const last = battle.log.played.at(-1);
  if (last?.key !== entry || last.order.order !== order.order) refuse("authority.notLast");
  const before = battle.log.stateAt(last.parent);
  const { invoking } = battle.display;
  if (invoked && !invoking?.payers(before).includes(invoked.character)) refuse("authority.cannotInvoke");

  // The point is paid first, since the amended order may end the battle.
  const payment =
    invoked && invoking ? [jobFor(context, invoking.payment(invoked.character, invoked.note), "amended")] : [];
  const jobs = [...payment, { ...jobFor(context, order, "amended"), dice: last.dice }];
  const progress = await advance(battle.rules, before, jobs, tableOf(battle));
  const [refused] = progress.refused;
  if (refused) throw new Fault(refused.reason);
  await commit(context, progress, { parent: last.parent });
}

export async function hand({ battle }: RequestContext, { piece, user }: ActionOf<"hand">): Promise<void> {
  if (!lookUp(battle.state, piece)) refuse("authority.undone");
  const others = battle.handed.filter((handed) => !sameRef(handed.piece, piece));
  await write(battle.id, { handed: JSON.stringify(user === null ? others : [...others, { piece, user }]) });
}

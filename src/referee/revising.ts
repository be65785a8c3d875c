// The GM goes back over what has happened.
import type { Entry } from "../engine/log.ts";
import { Fault, phrase, sameRef } from "../engine/phrase.ts";
import { advance, type Job, type Progress } from "../engine/queue.ts";
import { lookUp } from "../engine/state.ts";
import { commit, rollerFor } from "./commit.ts";
import { jobFor, refuse, type RequestContext } from "./context.ts";
import { withBonusesNamed } from "./paid-bonuses.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";
import { userAt } from "./table.ts";

function checkRevisable({ battle }: RequestContext): void {
  if (battle.receipt) refuse("authority.aftermathStands");
  if (battle.queue.length > 0) refuse("authority.stillWaiting");
}

export function jump(context: RequestContext, { to }: ActionOf<"jump">): Ruling {
  checkRevisable(context);
  const { battle, head } = context;
  if (to === battle.log.head) return {};
  if (!battle.log.reaches(to)) refuse("authority.undone");
  // Or it would also take back orders that the GM has not seen.
  if (head !== battle.log.head) refuse("authority.movedOn");
  // A commander that stayed in charge would at once play again what has been undone.
  return { changes: { head: to, cues: JSON.stringify({ ...battle.storedSignals, mandate: null }) } };
}

/**
 * Resolves an order in place of the last one, after any payment. What comes of it follows the same parent as `last`,
 * which drops out of the line of play.
 */
export async function playAgain(
  context: RequestContext,
  last: Entry,
  { order, dice }: Pick<Job, "order" | "dice">,
  invoked: ActionOf<"amend">["invoked"],
): Promise<Progress> {
  const { battle } = context;
  const before = battle.log.stateAt(last.parent);
  const { invoking } = battle.rules;
  if (invoked && !invoking?.payers(before).includes(invoked.character)) refuse("authority.cannotInvoke");

  // The point is paid first, since the amended order may end the battle.
  const payment =
    invoked && invoking ? [jobFor(context, invoking.payment(invoked.character, invoked.note), "amended")] : [];
  // They join the batch of the order that they replace, so that one undo takes back every amendment and its price.
  const jobs = [...payment, { ...jobFor(context, order, "amended"), dice }].map((job) => ({
    ...job,
    batch: last.batch,
  }));
  const progress = await advance(battle.rules, before, jobs, rollerFor(context));
  const [refused] = progress.refused;
  if (refused) throw new Fault(refused.reason);
  return progress;
}

export async function amend(context: RequestContext, { entry, order, invoked }: ActionOf<"amend">): Promise<Ruling> {
  checkRevisable(context);
  const last = context.battle.log.played.at(-1);
  if (last?.key !== entry || last.order.order !== order.order) refuse("authority.notLast");
  const progress = await playAgain(context, last, { order, dice: last.dice }, invoked);
  const { ownInvoking } = context.battle.display;
  const done = progress.done.map(({ job, step }) => ({
    job,
    step: ownInvoking ? withBonusesNamed(ownInvoking, step, last) : step,
  }));
  return commit(context, { ...progress, done }, { parent: last.parent });
}

export function hand({ battle, table }: RequestContext, { piece, user }: ActionOf<"hand">): Ruling {
  if (!lookUp(battle.state, piece)) refuse("authority.undone");
  if (user !== null && !userAt(table, user)) refuse("authority.noSuchUser");
  const holder = battle.handed.find((handed) => sameRef(handed.piece, piece))?.user ?? null;
  if (holder === user) return {};
  const others = battle.handed.filter((handed) => !sameRef(handed.piece, piece));
  const tell = (whom: string | null, key: string) =>
    whom === null || battle.id !== table.battleId ? [] : [{ user: whom, text: phrase(key, { piece }) }];
  return {
    changes: { handed: JSON.stringify(user === null ? others : [...others, { piece, user }]) },
    notices: [...tell(user, "authority.handed"), ...tell(holder, "authority.takenBack")],
  };
}

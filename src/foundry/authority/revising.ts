// The GM goes back over what has happened.
import { Fault, sameRef } from "../../engine/line.ts";
import { advance } from "../../engine/queue.ts";
import { lookUp } from "../../engine/state.ts";
import { write } from "../battles/store.ts";
import { type Errand, jobFor, refuse } from "./errand.ts";
import type { ActionOf } from "./requests.ts";
import { commit, tableOf } from "./run-queue.ts";

function checkRevisable({ battle }: Errand): void {
  if (battle.receipt) refuse("authority.aftermathStands");
  if (battle.queue.length > 0) refuse("authority.stillWaiting");
}

export async function jump(errand: Errand, { to }: ActionOf<"jump">): Promise<void> {
  checkRevisable(errand);
  if (!errand.battle.log.reaches(to)) refuse("authority.undone");
  await write(errand.battle.id, { head: to });
}

/** The amended order follows the same parent as the one that it replaces, which drops out of the line of play. */
export async function amend(errand: Errand, { entry, order, invoked }: ActionOf<"amend">): Promise<void> {
  checkRevisable(errand);
  const { battle } = errand;
  const last = battle.log.played.at(-1);
  if (last?.key !== entry || last.order.order !== order.order) refuse("authority.notLast");
  const before = battle.log.stateAt(last.parent);
  const { invoking } = battle.ui;
  if (invoked && !invoking?.payers(before).includes(invoked.character)) refuse("authority.cannotInvoke");

  // The point is paid first, since the amended order may end the battle.
  const payment =
    invoked && invoking ? [jobFor(errand, invoking.payment(invoked.character, invoked.note), "amended")] : [];
  const jobs = [...payment, { ...jobFor(errand, order, "amended"), dice: last.dice }];
  const progress = await advance(battle.rules, before, jobs, tableOf(battle));
  const [refused] = progress.refused;
  if (refused) throw new Fault(refused.reason);
  await commit(errand, progress, { parent: last.parent });
}

export async function hand({ battle }: Errand, { piece, user }: ActionOf<"hand">): Promise<void> {
  if (!lookUp(battle.state, piece)) refuse("authority.undone");
  const others = battle.handed.filter((handed) => !sameRef(handed.piece, piece));
  await write(battle.id, { handed: JSON.stringify(user === null ? others : [...others, { piece, user }]) });
}

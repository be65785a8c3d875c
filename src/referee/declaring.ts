// "Declare, then resolve": orders that are held back until the GM resolves them.
import { type Phrase, phrase } from "../engine/phrase.ts";
import type { Declaration } from "../files/record.ts";
import type { Battle } from "./battle.ts";
import { writePlay } from "../foundry/net/claim.ts";
import { type RequestContext, jobFor, permittedOrder, refuse, userIdOf } from "./context.ts";
import { checkOpenInView, sameOrder } from "./giving.ts";
import type { ActionOf } from "./requests.ts";
import { declarationOf, runQueue } from "./run-queue.ts";

/** Why a declaration is back with its owner, if it is. Its round is compared here so that undo brings it back to life. */
export const whyReturned = ({ state }: Battle, declaration: Declaration): Phrase | undefined =>
  declaration.returned ?? (declaration.round === state.round ? undefined : phrase("refusal.roundEnded"));

const store = ({ battle }: RequestContext, declarations: Declaration[]) =>
  writePlay(battle, { declarations: JSON.stringify(declarations) });

const find = ({ battle }: RequestContext, id: string): Declaration =>
  battle.declarations.find((declaration) => declaration.id === id) ?? refuse("authority.notDeclared");

export async function declare(context: RequestContext, action: ActionOf<"declare">): Promise<Phrase> {
  const { id, battle, sender } = context;
  const user = userIdOf(sender);
  const order = permittedOrder(context, action.order);
  checkOpenInView(context, order);
  // Declaring anew clears away what came back to this user.
  const kept = battle.declarations.filter((other) => other.user !== user || !whyReturned(battle, other));
  if (kept.some((other) => !whyReturned(battle, other) && sameOrder(other.order, order))) refuse("authority.repeat");
  const declaration = declarationOf(battle, { ...jobFor(context, order, "declared"), id });
  await store(context, [...kept, declaration]);
  return phrase("declare.done", { order: declaration.headline });
}

export async function withdraw(context: RequestContext, { id }: ActionOf<"withdraw">): Promise<void> {
  const { battle, sender } = context;
  const declaration = find(context, id);
  if (!sender.isGM && declaration.user !== userIdOf(sender)) refuse("authority.notYourOrder");
  if (!sender.isGM && declaration.revealed && !whyReturned(battle, declaration)) refuse("authority.revealed");
  await store(
    context,
    battle.declarations.filter((other) => other !== declaration),
  );
}

export async function reveal(context: RequestContext, { ids }: ActionOf<"reveal">): Promise<void> {
  await store(
    context,
    context.battle.declarations.map((one) => (ids.includes(one.id) ? { ...one, revealed: true } : one)),
  );
}

export async function reorder(context: RequestContext, { id, by }: ActionOf<"reorder">): Promise<void> {
  const { battle } = context;
  const moved = find(context, id);
  const open = battle.declarations.filter((one) => !whyReturned(battle, one));
  const others = open.filter((other) => other !== moved);
  const returned = battle.declarations.filter((one) => one !== moved && !open.includes(one));
  await store(context, [...others.toSpliced(Math.max(0, open.indexOf(moved) + by), 0, moved), ...returned]);
}

export async function rewrite(context: RequestContext, action: ActionOf<"rewrite">): Promise<void> {
  const { battle } = context;
  const old = find(context, action.id);
  const order = permittedOrder(context, action.order);
  const rewritten = {
    ...declarationOf(battle, { ...jobFor(context, order, "declared"), id: old.id, user: old.user }),
    revealed: old.revealed,
  };
  await store(
    context,
    battle.declarations.map((one) => (one === old ? rewritten : one)),
  );
}

export async function resolve(context: RequestContext, { ids }: ActionOf<"resolve">): Promise<void> {
  const { battle } = context;
  if (battle.opening) refuse("authority.openFirst");
  const due = battle.declarations.filter((one) => ids.includes(one.id) && !whyReturned(battle, one));
  if (due.length === 0) refuse("authority.notDeclared");
  const jobs = due.map(({ order, headline, user }) => ({ ...jobFor(context, order, "declared", headline), user }));
  await runQueue(context, [...battle.queue, ...jobs], {
    declarations: battle.declarations.filter((one) => !due.includes(one)),
  });
}

// "Declare, then resolve": orders that are held back until the GM resolves them.
import { type Line, line } from "../../engine/line.ts";
import type { Declaration } from "../../files/record.ts";
import type { Battle } from "../battles/battle.ts";
import { writePlay } from "./claim.ts";
import { type Errand, jobFor, permittedOrder, refuse, userIdOf } from "./errand.ts";
import { checkOpenInView, sameOrder } from "./giving.ts";
import type { ActionOf } from "./requests.ts";
import { declarationOf, runQueue } from "./run-queue.ts";

/** Why a declaration is back with its owner, if it is. Its round is compared here so that undo brings it back to life. */
export const whyReturned = ({ state }: Battle, declaration: Declaration): Line | undefined =>
  declaration.returned ?? (declaration.round === state.round ? undefined : line("refusal.roundEnded"));

const store = ({ battle }: Errand, declarations: Declaration[]) =>
  writePlay(battle, { declarations: JSON.stringify(declarations) });

const find = ({ battle }: Errand, id: string): Declaration =>
  battle.declarations.find((declaration) => declaration.id === id) ?? refuse("authority.notDeclared");

export async function declare(errand: Errand, action: ActionOf<"declare">): Promise<Line> {
  const { id, battle, sender } = errand;
  const user = userIdOf(sender);
  const order = permittedOrder(errand, action.order);
  checkOpenInView(errand, order);
  // Declaring anew clears away what came back to this user.
  const kept = battle.declarations.filter((other) => other.user !== user || !whyReturned(battle, other));
  if (kept.some((other) => !whyReturned(battle, other) && sameOrder(other.order, order))) refuse("authority.repeat");
  const declaration = declarationOf(battle, { ...jobFor(errand, order, "declared"), id });
  await store(errand, [...kept, declaration]);
  return line("declare.done", { order: declaration.headline });
}

export async function withdraw(errand: Errand, { id }: ActionOf<"withdraw">): Promise<void> {
  const { battle, sender } = errand;
  const declaration = find(errand, id);
  if (!sender.isGM && declaration.user !== userIdOf(sender)) refuse("authority.notYourOrder");
  if (!sender.isGM && declaration.revealed && !whyReturned(battle, declaration)) refuse("authority.revealed");
  await store(
    errand,
    battle.declarations.filter((other) => other !== declaration),
  );
}

export async function reveal(errand: Errand, { ids }: ActionOf<"reveal">): Promise<void> {
  await store(
    errand,
    errand.battle.declarations.map((one) => (ids.includes(one.id) ? { ...one, revealed: true } : one)),
  );
}

export async function reorder(errand: Errand, { id, by }: ActionOf<"reorder">): Promise<void> {
  const { battle } = errand;
  const moved = find(errand, id);
  const open = battle.declarations.filter((one) => !whyReturned(battle, one));
  const others = open.filter((other) => other !== moved);
  const returned = battle.declarations.filter((one) => one !== moved && !open.includes(one));
  await store(errand, [...others.toSpliced(Math.max(0, open.indexOf(moved) + by), 0, moved), ...returned]);
}

export async function rewrite(errand: Errand, action: ActionOf<"rewrite">): Promise<void> {
  const { battle } = errand;
  const old = find(errand, action.id);
  const order = permittedOrder(errand, action.order);
  const rewritten = {
    ...declarationOf(battle, { ...jobFor(errand, order, "declared"), id: old.id, user: old.user }),
    revealed: old.revealed,
  };
  await store(
    errand,
    battle.declarations.map((one) => (one === old ? rewritten : one)),
  );
}

export async function resolve(errand: Errand, { ids }: ActionOf<"resolve">): Promise<void> {
  const { battle } = errand;
  if (battle.opening) refuse("authority.openFirst");
  const due = battle.declarations.filter((one) => ids.includes(one.id) && !whyReturned(battle, one));
  if (due.length === 0) refuse("authority.notDeclared");
  const jobs = due.map(({ order, headline, user }) => ({ ...jobFor(errand, order, "declared", headline), user }));
  await runQueue(errand, [...battle.queue, ...jobs], {
    declarations: battle.declarations.filter((one) => !due.includes(one)),
  });
}

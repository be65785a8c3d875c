// "Declare, then resolve": orders that are held back until the GM resolves them.
import { sameOrder } from "../engine/order.ts";
import { Fault, phrase, reasonAgainst, sameRef } from "../engine/phrase.ts";
import type { Order } from "../engine/ruleset.ts";
import type { Declaration } from "../files/record.ts";
import { runQueue } from "./commit.ts";
import { jobFor, noticeFor, permittedOrder, refuse, type RequestContext } from "./context.ts";
import { declarationOf, giverOf, openDeclarations, whyReturned } from "./declarations.ts";
import { checkOpenInView } from "./order-checks.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";

const storing = (declarations: readonly Declaration[]) => ({ declarations: JSON.stringify(declarations) });

const find = ({ battle }: RequestContext, id: string): Declaration =>
  battle.declarations.find((declaration) => declaration.id === id) ?? refuse("authority.notDeclared");

/** A piece has one declared order. A new one takes the place of the old, where the sender could have withdrawn that. */
function replacedBy({ battle, sender }: RequestContext, order: Order): Declaration | undefined {
  const giver = giverOf(battle, order);
  const earlier = openDeclarations(battle).find((other) => sameRef(giverOf(battle, other.order), giver));
  if (!earlier) return undefined;
  if (sameOrder(earlier.order, order)) refuse("authority.repeat");
  if (sender.isGM) return earlier;
  if (earlier.revealed) refuse("authority.revealed");
  return earlier.user === sender.id ? earlier : refuse("authority.declaredByAnother", { order: earlier.headline });
}

const changedNotice = (context: RequestContext, old: Declaration, now: Declaration) =>
  noticeFor(context, old.user, phrase("declare.changed", { earlier: old.headline, order: now.headline }));

/** Declaring anew clears away what came back to this user. */
const keptFor = ({ battle, sender }: RequestContext): Declaration[] =>
  battle.declarations.filter((other) => other.user !== sender.id || !whyReturned(battle, other));

export function declare(context: RequestContext, action: ActionOf<"declare">): Ruling {
  const { id, battle } = context;
  const order = permittedOrder(context, action.order);
  checkOpenInView(context, order);
  const replaced = replacedBy(context, order);
  const declaration = declarationOf(battle, { ...jobFor(context, order, "declared"), id });
  const kept = keptFor(context);
  const { headline } = declaration;
  if (!replaced)
    return { changes: storing([...kept, declaration]), reply: { notice: phrase("declare.done", { order: headline }) } };
  return {
    changes: storing(kept.map((other) => (other === replaced ? declaration : other))),
    notices: changedNotice(context, replaced, declaration),
    reply: { notice: phrase("declare.replaced", { order: headline, earlier: replaced.headline }) },
  };
}

/** A player's orders for several units, each of which is open. One that cannot take an earlier one's place is left out. */
export function declareAll(context: RequestContext, orders: readonly Order[]): Ruling {
  const { battle, sender } = context;
  const isFirstForItsPiece = (order: Order, index: number) =>
    orders.findIndex((other) => sameRef(giverOf(battle, other), giverOf(battle, order))) === index;
  const judged = orders.filter(isFirstForItsPiece).map((order) => ({
    declaration: declarationOf(battle, jobFor(context, order, "declared")),
    reason: reasonAgainst(() => replacedBy(context, order)),
  }));
  const made = judged.filter(({ reason }) => !reason).map(({ declaration }) => declaration);
  if (made.length === 0 && judged[0]?.reason) throw new Fault(judged[0].reason);
  const replaced = made.map(({ order }) => replacedBy(context, order));
  const kept = keptFor(context).filter((other) => !replaced.includes(other));
  return {
    changes: storing([...kept, ...made]),
    notices: judged.flatMap(({ declaration: { headline }, reason }) =>
      reason ? [{ user: sender.id, text: phrase("authority.returned", { order: headline, reason }) }] : [],
    ),
    reply: { notice: phrase("declare.done", { order: made.map(({ headline }) => headline) }) },
  };
}

export function withdraw(context: RequestContext, { id }: ActionOf<"withdraw">): Ruling {
  const { battle, sender } = context;
  const declaration = find(context, id);
  const open = !whyReturned(battle, declaration);
  if (!sender.isGM && declaration.user !== sender.id) refuse("authority.notYourOrder");
  if (!sender.isGM && declaration.revealed && open) refuse("authority.revealed");
  return {
    changes: storing(battle.declarations.filter((other) => other !== declaration)),
    notices: open
      ? noticeFor(context, declaration.user, phrase("declare.withdrawn", { order: declaration.headline }))
      : [],
  };
}

export function reveal({ battle }: RequestContext, { ids }: ActionOf<"reveal">): Ruling {
  return {
    changes: storing(battle.declarations.map((one) => (ids.includes(one.id) ? { ...one, revealed: true } : one))),
  };
}

export function reorder(context: RequestContext, { id, by }: ActionOf<"reorder">): Ruling {
  const { battle } = context;
  const moved = find(context, id);
  const open = openDeclarations(battle);
  const others = open.filter((other) => other !== moved);
  const returned = battle.declarations.filter((one) => one !== moved && !open.includes(one));
  return { changes: storing([...others.toSpliced(Math.max(0, open.indexOf(moved) + by), 0, moved), ...returned]) };
}

export function rewrite(context: RequestContext, action: ActionOf<"rewrite">): Ruling {
  const { battle } = context;
  const old = find(context, action.id);
  const order = permittedOrder(context, action.order);
  if (sameOrder(old.order, order)) return {};
  const job = { ...jobFor(context, order, "declared"), id: old.id, user: old.user };
  const rewritten = { ...declarationOf(battle, job), revealed: old.revealed };
  const onlyRuledOn = JSON.stringify(old.headline) === JSON.stringify(rewritten.headline);
  return {
    changes: storing(battle.declarations.map((one) => (one === old ? rewritten : one))),
    notices: onlyRuledOn
      ? noticeFor(context, old.user, phrase("declare.ruledOn", { order: old.headline }))
      : changedNotice(context, old, rewritten),
  };
}

export function resolve(context: RequestContext, { ids }: ActionOf<"resolve">): Promise<Ruling> {
  const { battle } = context;
  if (battle.opening) refuse("authority.openFirst");
  const due = openDeclarations(battle).filter(({ id }) => ids.includes(id));
  if (due.length === 0) refuse("authority.notDeclared");
  const jobs = due.map(({ order, headline, user, revealed }) => ({
    ...jobFor(context, order, "declared", headline),
    user,
    revealed,
  }));
  return runQueue(context, [...battle.queue, ...jobs], {
    declarations: battle.declarations.filter((one) => !due.includes(one)),
  });
}

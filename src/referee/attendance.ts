// Who has not acted, and for whom the table waits.
import { armyRef, isAmong, type Phrase, phrase, type Ref, unitRef } from "../engine/phrase.ts";
import { turnOf } from "../engine/turn.ts";
import type { Battle } from "./battle.ts";
import { checkCurrent, controlOf, refuse, type RequestContext } from "./context.ts";
import type { Control } from "./control.ts";
import { giverOf, openDeclarations } from "./declarations.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";
import { userAt } from "./table.ts";
import { pickedUnit } from "./turns.ts";

function dutiesIn(battle: Battle) {
  const { display, state } = battle;
  return state.over || battle.opening ? undefined : display.duties?.(state);
}

/** The pieces that have not acted. One whose order is declared or queued has, and so has an army that is marked ready. */
export function piecesLeft(battle: Battle): Ref[] {
  const done = [
    ...[...openDeclarations(battle), ...battle.queue].map(({ order }) => giverOf(battle, order)),
    ...(turnOf(battle.rules, battle.state, "sealed") ? battle.signals.ready.map(armyRef) : []),
  ];
  return (dutiesIn(battle)?.left ?? []).filter((piece) => !isAmong(done, piece));
}

/** The pieces that hold play up. Where any of several could go next, they do so once the GM has none among them. */
export function piecesDue(battle: Battle, control: Control): Ref[] {
  if (battle.queue.length > 0) return [];
  const isPlayers = (piece: Ref) => control.playersOf(piece).length > 0;
  const ifAllPlayers = (pieces: Ref[]) => (pieces.every(isPlayers) ? pieces : []);
  const picking = turnOf(battle.rules, battle.state, "pick");
  const declared = openDeclarations(battle).map(({ order }) => giverOf(battle, order));
  const undeclared = (pieces: Ref[]) => pieces.filter((piece) => !isAmong(declared, piece));
  if (!picking) return undeclared(dutiesIn(battle)?.due ?? ifAllPlayers(piecesLeft(battle)));
  const picked = pickedUnit(battle);
  if (picked !== undefined) return undeclared([unitRef(picked)]);
  // With a unit's order declared, the next step is the GM's.
  if (declared.length > 0) return [];
  return isPlayers(armyRef(picking.army)) ? [armyRef(picking.army)] : ifAllPlayers(picking.units.map(unitRef));
}

/** More names than this are counted instead. */
const MOST_NAMED = 3;

export function summonsFor(battle: Battle, pieces: Ref[]): Phrase {
  const [call, count] = [dutiesIn(battle)?.call, pieces.length];
  if (count <= MOST_NAMED) return phrase(call ?? "summons.pieces", { pieces });
  return call ? phrase(call, { pieces: phrase("summons.units", { count }) }) : phrase("summons.many", { count });
}

/** Only the GM knows when they have done with their own units, so they can tell a player that the table waits. */
export function remind(context: RequestContext, action: ActionOf<"remind">): Ruling {
  const { battle, table } = context;
  checkCurrent(context);
  if (battle.id !== table.battleId) refuse("authority.offTable");
  const user = userAt(table, action.user) ?? refuse("authority.noSuchUser");
  const control = controlOf(context);
  const pieces = piecesLeft(battle).filter((piece) => control.commands(user, piece));
  const { name } = user;
  if (pieces.length === 0) refuse("rollCall.hasActed", { name });
  if (!user.active) refuse("rollCall.notConnected", { name });
  return {
    notices: [{ user: user.id, text: summonsFor(battle, pieces) }],
    reply: { notice: phrase("rollCall.reminded", { name }) },
  };
}

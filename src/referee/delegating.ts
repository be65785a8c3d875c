// The GM hands pieces, or the whole battle, to the automatic commander. It loads when it is first wanted.
import { verdictOf } from "../engine/end.ts";
import { armyRef, phrase, type Ref, sameRef } from "../engine/phrase.ts";
import type { Progress } from "../engine/queue.ts";
import { armyIdOf, lookUp, refsOf } from "../engine/state.ts";
import { turnOf } from "../engine/turn.ts";
import type { Battle } from "./battle.ts";
import { commit } from "./commit.ts";
import { checkCurrent, controlOf, refuse, type RequestContext, signalChanges } from "./context.ts";
import type { Control } from "./control.ts";
import { markReady } from "./giving.ts";
import type { ActionOf } from "./requests.ts";
import type { Ruling } from "./ruling.ts";

const commander = () => import("./commander.ts");

const gaveNoOrder = ({ done, queue }: Progress) => done.length + queue.length === 0;

function checkOpen(context: RequestContext): void {
  checkCurrent(context);
  if (context.battle.state.over) refuse("refusal.over");
  if (context.battle.queue.length > 0) refuse("authority.stillWaiting");
}

export async function playPiece(context: RequestContext, { piece }: ActionOf<"playPiece">): Promise<Ruling> {
  checkOpen(context);
  if (context.battle.opening) refuse("authority.openFirst");
  if (!lookUp(context.battle.state, piece)) refuse("authority.undone");
  const progress = await (await commander()).playPieces(context, [piece]);
  if (gaveNoOrder(progress) && progress.refused.length === 0)
    return { reply: { notice: phrase("commander.nothing", { piece }) } };
  return commit(context, progress);
}

/** Puts the commander in charge of what no player commands in these armies, until the round ends. With none, relieves it. */
export function delegate(context: RequestContext, { armies }: ActionOf<"delegate">): Ruling {
  const { id, battle, audience } = context;
  checkCurrent(context);
  return { changes: signalChanges(battle, { mandate: armies.length > 0 ? id : null, delegated: armies, audience }) };
}

export function delegatedArmies({ signals, state }: Battle): string[] {
  return signals.mandate === null ? [] : (signals.delegated ?? state.armies.map(({ id }) => id));
}

/** Whether the commander may say that an army is ready. It may not while a player in it could still be choosing. */
export function commanderMarksReady({ state }: Battle, control: Control, army: string): boolean {
  const isPlayers = (ref: Ref) => armyIdOf(state, ref) === army && control.playersOf(ref).length > 0;
  return control.unattended().some((ref) => sameRef(ref, armyRef(army))) && !refsOf(state).some(isPlayers);
}

/** The next thing that a commander in charge can do, if there is any. Its orders share the mandate's batch. */
export async function followMandate(given: RequestContext): Promise<Ruling | undefined> {
  const { battle } = given;
  const { rules, state, signals } = battle;
  if (signals.mandate === null || battle.queue.length > 0 || battle.opening || state.over) return undefined;
  const context = { ...given, id: signals.mandate, audience: signals.audience };
  const control = controlOf(context);
  const armies = delegatedArmies(battle);
  const pieces = control.unattended().filter((ref) => armies.includes(armyIdOf(state, ref)));
  const progress = await (await commander()).playPieces(context, pieces);
  if (!gaveNoOrder(progress)) return commit(context, progress);
  const [refused] = progress.refused;
  if (refused) return { reply: { refusal: refused.reason } };

  const sealing = turnOf(rules, state, "sealed") ? armies : [];
  const army = sealing.find((id) => !signals.ready.includes(id) && commanderMarksReady(battle, control, id));
  return army === undefined ? undefined : markReady(context, { army, ready: true });
}

export async function fightOut(context: RequestContext): Promise<Ruling> {
  checkOpen(context);
  const progress = await (await commander()).fightToTheEnd(context);
  const { state } = progress;
  const notice = state.over ? verdictOf(state) : phrase("commander.undecided", { round: state.round - 1 });
  return { ...commit(context, progress), reply: { notice } };
}

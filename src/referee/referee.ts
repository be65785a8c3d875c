// The one place where a request is checked and decided. It changes nothing: it says what is to be written.
import * as v from "valibot";
import { EntrySchema } from "../engine/log.ts";
import { readExactly } from "../engine/schema.ts";
import { readPart } from "../files/record.ts";
import { applyAftermath, makeCamp, takeBackAftermath, takeBackCamp } from "./aftermath.ts";
import { answer, cancel, divide, roll } from "./answering.ts";
import { remind } from "./attendance.ts";
import { revealChronicle } from "./chronicle.ts";
import { refuse, type RequestContext } from "./context.ts";
import { declare, reorder, resolve, reveal, rewrite, withdraw } from "./declaring.ts";
import { delegate, fightOut, playPiece } from "./delegating.ts";
import { give, markReady, pick, skipOpening, stage, sweep } from "./giving.ts";
import { invoke } from "./invoking.ts";
import { type Action, type ActionOf, ActionSchema } from "./requests.ts";
import { amend, hand, jump } from "./revising.ts";
import type { Ruling } from "./ruling.ts";
import { acceptDeed, declineDeed, proposeDeed, settleDeed, standDown, volunteer, writeDeed } from "./venturing.ts";

type Kind = Action["kind"];
type Handler<Of extends Kind> = (context: RequestContext, action: ActionOf<Of>) => Ruling | Promise<Ruling>;

/** A handler throws a Fault to refuse. */
const HANDLERS: { [Of in Kind]: Handler<Of> } = {
  give,
  sweep,
  skipOpening,
  markReady,
  pick,
  divide,
  roll,
  answer,
  cancel,
  jump,
  amend,
  invoke,
  remind,
  hand,
  declare,
  withdraw,
  reveal,
  reorder,
  rewrite,
  resolve,
  stage,
  volunteer,
  standDown,
  proposeDeed,
  writeDeed,
  acceptDeed,
  declineDeed,
  settleDeed,
  playPiece,
  delegate,
  fightOut,
  revealChronicle,
  applyAftermath,
  takeBackAftermath,
  makeCamp,
  takeBackCamp,
};

const OPEN_TO_PLAYERS = new Set<Kind>([
  "give",
  "sweep",
  "markReady",
  "pick",
  "divide",
  "roll",
  "answer",
  "cancel",
  "invoke",
  "declare",
  "withdraw",
  "volunteer",
  "standDown",
  "proposeDeed",
]);

const handle = <Of extends Kind>(kind: Of, context: RequestContext, action: ActionOf<Of>) =>
  HANDLERS[kind](context, action);

/** In characters: room for a reinforcement as large as a battle may be. */
const LONGEST_REQUEST = 1_000_000;
/** A sender repeats a request for a few seconds only, so the latest few are enough to know a repeat by. */
const HANDLED_KEPT = 16;

const BatchSchema = v.pick(EntrySchema, ["batch"]);

/**
 * A request's entries name it, and one that makes none is noted beside them. Such a trace reads as "done", so a request
 * that was refused leaves none, and one that goes on to write to actors leaves it only with its last write.
 */
export function withTrace({ id, battle }: Pick<RequestContext, "id" | "battle">, ruling: Ruling): Ruling {
  const { changes, actors, reply } = ruling;
  const isItsEntry = (json: string) => readPart(BatchSchema, json, "entries").batch === id;
  if (!changes || actors || reply?.refusal || Object.values(changes.entries ?? {}).some(isItsEntry)) return ruling;
  const handled = [...battle.record.handled.split(".").filter(Boolean), id].slice(-HANDLED_KEPT).join(".");
  return { ...ruling, changes: { ...changes, handled } };
}

/** A damaged part reads as empty. The next write stores it so, or the GM would be warned of it for ever. */
function withRepairs({ battle }: RequestContext, ruling: Ruling): Ruling {
  if (!ruling.changes || battle.lostParts.length === 0) return ruling;
  const empty = {
    queue: "[]",
    declarations: "[]",
    ventures: "[]",
    handed: "[]",
    cues: JSON.stringify(battle.signals),
    receipt: null,
    camps: "[]",
  };
  const repairs = Object.fromEntries(battle.lostParts.map((part) => [part, empty[part]]));
  // The doubt outlasts the damaged receipt, so that a later Apply does not take the losses off again unasked.
  if (battle.lostParts.includes("receipt")) repairs.lineage = JSON.stringify({ ...battle.lineage, applied: true });
  return { ...ruling, changes: { ...repairs, ...ruling.changes } };
}

/** Throws a Fault if the request is refused and nothing is to be written. */
export async function decide(context: RequestContext, written: unknown): Promise<Ruling> {
  const { id, battle, table, sender } = context;
  if (battle.hasTraceOf(id)) return {};
  if (JSON.stringify(written ?? null).length > LONGEST_REQUEST) refuse("authority.tooLong");
  const action = readExactly(ActionSchema, written);
  if (!sender.isGM && !OPEN_TO_PLAYERS.has(action.kind)) refuse("authority.gmOrder");
  if (!sender.isGM && battle.id !== table.battleId) refuse("authority.offTable");
  return withTrace(context, withRepairs(context, await handle(action.kind, context, action)));
}

// The one place where a started battle changes: requests are checked and carried out here, one at a time.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { readExactly } from "../../engine/schema.ts";
import { applyAftermath, takeBackAftermath } from "../hosts/aftermath.ts";
import { battleAt } from "../storage/store.ts";
import { unlessDropped } from "../platform/connection.ts";
import { serial } from "../platform/serial.ts";
import { reasonOf, showFailure } from "../platform/words.ts";
import { acceptRoll, answer, cancel, divide, roll } from "../../referee/answering.ts";
import { isWriter, Overtaken } from "./claim.ts";
import { declare, reorder, resolve, reveal, rewrite, withdraw } from "../../referee/declaring.ts";
import { delegate, fightOut, followMandate, playPiece } from "../../referee/delegating.ts";
import { type RequestContext, refuse } from "../../referee/context.ts";
import { give, markReady, pick, skipOpening, sweep } from "../../referee/giving.ts";
import { type Action, type ActionOf, ActionSchema, type Reply, type Request } from "../../referee/requests.ts";
import { amend, hand, jump } from "../../referee/revising.ts";

type Kind = Action["kind"];

/** A handler throws a Fault to refuse, and may give a line for the sender to read. */
const HANDLERS: { [Of in Kind]: (context: RequestContext, action: ActionOf<Of>) => Promise<Phrase | void> } = {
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
  hand,
  declare,
  withdraw,
  reveal,
  reorder,
  rewrite,
  resolve,
  playPiece,
  delegate,
  fightOut,
  applyAftermath,
  takeBackAftermath,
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
  "declare",
  "withdraw",
]);

const handle = <Of extends Kind>(kind: Of, context: RequestContext, action: ActionOf<Of>) =>
  HANDLERS[kind](context, action);

const inTurn = serial();

/** In its own turn, so that the request which gave it its chance is answered first. */
function resumeCommander(battleId: string): void {
  if (battleAt(battleId).cues.mandate === null) return;
  inTurn(() => unlessDropped(followMandate(battleId))).catch(
    (error: unknown) => error instanceof Overtaken || showFailure(error),
  );
}

/** In characters: room for a reinforcement as large as a battle may be. */
const LONGEST_REQUEST = 1_000_000;

async function process({ id, battle: battleId, head, action: written }: Request, sender: User): Promise<Reply> {
  try {
    const battle = battleAt(battleId);
    if (battle.hasTraceOf(id)) return {};
    if (!isWriter(battle)) return { again: true };
    if (JSON.stringify(written ?? null).length > LONGEST_REQUEST) refuse("authority.tooLong");
    const action = readExactly(ActionSchema, written);
    if (!sender.isGM && !OPEN_TO_PLAYERS.has(action.kind)) refuse("authority.gmOrder");
    const notice = await unlessDropped(handle(action.kind, { id, battle, sender, head }, action));
    resumeCommander(battleId);
    return notice ? { notice } : {};
  } catch (error) {
    return error instanceof Overtaken ? { again: true } : { refusal: reasonOf(error) };
  }
}

const REPLIES_KEPT = 500;
const MOST_A_SECOND = 20;

/** By sender, so that one user's flood costs nobody else anything. */
const senders = new Map<User, { replies: Map<string, Promise<Reply>>; arrivals: number[] }>();

/** A sender who heard nothing sends again, and gets the first answer. */
export function carryOut(request: Request, sender: User): Promise<Reply> {
  const { replies, arrivals } = senders.get(sender) ?? { replies: new Map<string, Promise<Reply>>(), arrivals: [] };
  const known = replies.get(request.id);
  if (known) return known;

  const now = performance.now();
  const recent = arrivals.filter((time) => now - time < 1000);
  const flooding = recent.length >= MOST_A_SECOND;
  const reply: Promise<Reply> = flooding
    ? Promise.resolve({ refusal: phrase("authority.tooFast", { most: MOST_A_SECOND }) })
    : inTurn(() => process(request, sender));
  senders.set(sender, { replies, arrivals: flooding ? recent : [...recent, now] });
  replies.set(request.id, reply);
  const [oldest] = replies.keys();
  if (replies.size > REPLIES_KEPT && oldest) replies.delete(oldest);
  void reply.then(({ again }) => again && replies.delete(request.id));
  return reply;
}

export function takeChatRoll(battleId: string, sender: User, die: { sides: number; face: number }): Promise<void> {
  return inTurn(async () => {
    const battle = battleAt(battleId);
    await unlessDropped(acceptRoll({ id: foundry.utils.randomID(), battle, sender, head: battle.log.head }, die));
    resumeCommander(battleId);
  });
}

// The one place where a started battle changes: requests are checked and carried out here, one at a time.
import type { Line } from "../../engine/line.ts";
import { readExactly } from "../../engine/schema.ts";
import { applyAftermath, takeBackAftermath } from "../aftermath/apply.ts";
import type { Battle } from "../battles/battle.ts";
import { battleAt } from "../battles/store.ts";
import { serial } from "../serial.ts";
import { reasonOf } from "../words.ts";
import { acceptRoll, answer, cancel, divide, roll } from "./answering.ts";
import { declare, reorder, resolve, reveal, rewrite, withdraw } from "./declaring.ts";
import { type Errand, refuse, userIdOf } from "./errand.ts";
import { give, markReady, pick, skipOpening, sweep } from "./giving.ts";
import { type Action, type ActionOf, ActionSchema, type Reply, type Request } from "./requests.ts";
import { amend, hand, jump } from "./revising.ts";

type Kind = Action["kind"];

/** A handler throws a Fault to refuse, and may give a line for the sender to read. */
const HANDLERS: { [Of in Kind]: (errand: Errand, action: ActionOf<Of>) => Promise<Line | void> } = {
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

const handle = <Of extends Kind>(kind: Of, errand: Errand, action: ActionOf<Of>) => HANDLERS[kind](errand, action);

/** Whether this writer or an earlier one has stored something for a request. */
const leftTrace = ({ log, queue, declarations }: Battle, id: string): boolean =>
  [...log.line, ...queue].some(({ batch }) => batch === id) ||
  declarations.some((declaration) => declaration.id === id);

async function process({ id, battle: battleId, head, action: written }: Request, sender: User): Promise<Reply> {
  try {
    const battle = battleAt(battleId);
    if (leftTrace(battle, id)) return {};
    const action = readExactly(ActionSchema, written);
    if (!sender.isGM && !OPEN_TO_PLAYERS.has(action.kind)) refuse("authority.gmOrder");
    const notice = await handle(action.kind, { id, battle, sender, head }, action);
    return notice ? { notice } : {};
  } catch (error) {
    return { refusal: reasonOf(error) };
  }
}

const inTurn = serial();

/** A sender who heard nothing sends again, and gets the first answer. */
const replies = new Map<string, Promise<Reply>>();
const REPLIES_KEPT = 500;

export function carryOut(request: Request, sender: User): Promise<Reply> {
  const key = `${userIdOf(sender)}.${request.id}`;
  const reply = replies.get(key) ?? inTurn(() => process(request, sender));
  replies.set(key, reply);
  const [oldest] = replies.keys();
  if (replies.size > REPLIES_KEPT && oldest) replies.delete(oldest);
  return reply;
}

export function takeChatRoll(battleId: string, sender: User, die: { sides: number; face: number }): Promise<void> {
  return inTurn(() => {
    const battle = battleAt(battleId);
    return acceptRoll({ id: foundry.utils.randomID(), battle, sender, head: battle.log.head }, die);
  });
}

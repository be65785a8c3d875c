// Carries requests to the writer, and its replies back.
import * as v from "valibot";
import { phrase } from "../../engine/phrase.ts";
import { Battle } from "../../referee/battle.ts";
import { battleAt, stored } from "../storage/store.ts";
import { checkUpToDate, isBehind } from "../platform/connection.ts";
import { onRefresh } from "../platform/refresh.ts";
import { pause } from "../platform/serial.ts";
import { faultSaying, launch, notify } from "../platform/words.ts";
import { answerComparison, takeDigest, watchConnection } from "./catch-up.ts";
import { claim, isWriter, lacksWriter, mayTakeOver } from "./claim.ts";
import { inOwnWords } from "./notices.ts";
import { ownRequests } from "./races.ts";
import {
  type Action,
  CHANNEL,
  emit,
  type Message,
  MessageSchema,
  type Reply,
  type Request,
} from "../../referee/requests.ts";
import { carryOut } from "./writer.ts";

const TRIES = 4;
const WAIT_FOR_RECEIPT = 2000;
const WAIT_FOR_REPLY = 20_000;
/** One request can make several tabs claim a battle at once. Only the last claim stands, and each must hear of it first. */
const WAIT_FOR_RIVALS = 500;

const awaited = new Map<string, { received: () => void; replied: (reply: Reply) => void }>();

/** Gives nothing if the writer keeps silent. If it leaves or is replaced meanwhile, there is no use in waiting on. */
function sendOnce(request: Request, takeOver: boolean): Promise<Reply | undefined> {
  return new Promise((resolve) => {
    let timer = setTimeout(finish, WAIT_FOR_RECEIPT);
    let receiver: string | null | undefined;
    const stopWatching = onRefresh(() => {
      const battle = stored(request.battle);
      const replaced = () => battle instanceof Battle && (lacksWriter(battle) || battle.record.writer !== receiver);
      if (!(battle instanceof Battle) || isBehind() || (receiver !== undefined && replaced())) finish({ again: true });
    });
    function finish(reply?: Reply): void {
      clearTimeout(timer);
      stopWatching();
      awaited.delete(request.id);
      resolve(reply);
    }
    function onReceipt(): void {
      receiver = battleAt(request.battle).record.writer;
      clearTimeout(timer);
      timer = setTimeout(finish, WAIT_FOR_REPLY);
    }
    awaited.set(request.id, { received: onReceipt, replied: finish });
    emit({ type: "request", request, takeOver });
  });
}

async function deliver(request: Request): Promise<Reply> {
  checkUpToDate();
  const { damage } = battleAt(request.battle);
  if (damage) return { refusal: damage };
  if (!game.users.activeGM) return { refusal: phrase("authority.noGm") };

  let silent = false;
  for (let tries = 0; tries < TRIES; tries++) {
    const battle = battleAt(request.battle);
    if (game.user.isGM && !isWriter(battle) && (silent || lacksWriter(battle))) await claim(battle);
    const reply: Reply | undefined = await (isWriter(battleAt(battle.id))
      ? carryOut(request, game.user)
      : sendOnce(request, silent));
    if (reply && !reply.again) return reply;
    // The writer may have stored it, and then been lost before it could answer.
    if (battleAt(battle.id).hasTraceOf(request.id)) return {};
    if (isBehind()) return { refusal: phrase("connection.dropped") };
    silent = !reply;
  }
  return { refusal: phrase("authority.timeOut") };
}

/** Asks the writer for something, about the battle as this user saw it. Throws a Fault if it is refused. */
export async function sendRequest(seen: Battle, action: Action): Promise<void> {
  const id = foundry.utils.randomID();
  ownRequests.add(id);
  const { refusal, notice } = await deliver({ id, battle: seen.id, head: seen.log.head, action });
  if (refusal) throw faultSaying(inOwnWords(seen.id, refusal));
  if (notice) notify("info", inOwnWords(seen.id, notice));
}

async function serve({ request, takeOver }: Extract<Message, { type: "request" }>, sender: User): Promise<void> {
  const battle = stored(request.battle);
  if (!(battle instanceof Battle) || battle.damage || isBehind()) return;
  const abandoned = takeOver ? mayTakeOver(battle) : lacksWriter(battle) && game.user.isActiveGM;
  if (!isWriter(battle) && abandoned) {
    await claim(battle);
    await pause(WAIT_FOR_RIVALS);
  }
  if (!isWriter(battleAt(battle.id))) return;
  emit({ type: "received", id: request.id });
  const reply = await carryOut(request, sender);
  // A writer that was cut off cannot know what became of it. The sender finds that out from the next one.
  if (!isBehind()) emit({ type: "reply", id: request.id, reply });
}

/** `senderId` is added by the server, so a client cannot forge it. */
function onMessage(data: unknown, senderId: string): void {
  const sender = game.users.get(senderId);
  const { success, output: message } = v.safeParse(MessageSchema, data);
  if (!success || !sender) return;
  if (message.type === "request") {
    if (game.user.isGM) launch(() => serve(message, sender));
    return;
  }
  if (message.type === "compare") return answerComparison(message.id);
  if (message.type === "digest") return takeDigest(message.id, message.digest);
  if (!sender.isGM) return;
  if (message.type === "notice") {
    if (message.user === game.user.id) notify("warn", inOwnWords(message.battle, message.text));
    return;
  }
  const handlers = awaited.get(message.id);
  handlers?.received();
  if (message.type === "reply") handlers?.replied(message.reply);
}

export function listenToSocket(): void {
  game.socket.on(CHANNEL, onMessage);
  watchConnection();
}

// Carries requests to the writer, and its replies back.
import * as v from "valibot";
import { Fault, line } from "../../engine/line.ts";
import { Battle } from "../battles/battle.ts";
import { battleAt, stored } from "../battles/store.ts";
import { pause } from "../serial.ts";
import { faultSaying, launch, notify } from "../words.ts";
import { claim, isWriter, lacksWriter } from "./claim.ts";
import { inOwnWords } from "./notices.ts";
import { type Action, CHANNEL, emit, type Message, MessageSchema, type Reply, type Request } from "./requests.ts";
import { carryOut } from "./writer.ts";

const TRIES = 3;
const WAIT_FOR_RECEIPT = 2000;
const WAIT_FOR_REPLY = 20_000;

const awaited = new Map<string, { received: () => void; replied: (reply: Reply) => void }>();

async function claimAndCarryOut(request: Request): Promise<Reply> {
  await claim(battleAt(request.battle));
  return carryOut(request, game.user);
}

async function sendToWriter(request: Request): Promise<Reply> {
  const handlers = { received: () => {}, replied: (_reply: Reply) => {} };
  const receipt = new Promise<true>((resolve) => (handlers.received = () => resolve(true)));
  const reply = new Promise<Reply>((resolve) => (handlers.replied = resolve));
  awaited.set(request.id, handlers);
  try {
    for (let tries = 0; tries < TRIES; tries++) {
      emit({ type: "request", request, takeOver: tries > 0 });
      if (await Promise.race([receipt, pause(WAIT_FOR_RECEIPT)])) {
        const answer = await Promise.race([reply, pause(WAIT_FOR_REPLY)]);
        if (answer) return answer;
      } else if (game.user.isGM) {
        return await claimAndCarryOut(request);
      }
    }
    return { refusal: line("authority.timeOut") };
  } finally {
    awaited.delete(request.id);
  }
}

function deliver(request: Request): Promise<Reply> {
  const battle = battleAt(request.battle);
  if (isWriter(battle)) return carryOut(request, game.user);
  if (game.user.isGM && lacksWriter(battle)) return claimAndCarryOut(request);
  if (!game.users.activeGM) throw new Fault(line("authority.noGm"));
  return sendToWriter(request);
}

/** Asks the writer for something, about the battle as this user saw it. Throws a Fault if it is refused. */
export async function ask(seen: Battle, action: Action): Promise<void> {
  const { refusal, notice } = await deliver({
    id: foundry.utils.randomID(),
    battle: seen.id,
    head: seen.log.head,
    action,
  });
  if (refusal) throw faultSaying(inOwnWords(seen.id, refusal));
  if (notice) notify("info", inOwnWords(seen.id, notice));
}

async function serve({ request, takeOver }: Extract<Message, { type: "request" }>, sender: User): Promise<void> {
  const battle = stored(request.battle);
  if (!(battle instanceof Battle)) return;
  if (!isWriter(battle) && game.user.isActiveGM && (takeOver || lacksWriter(battle))) await claim(battle);
  if (!isWriter(battleAt(battle.id))) return;
  emit({ type: "received", id: request.id });
  emit({ type: "reply", id: request.id, reply: await carryOut(request, sender) });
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
}

// This tab's station, tied to Foundry's socket and hooks.
import type { Battle } from "../../referee/battle.ts";
import type { Action } from "../../referee/requests.ts";
import { connection } from "../platform/connection.ts";
import { onRefresh } from "../platform/refresh.ts";
import { faultSaying, notify } from "../platform/words.ts";
import { cardFlagsOf, isOwnRemoval, isPlayersRoll } from "../storage/chat-log.ts";
import { foundryHost, inOwnWords } from "./foundry-host.ts";
import { CHANNEL } from "./channel.ts";
import { Station } from "./station.ts";

let station: Station | undefined;
const pendingListeners = new Set<() => void>();

export function thisStation(): Station {
  station ??= new Station(foundryHost(), () => pendingListeners.forEach((listener) => listener()));
  return station;
}

/** Calls a listener when a request sets out and when it is answered, until the signal stops it. */
export function onPending(listener: () => void, signal: AbortSignal): void {
  pendingListeners.add(listener);
  signal.addEventListener("abort", () => pendingListeners.delete(listener));
}

/** Asks the writer for something, about the battle as this user saw it. Throws a Fault if it is refused. */
export async function sendRequest(seen: Battle, action: Action): Promise<void> {
  const { refusal, notice } = await thisStation().courier.send(seen, action);
  if (refusal) throw faultSaying(inOwnWords(seen.id, refusal, "order" in action ? action.order : undefined));
  if (notice) notify("info", inOwnWords(seen.id, notice));
}

export const socketEvents = {
  message: (data: unknown, sender: string): void => thisStation().onMessage(data, sender),
  disconnect: (): void => connection.setBehind(true),
  connect: (): void => thisStation().onReconnected(),
};

/** Call this once the game is ready. */
export function joinTable(): void {
  const own = thisStation();
  game.socket.on(CHANNEL, socketEvents.message);
  game.socket.on("disconnect", socketEvents.disconnect);
  game.socket.on("connect", socketEvents.connect);
  Hooks.on("createChatMessage", (message, _options, poster) => {
    if (message.id !== null && isPlayersRoll(message)) own.onChatRoll(message.id, poster);
    else if (cardFlagsOf(message)?.kind === "prompt") own.onChange();
  });
  Hooks.on("deleteChatMessage", (message, options) => {
    if (isOwnRemoval(options) || isPlayersRoll(message)) own.onChange();
    else if (message.id !== null && cardFlagsOf(message)) own.onCardDeleted(message.id);
  });
  onRefresh(() => own.onChange());
  own.onLoaded();
}

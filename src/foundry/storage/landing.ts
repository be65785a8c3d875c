// With Dice So Nice, windows go on showing a battle as it was until the dice of its latest order have landed.
import { valueAt } from "../../engine/value-at.ts";
import { Battle, type Stored } from "../../referee/battle.ts";
import { joinedIds } from "../../referee/card-flags.ts";
import { cardFlagsOf } from "./chat-log.ts";
import { stored } from "./store.ts";
import { refreshAll } from "../platform/refresh.ts";
import { pause } from "../platform/serial.ts";

/** Dice So Nice can fail to report that it has finished, and the card may never be posted. */
const LONGEST_WAIT = 10_000;

interface DiceSoNice {
  waitFor3DAnimationByMessageID(message: string): Promise<unknown>;
}

function diceSoNice(): DiceSoNice | undefined {
  const host: object & { dice3d?: DiceSoNice } = game;
  return host.dice3d;
}

/** By the id of the card whose dice are awaited, oldest first. */
const held = new Map<string, Battle>();

function release(card: string): void {
  if (held.delete(card)) refreshAll();
}

export function shownBattle(id: string): Battle | undefined {
  const battle = stored(id);
  if (!(battle instanceof Battle)) return undefined;
  return [...held.values()].find((earlier) => earlier.id === id) ?? battle;
}

export function holdForDice(before: Stored | undefined): void {
  if (!diceSoNice() || !(before instanceof Battle)) return;
  const after = stored(before.id);
  const card = after instanceof Battle ? after.record.diceCard : null;
  if (card === null || card === before.record.diceCard) return;
  held.set(card, before);
  void pause(LONGEST_WAIT).then(() => release(card));
}

/** Call this when a message is posted, and when it grows. */
export async function releaseWhenLanded(message: ChatMessage): Promise<void> {
  const { id } = message;
  if (id === null || held.size === 0) return;
  const card = [id, ...joinedIds(cardFlagsOf(message))].findLast((one) => held.has(one));
  if (card === undefined) return;
  // Dice So Nice starts its animation in this same hook, and may be called after Battleline.
  await pause(0);
  // Its older versions never answer for a message that they have not animated.
  if (message.isContentVisible && valueAt(message, "_dice3danimating"))
    await diceSoNice()?.waitFor3DAnimationByMessageID(id);
  release(card);
}

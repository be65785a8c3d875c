import type { Phrase } from "../../engine/phrase.ts";
import { inPlainWords } from "../../text/fault-words.ts";
import { currentTable, perspectiveOf } from "../hosts/table.ts";
import { audience } from "../platform/compat.ts";
import { connection } from "../platform/connection.ts";
import { rollDie } from "../platform/rolls.ts";
import { randomSeed } from "../platform/seed.ts";
import { pause } from "../platform/serial.ts";
import { settingsDigest } from "../platform/settings.ts";
import { dictionary, narrator, notify, reasonOf } from "../platform/words.ts";
import { growCard, joinedTo, lastCard, playersRolls, postCard, postedCards, removeCard } from "../storage/chat-log.ts";
import { battleAt, digest, findBattle, write } from "../storage/store.ts";
import type { Host } from "./host.ts";
import { CHANNEL } from "./channel.ts";

/** The plans of an aftermath and a camp are large, and wanted only once a battle is over. */
const aftermath = () => import("../hosts/aftermath.ts");

/** Puts a phrase into words with the names that this user knows. `subject` is the order that it is about. */
export function inOwnWords(battleId: string, text: Phrase, subject?: unknown): string {
  const battle = findBattle(battleId);
  const plain = inPlainWords(text, { dictionary, scopes: battle ? [battle.rules.id] : [], subject });
  return (battle ? perspectiveOf(battle) : narrator).say(plain);
}

/** Call this once the world has loaded. */
export const foundryHost = (): Host => ({
  userId: game.user.id,
  connection,
  services: {
    roll: rollDie,
    newId: () => foundry.utils.randomID(),
    newSeed: randomSeed,
    breathe: () => pause(0),
    lastCard,
    receiptFor: async (battle, carried, shown) => (await aftermath()).receiptFor(battle, carried, shown),
    campFor: async (battle, order) => (await aftermath()).campFor(battle, order),
  },
  table: currentTable,
  activeGm: () => game.users.activeGM?.id ?? undefined,
  audience,
  findBattle,
  battle: battleAt,
  write,
  writeActors: async (battle, work) => (await aftermath()).writeActors(battle, work),
  digest: () => digest() + settingsDigest(),
  chat: {
    has: (id) => game.messages.get(id) !== undefined,
    cards: postedCards,
    joined: joinedTo,
    rolls: playersRolls,
    post: postCard,
    grow: growCard,
    remove: removeCard,
  },
  emit: (message) => game.socket.emit(CHANNEL, message),
  tell: (level, battleId, text) => notify(level, inOwnWords(battleId, text)),
  reasonOf,
  now: () => performance.now(),
  after(milliseconds, work) {
    const timer = setTimeout(work, milliseconds);
    return () => clearTimeout(timer);
  },
});

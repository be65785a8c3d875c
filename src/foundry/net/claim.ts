// One GM's browser tab writes a battle: the last to claim it. A user id is not enough, since one GM can have two tabs.
import { Fault, phrase } from "../../engine/phrase.ts";
import type { BattleRecord } from "../../files/record.ts";
import type { Battle } from "../../referee/battle.ts";
import { battleAt, write } from "../storage/store.ts";
import { isBehind } from "../platform/connection.ts";

let tab: string | undefined;

const thisTab = () => `${game.user.id}.${(tab ??= foundry.utils.randomID())}`;

const claimant = ({ record }: Battle) => game.users.get(record.writer?.split(".")[0] ?? "");

export const isWriter = (battle: Battle): boolean =>
  battle.record.writer === thisTab() && !isBehind() && !battle.damage;

export const lacksWriter = (battle: Battle): boolean => !claimant(battle)?.active;

/** After a silence the active GM takes over, or any GM if it was the active one who kept silent. */
export const mayTakeOver = (battle: Battle): boolean =>
  game.user.isActiveGM || claimant(battle) === game.users.activeGM;

export const claim = (battle: Battle): Promise<void> => write(battle.id, { writer: thisTab() });

/** A GM who reloads, or whose colleague has left, takes the battle up before anybody has to wait for it. */
export async function claimIfAbandoned(battle: Battle | undefined, justLoaded: boolean): Promise<void> {
  if (!battle || battle.damage || isBehind() || !game.user.isGM || isWriter(battle)) return;
  if ((justLoaded && claimant(battle) === game.user) || (lacksWriter(battle) && game.user.isActiveGM))
    await claim(battle);
}

export function stampsOf({ record }: Battle): { follows: string; own: string } {
  const [follows = "", own = ""] = record.stamp.split(".");
  return { follows, own };
}

/** The battle has moved on, or has another writer, since a request was taken up. Nothing was written, so it can start over. */
export class Overtaken extends Fault {
  constructor() {
    super(phrase("authority.movedOn"));
  }
}

/** Stores a change to the line of play. It names the write that it follows, so that every client can tell a race. */
export function writePlay(seen: Battle, changes: Partial<BattleRecord>): Promise<void> {
  const now = battleAt(seen.id);
  if (!isWriter(now) || now.record.stamp !== seen.record.stamp) throw new Overtaken();
  return write(seen.id, { ...changes, stamp: `${stampsOf(seen).own}.${foundry.utils.randomID()}` });
}

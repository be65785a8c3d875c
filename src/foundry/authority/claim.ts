// One GM's browser tab writes a battle: the last to claim it. A user id is not enough, since one GM can have two tabs.
import type { Battle } from "../battles/battle.ts";
import { write } from "../battles/store.ts";

let tab: string | undefined;

const thisTab = () => `${game.user.id}.${(tab ??= foundry.utils.randomID())}`;

const claimant = ({ record }: Battle) => game.users.get(record.writer?.split(".")[0] ?? "");

export const isWriter = (battle: Battle): boolean => battle.record.writer === thisTab();

export const lacksWriter = (battle: Battle): boolean => !claimant(battle)?.active;

export const claim = (battle: Battle): Promise<void> => write(battle.id, { writer: thisTab() });

/** A GM who reloads, or whose colleague has left, takes the battle up before anybody has to wait for it. */
export async function claimIfAbandoned(battle: Battle | undefined, justLoaded: boolean): Promise<void> {
  if (!battle || !game.user.isGM || isWriter(battle)) return;
  if ((justLoaded && claimant(battle) === game.user) || (lacksWriter(battle) && game.user.isActiveGM))
    await claim(battle);
}

import { endingOf } from "../../referee/chronicle.ts";
import type { Perspective } from "../perspective.ts";

/** Whether a card with these entries is the one that ended a battle whose chronicle its reader may open. */
export function leadsToChronicle({ battle, table, user }: Perspective, keys: readonly string[]): boolean {
  const ending = (user.isGM || battle.id === table.battleId) && endingOf(battle);
  return !!ending && keys.includes(ending.key);
}

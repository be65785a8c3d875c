// Undo and Redo. A press that comes before the last was answered goes on from where that one leads.
import type { Battle } from "../../../referee/battle.ts";
import { refuse } from "../../../referee/context.ts";
import { sendRequest } from "../../net/this-tab.ts";

/** The head that the presses so far lead to, or null once one has been refused. */
let underWay: Promise<string | null> | undefined;

async function stepAfter(earlier: typeof underWay, look: () => Battle, direction: "undoKey" | "redoKey") {
  const reached = await earlier;
  if (reached === null) return null;
  const battle = look();
  // Or it would take back an order that came in between, which the GM has not seen.
  if (reached !== undefined && reached !== battle.log.head) refuse("authority.movedOn");
  const to = battle.log[direction];
  if (to !== undefined) await sendRequest(battle, { kind: "jump", to });
  return to ?? battle.log.head;
}

export async function step(look: () => Battle, direction: "undoKey" | "redoKey"): Promise<void> {
  const stepping = stepAfter(underWay, look, direction);
  const own = (underWay = stepping.catch(() => null));
  await own;
  if (underWay === own) underWay = undefined;
  await stepping;
}

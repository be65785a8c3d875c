// Two tabs can both believe for a moment that they are the writer. The later write then wins, and may displace an order.
import { phrase } from "../../engine/phrase.ts";
import type { Battle } from "../../referee/battle.ts";
import { notify } from "../platform/words.ts";
import { stampsOf } from "./claim.ts";
import { inOwnWords } from "./notices.ts";

/** The ids of this tab's requests. */
export const ownRequests = new Set<string>();

/** Tells this user of each order of theirs that a write, made without knowing of the one before it, has displaced. */
export function reportDisplaced(before: Battle, after: Battle): void {
  const [earlier, later] = [stampsOf(before), stampsOf(after)];
  if (later.own === earlier.own || later.follows === earlier.own) return;
  const requestsIn = ({ log, queue, declarations }: Battle) => [
    ...log.played,
    ...queue,
    ...declarations.map(({ id, headline }) => ({ batch: id, headline })),
  ];
  const kept = new Set(requestsIn(after).map(({ batch }) => batch));
  const lost = requestsIn(before).filter(({ batch }) => ownRequests.has(batch) && !kept.has(batch));
  for (const order of new Map(lost.map(({ batch, headline }) => [batch, headline])).values()) {
    notify("warn", inOwnWords(after.id, phrase("authority.displaced", { order })));
  }
}

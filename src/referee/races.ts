// Two tabs can both believe for a moment that they are the writer. The later write then wins, and may displace an order.
import type { Phrase } from "../engine/phrase.ts";
import type { BattleRecord } from "../files/record.ts";
import type { Battle, Snapshot } from "./battle.ts";
import { departuresIn } from "./departures.ts";

function stampsOf({ record }: Snapshot): { follows: string; own: string } {
  const [follows = "", own = ""] = record.stamp.split(".");
  return { follows, own };
}

/** That of the write with this id. It names the one that it follows, so that every client can tell a race. */
export const stampAfter = (before: Snapshot, id: string): string => `${stampsOf(before).own}.${id}`;

/** Whether the write that made `after` did not know of the one that made `before`. */
export function isRaced(before: Snapshot, after: Snapshot): boolean {
  const [earlier, later] = [stampsOf(before), stampsOf(after)];
  return later.own !== earlier.own && later.follows !== earlier.own;
}

export const stamped = (battle: Battle, changes: Partial<BattleRecord>, id: string): Partial<BattleRecord> => ({
  ...changes,
  ...departuresIn(battle, changes, id),
  stamp: stampAfter(battle, id),
});

/** The requests, each with an order's headline, that a write has displaced which did not know of the one before it. */
export function displacedRequests(before: Battle, after: Battle): Map<string, Phrase> {
  if (!isRaced(before, after)) return new Map();
  const requestsIn = ({ log, queue, declarations }: Battle) => [
    ...log.played,
    ...queue,
    ...declarations.map(({ id, headline }) => ({ batch: id, headline })),
  ];
  const kept = new Set(requestsIn(after).map(({ batch }) => batch));
  return new Map(
    requestsIn(before)
      .filter(({ batch }) => !kept.has(batch))
      .map(({ batch, headline }) => [batch, headline]),
  );
}

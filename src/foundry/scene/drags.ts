// Tells this user's drags from other movements of a token, and has each judged once the one before it has been.
import type { Footprint } from "../../plans/scene/ground.ts";
import { footprintOf } from "../hosts/tokens.ts";
import { writeQueue } from "../platform/connection.ts";
import { launch } from "../platform/words.ts";
import { noteDrag } from "./sync.ts";

export interface Drag {
  token: TokenDocument;
  from: Footprint;
  to: Footprint;
  /** The token's last drag, if nothing had come of it yet when this one began. */
  earlier: Drag | undefined;
}

/** Kept in the tab that drags, so that a user's second tab does not give the order again. */
const begun = new WeakMap<TokenDocument, Pick<Drag, "from" | "earlier"> & { unanswered: number }>();
const judging = new WeakMap<TokenDocument, { drag: Drag; inTurn: ReturnType<typeof writeQueue> }>();

async function judgeInTurn(drag: Drag, judge: (drag: Drag) => Promise<void>): Promise<void> {
  const { token } = drag;
  const inTurn = judging.get(token)?.inTurn ?? writeQueue();
  judging.set(token, { drag, inTurn });
  try {
    await inTurn(() => judge(drag));
  } finally {
    if (judging.get(token)?.drag === drag) judging.delete(token);
  }
}

/** A drag with waypoints comes as one update for each. It starts with the first, and is judged after the last. */
export function onDrag(judge: (drag: Drag) => Promise<void>): void {
  Hooks.on("preMoveToken", (token, movement, operation) => {
    if (movement.chain.length > 0 || "battleline" in operation) return;
    const unanswered = (begun.get(token)?.unanswered ?? 0) + 1;
    begun.set(token, { from: footprintOf(token), earlier: judging.get(token)?.drag, unanswered });
  });
  Hooks.on("moveToken", (token, movement, operation, user) => {
    if ("battleline" in operation) return;
    const isOver = movement.pending.waypoints.length === 0;
    noteDrag(token, isOver ? "dropped" : "underWay");
    const start = begun.get(token);
    if (!isOver || user.id !== game.user.id || !start?.unanswered) return;
    start.unanswered -= 1;
    const earlier = judging.get(token)?.drag ?? start.earlier;
    launch(() => judgeInTurn({ token, from: start.from, to: footprintOf(token), earlier }, judge));
  });
}

// The tracker's log, newest first.
import { START } from "../../engine/log.ts";
import type { Perspective } from "../perspective.ts";
import { stepContext } from "../cards/report.ts";

export const LOG_PAGE = 40;

/** Only the `length` entries nearest the head are drawn, so that a long battle's log costs no more than a short one's. */
export function logOf(seen: Perspective, length: number, expanded: ReadonlySet<string>) {
  const { log } = seen.battle;
  const { isGM } = seen.user;
  const from = Math.max(0, log.played.length - length);
  const entries = (isGM ? log.line : log.played).slice(from, log.played.length + length).reverse();
  return {
    rows: entries.map((entry, index) => ({
      key: entry.key,
      heading: entry.round === entries[index - 1]?.round ? undefined : seen.say("round", { round: entry.round }),
      undone: !log.hasPlayed(entry.key),
      expanded: expanded.has(entry.key),
      mayJump: isGM && entry.key !== log.head,
      ...stepContext(seen, entry),
    })),
    more: from > 0 || (isGM && log.line.length > log.played.length + length),
    start: isGM && log.head !== START ? START : undefined,
  };
}

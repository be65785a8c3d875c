// Tells two kinds of undecided battle apart by their last rounds: those that were still being fought, and those that were not.
import { LAST_ROUND } from "./fight.ts";
import { totalOf } from "./total.ts";

export const WATCHED_ROUNDS = 10;
export const FIRST_WATCHED_ROUND = LAST_ROUND - WATCHED_ROUNDS + 1;

export interface Stalls {
  /** The runs in which the armies lost no stamina in the watched rounds. */
  still: number;
  /** The others, with a unit's mean loss in a watched round, and the mean stamina of the units that still fought after them. */
  slow?: { runs: number; lossPerRound: number; left: number };
}

/** All but `still` are sums over the slow runs. */
export type StallCounts = Record<"still" | "slow" | "unitsBefore" | "unitsAfter" | "lost" | "left", number>;

export const noStalls = (): StallCounts => ({ still: 0, slow: 0, unitsBefore: 0, unitsAfter: 0, lost: 0, left: 0 });

/** Takes the stamina of each fighting unit before the watched rounds, and after them. */
export function countStall(counts: StallCounts, before: readonly number[], after: readonly number[]): void {
  const lost = totalOf(before) - totalOf(after);
  if (lost <= 0) {
    counts.still += 1;
    return;
  }
  counts.slow += 1;
  counts.unitsBefore += before.length;
  counts.unitsAfter += after.length;
  counts.lost += lost;
  counts.left += totalOf(after);
}

export function stallsFrom({ still, slow, unitsBefore, unitsAfter, lost, left }: StallCounts): Stalls | undefined {
  if (slow === 0) return still > 0 ? { still } : undefined;
  const lossPerRound = lost / unitsBefore / WATCHED_ROUNDS;
  return { still, slow: { runs: slow, lossPerRound, left: left / Math.max(1, unitsAfter) } };
}

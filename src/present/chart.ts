// The geometry of a line chart by round, in the units of its SVG's viewBox.
import type { Side } from "../engine/sides.ts";

export interface Plot {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const PLOT: Plot = { width: 880, height: 160, left: 40, right: 864, top: 10, bottom: 136 };
const MOST_GRID_LINES = 4;
/** As many as a table has room for, side by side. */
const MOST_ROUNDS = 20;

/** The smallest step of 1, 2 or 5 times a power of ten that covers a span in so many steps. */
export function niceStep(span: number, steps: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, span / steps)));
  return magnitude * ([1, 2, 5].find((factor) => factor * magnitude * steps >= span) ?? 10);
}

/** The rounds that are shown of a battle, from 0 for its start to its last. A long one shows every so many. */
export function chartedRounds(last: number): number[] {
  const step = niceStep(last, MOST_ROUNDS);
  return Array.from({ length: Math.ceil(last / step) + 1 }, (_round, place) => Math.min(last, place * step));
}

interface Charted {
  rounds: readonly number[];
  labels: readonly string[];
  armies: readonly { name: string; side: Side | undefined; totals: readonly number[] }[];
}

export function chartOf({ rounds, labels, armies }: Charted, plot = PLOT) {
  const highest = Math.max(1, ...armies.flatMap(({ totals }) => totals));
  const lowest = Math.min(0, ...armies.flatMap(({ totals }) => totals));
  const step = niceStep(highest - lowest, MOST_GRID_LINES);
  const floor = Math.floor(lowest / step) * step;
  const lines = Math.ceil((highest - floor) / step);
  const [, stride = 1] = rounds;
  const last = rounds.at(-1) || 1;
  const x = (place: number) => Math.round(plot.left + ((plot.right - plot.left) * (rounds[place] ?? 0)) / last);
  const y = (value: number) => Math.round(plot.bottom - ((plot.bottom - plot.top) * (value - floor)) / (lines * step));
  // The last round may follow too closely on the one before for both to be labelled.
  const isCrowded = (place: number) => place === rounds.length - 2 && last - (rounds[place] ?? 0) < stride;
  return {
    ...plot,
    grid: Array.from({ length: lines + 1 }, (_line, index) => ({
      y: y(floor + index * step),
      label: floor + index * step,
    })),
    ticks: labels.map((label, place) => ({ x: x(place), label: isCrowded(place) ? "" : label })),
    curves: armies.map(({ name, side, totals }) => {
      const points = totals.map((value, place) => ({ x: x(place), y: y(value), value }));
      return { name, side, points, path: points.map((point) => `${point.x},${point.y}`).join(" ") };
    }),
  };
}

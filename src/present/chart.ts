// The geometry of the aftermath's line chart, in the units of its SVG's viewBox.
import type { Summary } from "./aftermath.ts";

const PLOT = { width: 880, height: 160, left: 40, right: 864, top: 10, bottom: 136 };
const MOST_GRID_LINES = 4;
const MOST_ROUND_LABELS = 16;

/** The smallest step of 1, 2 or 5 times a power of ten that covers a span in so many steps. */
export function niceStep(span: number, steps: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, span / steps)));
  return magnitude * ([1, 2, 5].find((factor) => factor * magnitude * steps >= span) ?? 10);
}

export function chartOf({ rounds, armies }: Summary) {
  const highest = Math.max(1, ...armies.flatMap(({ totals }) => totals));
  const lowest = Math.min(0, ...armies.flatMap(({ totals }) => totals));
  const step = niceStep(highest - lowest, MOST_GRID_LINES);
  const floor = Math.floor(lowest / step) * step;
  const lines = Math.ceil((highest - floor) / step);
  const x = (round: number) =>
    Math.round(PLOT.left + ((PLOT.right - PLOT.left) * round) / Math.max(1, rounds.length - 1));
  const y = (value: number) => Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - floor)) / (lines * step));
  const labelEvery = niceStep(rounds.length, MOST_ROUND_LABELS);
  return {
    ...PLOT,
    grid: Array.from({ length: lines + 1 }, (_line, index) => ({
      y: y(floor + index * step),
      label: floor + index * step,
    })),
    ticks: rounds.map((label, round) => ({ x: x(round), label })).filter((_tick, round) => round % labelEvery === 0),
    curves: armies.map(({ name, side, totals }) => {
      const points = totals.map((value, round) => ({ x: x(round), y: y(value), value }));
      return { name, side, points, path: points.map((point) => `${point.x},${point.y}`).join(" ") };
    }),
  };
}

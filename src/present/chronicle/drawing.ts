// The tide as it is drawn: a chart in the window, and bars made of letters on a journal page.
import { chartOf, type Plot } from "../chart.ts";
import type { Chronicle } from "./index.ts";

const PLOT: Plot = { width: 460, height: 176, left: 42, right: 446, top: 12, bottom: 152 };
const BAR_LENGTH = 20;

export function tideChart({ tide, turningPoint: { place } }: Chronicle) {
  const chart = chartOf(tide, PLOT);
  const [from, to] = place === undefined ? [] : chart.ticks.slice(place - 1);
  return {
    ...chart,
    curves: chart.curves.map((curve) => ({
      ...curve,
      area: `${PLOT.left},${PLOT.bottom} ${curve.path} ${PLOT.right},${PLOT.bottom}`,
    })),
    turn: from &&
      to && { x: from.x, width: to.x - from.x, height: PLOT.bottom - PLOT.top, middle: (from.x + to.x) / 2 },
  };
}

/** Foundry may take pictures and styles out of a page, but leaves a table of text. */
export const tideRows = ({ tide, turningPoint }: Chronicle) =>
  tide.labels.map((label, place) => ({
    label,
    turns: place === turningPoint.place,
    cells: tide.armies.map(({ totals }) => {
      const percent = totals[place] ?? 0;
      return { percent, bar: "█".repeat(Math.ceil((BAR_LENGTH * percent) / 100)).padEnd(BAR_LENGTH, "░") };
    }),
  }));

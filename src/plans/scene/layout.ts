// Where a rule set's zones go on a map.
import type { Display, Zone } from "../../displays/display.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Measures, Point } from "./ground.ts";

const SQUARE = 100;
const SQUARES_ACROSS = 24;

/** Neighbours differ in shade, so that their borders show. */
const COLORS = { attacker: ["#c2503f", "#8f3225"], defender: ["#3d7fd0", "#25548f"], shared: ["#9aa85c", "#6b7a38"] };

const depthOf = (rows: Display["field"]["rows"]) => rows.reduce((total, { depth }) => total + depth, 0);

/** The measures of a scene that is made for a field. */
export const newMapFor = ({ field }: Display) => ({
  width: SQUARES_ACROSS * SQUARE,
  height: depthOf(field.rows) * SQUARE,
  grid: { size: SQUARE },
});

interface Plot extends Zone {
  color: string | undefined;
  /** In pixels. */
  box: Point & { width: number; height: number };
}

/** Shares a map out among the zones, along its grid. Throws a Fault if a zone would get no square. */
export function plotsOn(
  { size, sceneX, sceneY, sceneWidth, sceneHeight }: Measures,
  { field: { rows } }: Display,
): Plot[] {
  const onGrid = (length: number, part: number) => (part === 1 ? length : Math.round((length * part) / size) * size);
  const plots = rows.flatMap(({ depth, side, zones }, row) => {
    const above = depthOf(rows.slice(0, row));
    const top = onGrid(sceneHeight, above / depthOf(rows));
    const height = onGrid(sceneHeight, (above + depth) / depthOf(rows)) - top;
    return zones.map(({ id, name }, column) => {
      const left = onGrid(sceneWidth, column / zones.length);
      const width = onGrid(sceneWidth, (column + 1) / zones.length) - left;
      const color = COLORS[side ?? "shared"][(row + column) % 2];
      return { id, name, color, box: { x: sceneX + left, y: sceneY + top, width, height } };
    });
  });
  if (plots.some(({ box }) => box.width <= 0 || box.height <= 0)) throw new Fault(phrase("scene.tooSmall"));
  return plots;
}

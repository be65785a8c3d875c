// A scene as plain data: its measures, its Regions, and where its tokens stand.
import type { Display } from "../../displays/display.ts";
import { DISPLAYS } from "../../displays/index.ts";

export interface Point {
  x: number;
  y: number;
}

/** Where a token stands, by its corner, and its size in squares. */
export interface Footprint extends Point {
  width: number;
  height: number;
  /** What is written below it. */
  name?: string | undefined;
}

/** In pixels. `size` is the side of a square, and the rest is the map inside the scene's margin. */
export interface Measures {
  size: number;
  sceneX: number;
  sceneY: number;
  sceneWidth: number;
  sceneHeight: number;
}

export interface RegionFlags {
  ruleset: string;
  zone: string;
  /** Set once the zone has been given a label. The first release gave none. */
  labelled?: boolean | undefined;
}

export interface Ground extends Measures {
  /** A Region is asked only what it contains, so the GM may give it any shape. */
  regions: readonly (RegionFlags & { contains(point: Point): boolean })[];
  /** Where the zones' labels lie, so that tokens can be kept off them. */
  labels: readonly Footprint[];
}

export const centreOf = ({ x, y, width, height }: Footprint, { size }: Pick<Measures, "size">): Point => ({
  x: x + (width * size) / 2,
  y: y + (height * size) / 2,
});

/** The rule sets whose fields are laid on a scene. */
export const fieldsOn = ({ regions }: Ground): Display[] =>
  DISPLAYS.filter(({ rules }) => regions.some(({ ruleset }) => ruleset === rules.id));

export const covers = ({ x, y, width, height }: Footprint, point: Point, { size }: Pick<Measures, "size">): boolean =>
  point.x >= x && point.x < x + width * size && point.y >= y && point.y < y + height * size;

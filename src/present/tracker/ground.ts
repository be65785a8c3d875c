// A zone's terrain. A wall is drawn as a gauge, since its whole sentence would crowd the units out of the zone.
import type { Mark } from "../../displays/display.ts";
import type { Perspective } from "../perspective.ts";
import { LOW_GAUGE_PERCENT, markContext } from "../pieces.ts";

/** By a mark's icon, what the ground under it is painted with. */
const SCENERY: Partial<Record<string, string>> = {
  tree: "forest",
  mound: "hill",
  "mountain-sun": "hill",
  mountain: "mountain",
  "hill-rockslide": "rough",
  frog: "marsh",
  water: "water",
  bridge: "water",
  ban: "chasm",
};

export const sceneryOf = (marks: readonly Mark[]): string | undefined =>
  marks.map(({ icon }) => SCENERY[icon]).find(Boolean);

export function groundContext(seen: Perspective, mark: Mark) {
  const context = { ...markContext(seen, mark), wall: mark.wall };
  if (!mark.gauge) return { ...context, brief: seen.say(mark.brief ?? mark.label) };
  const { name, value, max } = mark.gauge;
  const percent = Math.round((100 * value) / max);
  const gauge = { text: seen.say("figure.of", { value, max }), percent, low: percent <= LOW_GAUGE_PERCENT };
  return { ...context, name: seen.name(name), gauge };
}

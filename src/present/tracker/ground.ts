// A zone's terrain. A wall is drawn as a gauge, since its whole sentence would crowd the units out of the zone.
import type { Mark } from "../../displays/display.ts";
import type { Value } from "../../engine/phrase.ts";
import type { Perspective } from "../perspective.ts";
import { LOW_GAUGE_PERCENT, markContext } from "../pieces.ts";

/** The figures in a wall's sentence, under Crusade's names for them or Celesia's. */
function wallIn(said: Value): { name: Value; value: number; max: number } | undefined {
  if (typeof said !== "object") return undefined;
  if (Array.isArray(said)) return said.map(wallIn).find(Boolean);
  const slots = ("key" in said && said.values) || {};
  const { name, hp, fullHp, hitPoints: value = hp, whole: max = fullHp } = slots;
  const isWall = name !== undefined && typeof value === "number" && typeof max === "number";
  return isWall ? { name, value, max } : wallIn(Object.values(slots));
}

export function groundContext(seen: Perspective, mark: Mark) {
  const context = markContext(seen, mark);
  const wall = wallIn(mark.label);
  if (!wall) return context;
  const { name, value, max } = wall;
  const percent = Math.round((100 * value) / max);
  const gauge = { text: seen.say("figure.of", { value, max }), percent, low: percent <= LOW_GAUGE_PERCENT };
  return { ...context, name: seen.name(name), gauge };
}

// In a large battle nobody weighs every enemy, or a forecast's cost would grow with the square of the armies.
import type { State, Unit } from "../state.ts";

/** A battle with more units than this, in both armies together, is large. */
const MOST_WEIGHED_IN_FULL = 50;
const SAMPLE = 10;

/** A prime above any number of units, so that steps of this length come to each unit once, in a scattered order. */
const STEP = 7919;

/** With objectives at stake no enemy may be overlooked. */
export const isLarge = ({ units, scenario }: State): boolean =>
  units.length > MOST_WEIGHED_IN_FULL && !scenario?.objectives.length;

/** A few of the units that will do as targets. They are others in each round, and for each `viewpoint`, a whole number. */
export function sampleOf({ units, round }: State, viewpoint: number, willDo: (unit: Unit) => boolean): Unit[] {
  const sample: Unit[] = [];
  for (let count = 0; count < units.length && sample.length < SAMPLE; count++) {
    const unit = units[(viewpoint + round + count * STEP) % units.length];
    if (unit && willDo(unit)) sample.push(unit);
  }
  return sample;
}

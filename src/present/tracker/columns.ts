/** How many tiles fit across the field. */
const COLUMNS = { roomy: 4, dense: 7 };

/** So many units to a column fit the window. */
const UNITS_IN_A_COLUMN = 3;

/** A grid's tiles narrow a column at a time, so that one reinforcement does not cut every name short. */
export function columnsFor(units: number, isGrid: boolean): number {
  const needed = Math.ceil(units / UNITS_IN_A_COLUMN);
  if (needed <= COLUMNS.roomy) return COLUMNS.roomy;
  return isGrid ? Math.min(needed, COLUMNS.dense) : COLUMNS.dense;
}

/**
 * Shares a row's width among its zones in whole tiles, each further one to the zone that would stand tallest. A tie goes
 * to the zone nearest the middle.
 */
export function shareColumns(loads: readonly number[], columns: number): number[] {
  const zones = loads.map((load, index) => ({ load, share: 1, offCenter: Math.abs(index - (loads.length - 1) / 2) }));
  for (let spare = columns - zones.length; spare > 0; spare--) {
    const [tallest] = zones.toSorted(
      (one, other) => other.load / other.share - one.load / one.share || one.offCenter - other.offCenter,
    );
    if (tallest) tallest.share += 1;
  }
  return zones.map(({ share }) => share);
}

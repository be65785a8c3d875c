/** A share of the runs, from 0 to 1. With 95% confidence the true chance is no further from it than `margin`. */
export interface Estimate {
  chance: number;
  margin: number;
}

const Z_95 = 1.96;

/** The margin is the longer arm of Wilson's interval. The usual formula would call ten wins in ten a certainty. */
export function estimate(successes: number, runs: number): Estimate {
  if (runs === 0) return { chance: 0, margin: 1 };
  const chance = successes / runs;
  const pull = Z_95 ** 2 / runs;
  const middle = (chance + pull / 2) / (1 + pull);
  const halfWidth = Math.sqrt(pull * chance * (1 - chance) + pull ** 2 / 4) / (1 + pull);
  return { chance, margin: Math.abs(middle - chance) + halfWidth };
}

/** How a number came out over many runs. */
export interface Spread {
  mean: number;
  /** The 5th, 50th and 95th percentiles. */
  low: number;
  median: number;
  high: number;
  /** Each value that came up, from the least, with the number of runs that had it. */
  counts: { value: number; runs: number }[];
}

/** For each value that came up, the number of runs that had it. */
export type Histogram = Map<number, number>;

export function countIn(histogram: Histogram, value: number, runs = 1): void {
  histogram.set(value, (histogram.get(value) ?? 0) + runs);
}

export function spreadOf(histogram: Histogram): Spread {
  const counts = [...histogram].map(([value, runs]) => ({ value, runs })).sort((one, other) => one.value - other.value);
  const all = counts.reduce((total, { runs }) => total + runs, 0);
  const percentile = (percent: number) => {
    let passed = 0;
    return counts.find(({ runs }) => (passed += runs) * 100 >= all * percent)?.value ?? 0;
  };
  const mean = counts.reduce((total, { value, runs }) => total + value * runs, 0) / Math.max(1, all);
  return { mean, low: percentile(5), median: percentile(50), high: percentile(95), counts };
}

import type { Advice as AnyAdvice } from "../../../engine/commander.ts";
import type { CelesiaOrder } from "../index.ts";

export type Advice = AnyAdvice<CelesiaOrder>;

/** An order with what it is likely to gain, in casualties. */
export type Option = Advice & { gain: number };

/** The first of those that gain most, if any gains something. */
export function best(options: readonly (Option | undefined)[]): Option | undefined {
  let chosen: Option | undefined;
  for (const option of options) if (option && option.gain > (chosen?.gain ?? 0)) chosen = option;
  return chosen;
}

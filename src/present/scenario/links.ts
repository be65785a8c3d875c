// How a card marks the orders that the engine adds to every rule set.
import { SCENARIO_PAGES } from "../../files/troops.ts";

const MARKS = new Map<string, [icon: string, rule: number]>([
  ["trigger", ["bolt", 4]],
  ["deed", ["scroll", 5]],
  ["score", ["trophy", 6]],
  ["arrive", ["user-plus", 6]],
  ["grant", ["wand-magic-sparkles", 6]],
  ["revoke", ["ban", 6]],
  ["refresh", ["rotate-right", 6]],
  ["rally", ["flag", 6]],
  ["changeSides", ["right-left", 6]],
  ["stance", ["compass", 7]],
]);

export function scenarioMark(order: string): { icon: string; rule: { number: number; name: string } } | undefined {
  const mark = MARKS.get(order);
  return mark && { icon: mark[0], rule: { number: SCENARIO_PAGES + mark[1], name: `S${mark[1]}` } };
}

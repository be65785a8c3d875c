// Kept apart from index.ts, so that a commander is loaded only when it is called for.
import type { Commander } from "../engine/commander.ts";

const COMMANDERS = new Map<string, () => Promise<{ commander: Commander }>>([
  ["crusade", () => import("./crusade/commander/index.ts")],
  ["celesia", () => import("./celesia/commander/index.ts")],
]);

export async function loadCommander(ruleset: string): Promise<Commander> {
  const load = COMMANDERS.get(ruleset);
  if (!load) throw new Error(`Battleline: the rule set "${ruleset}" has no commander.`);
  return (await load()).commander;
}

// Kept apart from index.ts, so that the commanders are loaded only when one is called for.
import type { Commander } from "../engine/commander.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { commander as celesia } from "./celesia/commander/index.ts";
import { commander as crusade } from "./crusade/commander/index.ts";

const COMMANDERS: readonly Commander[] = [crusade, celesia];

export function commanderFor({ id }: Ruleset): Commander {
  const commander = COMMANDERS.find(({ ruleset }) => ruleset.id === id);
  if (!commander) throw new Error(`Battleline: the rule set "${id}" has no commander.`);
  return commander;
}

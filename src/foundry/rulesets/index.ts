import { rulesetFor } from "../../rules/index.ts";
import { celesiaUi } from "./celesia/index.ts";
import { crusadeUi } from "./crusade/index.ts";
import type { RulesetUi } from "./ruleset-ui.ts";

export const RULESET_UIS: readonly [RulesetUi, ...RulesetUi[]] = [crusadeUi, celesiaUi];

/** Throws a Fault for a rule set that this version does not have. */
export function uiFor(id: string): RulesetUi {
  const rules = rulesetFor(id);
  const found = RULESET_UIS.find((one) => one.rules === rules);
  if (!found) throw new Error(`Battleline: the rule set ${id} has no Foundry half.`);
  return found;
}

export const uiOfActor = (actor: { type: string }): RulesetUi | undefined =>
  RULESET_UIS.find(({ unitActor }) => unitActor.type === actor.type);

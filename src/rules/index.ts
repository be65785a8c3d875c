import { phrase } from "../engine/phrase.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { FieldFault } from "../engine/schema.ts";
import { celesia } from "./celesia/index.ts";
import { crusade } from "./crusade/index.ts";

export const RULESETS: readonly Ruleset[] = [crusade, celesia];

export function rulesetFor(id: string): Ruleset {
  const ruleset = RULESETS.find((one) => one.id === id);
  if (ruleset) return ruleset;
  throw new FieldFault(["ruleset"], phrase("invalid.ruleset", { id, known: RULESETS.map((one) => one.id) }));
}

import { rulesetFor } from "../rules/index.ts";
import { celesiaDisplay } from "./celesia/index.ts";
import { crusadeDisplay } from "./crusade/index.ts";
import type { Display } from "./display.ts";

export const DISPLAYS: readonly [Display, ...Display[]] = [crusadeDisplay, celesiaDisplay];

/** Throws a Fault for a rule set that this version does not have. */
export function displayFor(id: string): Display {
  const rules = rulesetFor(id);
  const found = DISPLAYS.find((one) => one.rules === rules);
  if (!found) throw new Error(`Battleline: the rule set ${id} has no display.`);
  return found;
}

/** The type of a rule set's unit actors. module.json declares it without the module's prefix. */
export const actorTypeOf = ({ rules }: Display) => `battleline.${rules.id}Unit` as const;

export const displayOfActor = (actor: { type: string }): Display | undefined =>
  DISPLAYS.find((display) => actorTypeOf(display) === actor.type);

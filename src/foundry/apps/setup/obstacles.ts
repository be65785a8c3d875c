// What stands between a draft and its start.
import { read } from "../../../engine/schema.ts";
import { arrivalOf, wholeArmies } from "../../../plans/draft/arrivals.ts";
import { bringUpToDate } from "../../../plans/house-rules/uses.ts";
import type { Draft } from "../../../referee/battle.ts";
import { faultSaying, say } from "../../platform/words.ts";
import { worldBook } from "../../storage/house-rules.ts";
import { faultText } from "../../ui/form-window.ts";

/** What keeps a draft from starting. */
export function obstacleTo({ display, plan: written }: Pick<Draft, "display" | "plan">): string | undefined {
  const { rules } = display;
  const plan = structuredClone(written);
  try {
    bringUpToDate(display, worldBook(display), plan);
    rules.start(read(rules.schemas.plan, plan));
    return undefined;
  } catch (error) {
    return faultText(error, [rules.id, "scenario"], plan);
  }
}

/** A start does not look into an event's units, so the draft is tried with them all on the field. */
export function arrivalWarnings({ display, rules, plan }: Draft): string[] {
  const armies = wholeArmies(rules, plan);
  if (!armies.some(({ units }) => units.some(arrivalOf))) return [];
  const reason = obstacleTo({ display, plan: { options: plan.options, setup: { ...plan.setup, armies } } });
  return reason ? [say("plot.mayNotArrive", { reason })] : [];
}

export function checkCanStart(draft: Draft): void {
  const obstacle = obstacleTo(draft);
  if (obstacle) throw faultSaying(obstacle);
}

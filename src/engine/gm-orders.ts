// The three orders that every rule set has, as shared code writes them.
import { attempt } from "./play.ts";
import type { Fields, Muster, Order, Ruleset } from "./ruleset.ts";
import type { BattleState } from "./state.ts";

/** Each form of `adjust` is known by its first field, such as `unit` or `weather`, and may have a `note`. */
export const adjustOrder = (fields: Fields): Order => ({ ...fields, order: "adjust" });

export const reinforceOrder = (army: string, { units, characters }: Muster): Order => ({
  order: "reinforce",
  army,
  units,
  characters,
});

/** Without a `winner` it is a draw. */
export const endOrder = (fields: Fields = {}): Order => ({ ...fields, order: "end" });

/** Whether an order is an adjustment that would change nothing and has nothing to say. */
export function isIdleAdjustment(ruleset: Ruleset, state: BattleState, order: Order): boolean {
  if (order.order !== "adjust" || order.note) return false;
  const result = attempt(ruleset, state, order, { dice: [] });
  return result.status === "done" && JSON.stringify(result.state) === JSON.stringify(state);
}

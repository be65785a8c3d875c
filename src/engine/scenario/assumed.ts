// The outcomes that a GM assumes for deeds, in a battle that is fought with nobody at the table.
import { nameOf } from "../muster.ts";
import { Fault, phrase } from "../phrase.ts";
import type { Order } from "../ruleset.ts";
import type { BattleState } from "../state.ts";
import type { Outcome } from "./schema.ts";

export interface Assumption {
  deed: string;
  outcome: Outcome;
}

/** The orders that settle them. Throws a Fault for a deed that is unknown, settled, or assumed twice. */
export function assumedOrders({ scenario }: BattleState, assumptions: readonly Assumption[] = []): Order[] {
  return assumptions.map(({ deed: id, outcome }, index) => {
    const deed = scenario?.deeds.find((one) => one.id === id);
    if (!deed) throw new Fault(phrase("scenario.unknown.deed", { id }));
    const name = nameOf(deed);
    if (deed.outcome) throw new Fault(phrase("scenario.refusal.settled", { name }));
    if (assumptions.findIndex((one) => one.deed === id) < index)
      throw new Fault(phrase("scenario.refusal.assumedTwice", { name }));
    return { order: "deed", deed: id, characters: [], outcome, modifier: 0 };
  });
}

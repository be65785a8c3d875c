// Everyone and everything that a battle has, or that its scenario may yet bring.
import type { Fields, Order } from "../ruleset.ts";
import { isRecord } from "../schema.ts";
import type { DeedPlan, EventPlan } from "./schema.ts";

/** The GM's orders of S6. */
export const OVERRULES = ["score", "arrive", "grant", "revoke", "refresh", "rally", "changeSides", "stance"] as const;

/** The orders that an event or a deed may hold (S4). */
export const STAGE_ORDERS = ["reinforce", "adjust", "end", ...OVERRULES] as const;

export interface Script {
  events: readonly EventPlan[];
  deeds: readonly DeedPlan[];
}

export const stageOrdersOf = ({ events, deeds }: Script): Order[] => [
  ...events.flatMap(({ orders }) => orders),
  ...deeds.flatMap(({ success, failure }) => [...success, ...failure]),
];

export interface Newcomer {
  id: string;
  name: string;
  army: string;
  /** As the order writes it. */
  written: Fields;
}

/** The units or the characters that these orders bring. */
export function broughtBy(orders: readonly Order[], list: "units" | "characters"): Newcomer[] {
  return orders
    .filter(({ order }) => order === "reinforce" || order === "arrive")
    .flatMap((order) =>
      [order[list]]
        .flat()
        .filter(isRecord)
        .map((written) => {
          const id = String(written.id);
          const name = typeof written.name === "string" && written.name ? written.name : id;
          return { id, name, army: String(order.army), written };
        }),
    );
}

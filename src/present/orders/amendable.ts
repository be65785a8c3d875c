import type { Entry } from "../../engine/log.ts";
import { gmFieldsOf } from "../../engine/order.ts";
import type { Perspective } from "../perspective.ts";

/** The last order, if it rolled dice and has something for the GM to rule on. */
export function amendable({ battle }: Perspective): Entry | undefined {
  const last = battle.log.played.at(-1);
  return last && last.dice.length > 0 && gmFieldsOf(battle.rules, last.order).length > 0 ? last : undefined;
}

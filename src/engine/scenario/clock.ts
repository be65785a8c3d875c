// S3, S4: what a rule set asks before it ends a round or a battle.
import type { ScenarioEvent, Story } from "./schema.ts";

/**
 * Asked as a round ends without the rule set ending the battle, before anything is made ready for the next. If the answer
 * is yes, the rule set does no more, and the engine decides the battle once the order is resolved.
 */
export function timeRunsOut({ round, scenario }: Story & { round: number }): boolean {
  if (scenario?.lastRound === undefined || round < scenario.lastRound) return false;
  scenario.timeUp = true;
  return true;
}

function bringsRelief({ fired, when, orders }: ScenarioEvent, army: string, now: number, lastRound: number): boolean {
  if (fired || when?.round === undefined || Math.max(when.round, now + 1) > lastRound) return false;
  return orders.some((order) => order.order === "reinforce" && order.army === army);
}

/** An army that awaits relief does not count as beaten (C17, Z15). */
export function awaitsRelief({ round, scenario }: Story & { round: number }, army: string): boolean {
  if (!scenario) return false;
  const { events, lastRound = Infinity } = scenario;
  return events.some((event) => bringsRelief(event, army, round, lastRound));
}

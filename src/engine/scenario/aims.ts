// What an army's open objectives point at, for the automatic commanders.
import type { BattleState } from "../state.ts";
import { partsOf } from "./conditions.ts";
import type { Spot } from "./schema.ts";

interface Aims {
  /** Places to have a unit at. */
  take: Spot[];
  /** Walls to breach. */
  breach: string[];
  /** Units that are to be lost. Some may be yet to arrive, or lost already. */
  destroy: string[];
  /** Units that are to get away. */
  save: string[];
  /** Places that the enemy is known to want. */
  deny: Spot[];
}

const NO_AIMS: Aims = { take: [], breach: [], destroy: [], save: [], deny: [] };

/** The enemy's secret objectives are left out. A plain battle gets the same empty lists each time, at no cost. */
export function aimsOf({ scenario }: BattleState, army: string): Readonly<Aims> {
  if (!scenario) return NO_AIMS;
  const aims: Aims = { take: [], breach: [], destroy: [], save: [], deny: [] };
  for (const objective of scenario.objectives) {
    const own = objective.army === army;
    if (objective.met || (!own && objective.secret) || (objective.points < 0 && !objective.wins)) continue;
    for (const part of partsOf(objective.when)) {
      if (part.at !== undefined && part.army === objective.army) aims[own ? "take" : "deny"].push(part.at);
      if (!own) continue;
      if (part.breached !== undefined) aims.breach.push(part.breached);
      aims.destroy.push(...(part.lost ?? []));
      aims.save.push(...(part.away ?? []));
    }
  }
  return aims;
}

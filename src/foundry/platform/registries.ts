// Battleline's entries in the tables that it shares with the game system.
import { RULESET_CATALOG, STATUS_EFFECTS } from "./catalog.ts";
import { addStatusEffect } from "./compat.ts";

export const isUnitActor = ({ type }: { type: string }): boolean =>
  RULESET_CATALOG.some(({ actorType }) => actorType === type);

/** A game system can replace the table of statuses at any time, as wfrp4e does in `ready`. */
export function registerStatuses(): void {
  for (const status of STATUS_EFFECTS) addStatusEffect({ ...status });
}

/** Call this in `setup`: dnd5e replaces both of these tables before then. */
export function registerTokenDisplay(): void {
  registerStatuses();
  // An entry in an empty table would stop Foundry from finding the bars of the game system's own actors.
  const trackable: object = CONFIG.Actor.trackableAttributes;
  if (Object.keys(trackable).length === 0) return;
  for (const { actorType } of RULESET_CATALOG) Reflect.set(trackable, actorType, { bar: ["gauge"], value: [] });
}

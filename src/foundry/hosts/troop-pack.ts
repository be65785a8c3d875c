// Troop templates as actors: one in the world, or all in a compendium of the world's own.
import { displayFor, DISPLAYS } from "../../displays/index.ts";
import { actorFromTroop, SYSTEMS_WITH_PACKS, type Troop } from "../../files/troops.ts";
import { say } from "../platform/words.ts";
import { worldPack } from "../platform/world-pack.ts";
import { allTroops } from "../storage/library.ts";
import { hostAllowsUnitActors } from "./actor-refusal.ts";
import { createUnitActors } from "./actor-support.ts";

export const lacksTroopPack = (): boolean => hostAllowsUnitActors() && !SYSTEMS_WITH_PACKS.includes(game.system.id);

/** Adds only what the compendium lacks, so the GM's edits stay. Gives the number added. */
export async function fillTroopPack(): Promise<number> {
  const pack = await worldPack("Actor", "battleline-troops", say("library.packLabel"));
  const present = new Set(pack.index.map(({ _id }) => _id));
  const missing = (await allTroops()).filter((troop) => !present.has(actorFromTroop(troop)._id));
  for (const display of DISPLAYS) {
    await createUnitActors(
      display,
      missing.filter(({ ruleset }) => ruleset === display.rules.id).map(actorFromTroop),
      pack.collection,
    );
  }
  return missing.length;
}

export const createTroopActor = (troop: Troop): Promise<unknown> =>
  createUnitActors(displayFor(troop.ruleset), [actorFromTroop(troop)]);

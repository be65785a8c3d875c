// The armies that the GM has saved under a name. One setting of the world holds them all.
import type { Display } from "../../displays/display.ts";
import type { Fields, PlannedArmy } from "../../engine/ruleset.ts";
import { valueAt } from "../../engine/value-at.ts";
import { readPart } from "../../files/record.ts";
import { armiesFor, SavedArmies, type SavedArmy, savedArmy, withoutArmy } from "../../plans/draft/saved-army.ts";
import { connection, writeQueue } from "../platform/connection.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "battleline.savedArmies": string;
  }
}

const allSaved = (): SavedArmy[] =>
  readPart(SavedArmies, game.settings.get("battleline", "savedArmies"), "savedArmies");

/** Those of one rule set, by name. */
export const savedArmies = ({ rules }: Display): SavedArmy[] => armiesFor(allSaved(), rules.id);

function sheetsOf({ aftermath }: Display, { units, characters }: PlannedArmy, whole: string[]): SavedArmy["sheets"] {
  const linked = new Set([...units, ...characters].map(({ actor }) => actor));
  const sheets = game.actors
    .filter(({ uuid }) => linked.has(uuid))
    .map((actor) => {
      const soldiers = whole.includes(actor.uuid) ? undefined : valueAt(actor, `system.${aftermath.strength}`);
      return [actor.uuid, { name: actor.name, ...(typeof soldiers === "number" && { soldiers }) }] as const;
    });
  return Object.fromEntries(sheets);
}

const inTurn = writeQueue();

function editSaved(edit: (all: SavedArmy[]) => SavedArmy[]): Promise<void> {
  return inTurn(async () => {
    connection.checkUpToDate();
    await game.settings.set("battleline", "savedArmies", JSON.stringify(edit(allSaved())));
  });
}

/**
 * Replaces any army of that name and rule set. `options` are those of its battle, from which it takes the house rules
 * that it uses. `side` is the one for which its units are placed: 0 for the attacker. `whole` names the actors whose
 * units are no detachments, although their sheets may still show more soldiers.
 */
export function saveArmy(
  name: string,
  display: Display,
  army: PlannedArmy,
  options: Fields,
  side: number,
  whole: string[] = [],
): Promise<void> {
  const { rules } = display;
  return editSaved((all) => {
    const saved = savedArmy(name, display, army, { options, side, sheets: sheetsOf(display, army, whole) });
    return [...withoutArmy(all, rules.id, saved.name), saved];
  });
}

export const deleteArmy = (name: string, { rules }: Display): Promise<void> =>
  editSaved((all) => withoutArmy(all, rules.id, name));

// The battle that is on the table.
import type { Display } from "../../displays/display.ts";
import { DISPLAYS } from "../../displays/index.ts";
import type { Battle } from "../../referee/battle.ts";
import { say } from "../platform/words.ts";
import { archiveFinished } from "./archive.ts";
import { shownBattle } from "./landing.ts";

/** The battle that the GM has put on the table. It is the one that players see. */
export const activeBattle = (): Battle | undefined => shownBattle(game.settings.get("battleline", "activeBattle"));

export async function activate(id: string): Promise<void> {
  if (game.settings.get("battleline", "activeBattle") !== id) await game.settings.set("battleline", "activeBattle", id);
  await archiveFinished();
}

/** The rule sets for a form, with that of the battle on the table first, since it is the likeliest. */
export function rulesetChoices(): { value: string; label: string }[] {
  const isActive = (display: Display) => Number(display === activeBattle()?.display);
  return DISPLAYS.toSorted((one, other) => isActive(other) - isActive(one)).map(({ rules: { id } }) => ({
    value: id,
    label: say(`${id}.name`),
  }));
}

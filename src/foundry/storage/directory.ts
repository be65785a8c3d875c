// Which battle is meant: the one at the table, or the one that an actor is in.
import type { Ref } from "../../engine/phrase.ts";
import { piecesOf } from "../../engine/state.ts";
import { shownBattle } from "./landing.ts";
import { DISPLAYS } from "../../displays/index.ts";
import type { Display } from "../../displays/display.ts";
import { linkOf } from "../scene/links.ts";
import { say } from "../platform/words.ts";
import { archiveFinished } from "./archive.ts";
import type { Battle } from "../../referee/battle.ts";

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

/** What an actor is in the battle on the table, if it is in it. An unlinked token's actor is that token's unit. */
export function findActor({ uuid, token }: Actor): { battle: Battle; refs: Ref[] } | undefined {
  const battle = activeBattle();
  const link = token ? linkOf(token) : undefined;
  const isItsUnit = ({ kind, id }: Ref) => kind === "unit" && link?.battle === battle?.id && link?.unit === id;
  const pieces = battle
    ? piecesOf(battle.state).filter(({ ref, piece }) => piece.actor === uuid || isItsUnit(ref))
    : [];
  return battle && pieces.length > 0 ? { battle, refs: pieces.map(({ ref }) => ref) } : undefined;
}

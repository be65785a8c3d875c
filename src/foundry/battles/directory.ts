// Which battle is meant: the one at the table, or the one that an actor is in.
import type { Ref } from "../../engine/line.ts";
import { piecesOf } from "../../engine/state.ts";
import { shownBattle } from "../dice/landing.ts";
import { RULESET_UIS } from "../rulesets/index.ts";
import type { RulesetUi } from "../rulesets/ruleset-ui.ts";
import { linkOf } from "../scene/links.ts";
import { say } from "../words.ts";
import { archiveFinished } from "./archive.ts";
import type { Battle } from "./battle.ts";

/** The battle that the GM has put on the table. It is the one that players see. */
export const activeBattle = (): Battle | undefined => shownBattle(game.settings.get("battleline", "activeBattle"));

export async function activate(id: string): Promise<void> {
  if (game.settings.get("battleline", "activeBattle") !== id) await game.settings.set("battleline", "activeBattle", id);
  await archiveFinished();
}

/** The rule sets for a form, with that of the battle on the table first, since it is the likeliest. */
export function rulesetChoices(): { value: string; label: string }[] {
  const isActive = (ui: RulesetUi) => Number(ui === activeBattle()?.ui);
  return RULESET_UIS.toSorted((one, other) => isActive(other) - isActive(one)).map(({ rules: { id } }) => ({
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

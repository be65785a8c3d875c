// Which battle is meant: the one at the table, or the one that an actor is in.
import type { Ref } from "../../engine/line.ts";
import { piecesOf } from "../../engine/state.ts";
import { shownBattle } from "../dice/landing.ts";
import type { Battle } from "./battle.ts";

/** The battle that the GM has put on the table. It is the one that players see. */
export const activeBattle = (): Battle | undefined => shownBattle(game.settings.get("battleline", "activeBattle"));

export async function activate(id: string): Promise<void> {
  if (game.settings.get("battleline", "activeBattle") !== id) await game.settings.set("battleline", "activeBattle", id);
}

/** What an actor is in the battle on the table, if it is in it. */
export function findActor({ uuid }: { uuid: string }): { battle: Battle; refs: Ref[] } | undefined {
  const battle = activeBattle();
  const refs = battle
    ? piecesOf(battle.state)
        .filter(({ piece }) => piece.actor === uuid)
        .map(({ ref }) => ref)
    : [];
  return battle && refs.length > 0 ? { battle, refs } : undefined;
}

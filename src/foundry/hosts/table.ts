// The running world as the pure code sees it.
import { Fault, phrase } from "../../engine/phrase.ts";
import { Perspective } from "../../present/perspective.ts";
import type { Battle } from "../../referee/battle.ts";
import type { Table, TableUser } from "../../referee/table.ts";
import { switches } from "../platform/settings.ts";
import { dictionary } from "../platform/words.ts";
import { shownBattle } from "../storage/landing.ts";
import { actorAt, isLentTo } from "./lookup.ts";

export const players = (): User[] => game.users.filter(({ isGM }) => !isGM);

const tableUserOf = ({ id, name, isGM, active }: User): TableUser => ({ id: id ?? "", name, isGM, active });

export const currentTable = (): Table => ({
  users: game.users.contents.map(tableUserOf),
  settings: switches(),
  battleId: game.settings.get("battleline", "activeBattle"),
  owns(id, uuid) {
    const [user, actor] = [game.users.get(id), actorAt(uuid)];
    return (
      user !== undefined && actor !== undefined && actor.testUserPermission(user, "OWNER") && !isLentTo(actor, user)
    );
  },
});

/** A battle as this user may know it. */
export const perspectiveOf = (battle: Battle): Perspective =>
  new Perspective(battle, currentTable(), tableUserOf(game.user), dictionary);

/** The same, for the battle with this id as windows show it now. Throws a Fault if it is gone. */
export function perspectiveOn(battleId: string | undefined): Perspective {
  const battle = shownBattle(battleId ?? "");
  if (!battle) throw new Fault(phrase("error.deleted"));
  return perspectiveOf(battle);
}

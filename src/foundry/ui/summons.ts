// Tells a player that the table waits for them, whichever windows they have open.
import * as v from "valibot";
import { summonsOf, untold } from "../../present/status/attendance.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { connection } from "../platform/connection.ts";
import { notify } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { Note } from "./notes.ts";

/** More than any round has. */
const REMEMBERED = 200;

export function summonPlayer(): void {
  const battle = activeBattle();
  if (!battle || game.user.isGM || battle.damage || connection.isBehind) return;
  const note = new Note(sessionStorage, `summoned.${battle.id}`, v.array(v.string()));
  const told = note.read() ?? [];
  const summons = summonsOf(perspectiveOf(battle));
  if (summons.length === 0) return;
  for (const { text } of untold(summons, told, game.settings.get("battleline", "trackerOpen"))) notify("info", text);
  note.write(
    [...new Set([...told, ...summons.flatMap(({ topic, occasion }) => [topic, occasion])])].slice(-REMEMBERED),
  );
}

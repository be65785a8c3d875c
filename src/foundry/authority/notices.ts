import type { Line } from "../../engine/line.ts";
import { Narrator } from "../../text/narrator.ts";
import { Battle } from "../battles/battle.ts";
import { stored } from "../battles/store.ts";
import { dictionary, narrator, notify } from "../words.ts";
import { Control } from "./control.ts";
import { emit } from "./requests.ts";

/** Puts a line into words with the names that this user knows. */
export function inOwnWords(battleId: string, text: Line): string {
  const battle = stored(battleId);
  const teller = battle instanceof Battle ? new Narrator(dictionary, new Control(battle).viewFor(game.user)) : narrator;
  return teller.say(text);
}

export function tell(user: string, battle: string, text: Line): void {
  emit({ type: "notice", user, battle, text });
  // The socket gives a sender no echo.
  if (user === game.user.id) notify("warn", inOwnWords(battle, text));
}

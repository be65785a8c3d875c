import type { Phrase } from "../../engine/phrase.ts";
import { Narrator } from "../../text/narrator.ts";
import { Battle } from "../../referee/battle.ts";
import { stored } from "../storage/store.ts";
import { dictionary, narrator, notify } from "../platform/words.ts";
import { Control } from "../../referee/control.ts";
import { emit } from "../../referee/requests.ts";

/** Puts a line into words with the names that this user knows. */
export function inOwnWords(battleId: string, text: Phrase): string {
  const battle = stored(battleId);
  const teller = battle instanceof Battle ? new Narrator(dictionary, new Control(battle).viewFor(game.user)) : narrator;
  return teller.say(text);
}

export function tell(user: string, battle: string, text: Phrase): void {
  emit({ type: "notice", user, battle, text });
  // The socket gives a sender no echo.
  if (user === game.user.id) notify("warn", inOwnWords(battle, text));
}

// What a caller of the API may reach, and how they hear of a refusal.
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Battle } from "../../referee/battle.ts";
import { inPlainWords, type Wording } from "../../text/fault-words.ts";
import { dictionary, narrator } from "../platform/words.ts";
import { archived } from "../storage/archive.ts";
import { activeBattle } from "../storage/directory.ts";
import { battleAt } from "../storage/store.ts";

/** A caller gets a plain Error whose message is the reason in words. */
export function inWords(error: unknown, about?: Pick<Wording, "scopes" | "subject">): unknown {
  if (!(error instanceof Fault)) return error;
  return new Error(narrator.say(inPlainWords(error.reason, { ...about, dictionary, typed: true })));
}

/** A player reaches only the battle on the table. */
export function battleFor(id: string | undefined): Battle {
  const active = game.settings.get("battleline", "activeBattle");
  if (id !== undefined && id !== active && !game.user.isGM) throw new Fault(phrase("authority.gmOrder"));
  if (id === undefined && !activeBattle()) throw new Fault(phrase("tracker.empty"));
  const shelved = game.user.isGM ? archived().find((one) => one.id === id) : undefined;
  if (shelved) throw new Fault(phrase("api.archived", { name: shelved.name }));
  return battleAt(id ?? active);
}

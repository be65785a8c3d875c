import { Fault, messageOf, phrase, type Phrase } from "../../engine/phrase.ts";
import { inPlainWords } from "../../text/fault-words.ts";
import { type Dictionary, Narrator } from "../../text/narrator.ts";

/** A field of a hundred tiles asks for the same few words again and again, and Foundry walks a path for each. */
const lookedUp = new Map<string, string>();

export const dictionary: Dictionary = {
  get language() {
    return game.i18n.lang;
  },
  wordsFor(key) {
    const path = `BATTLELINE.${key}`;
    const words = lookedUp.get(key) ?? game.i18n.localize(path);
    lookedUp.set(key, words);
    return words === path ? undefined : words;
  },
};

/** For lines that name nobody in a battle. */
export const narrator = new Narrator(dictionary);

export const say = (key: string, values?: Phrase["values"]): string => narrator.say(key, values);

/** Notifications take HTML, and these texts hold names that users typed. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

export function reasonOf(error: unknown): Phrase {
  if (error instanceof Fault) return error.reason;
  // oxlint-disable-next-line no-console -- A bug report needs the stack, which a notification cannot show.
  console.error(error);
  return phrase("error.unexpected", { detail: messageOf(error) });
}

/** A Fault whose reason is in words already, because only its maker knows what to call those that it names. */
export const faultSaying = (text: string): Fault => new Fault(phrase("verbatim", { text }));

export function showFailure(error: unknown): void {
  notify(error instanceof Fault ? "warn" : "error", narrator.say(inPlainWords(reasonOf(error), { dictionary })));
}

/** Starts work that nothing waits for, such as the answer to a click, and tells the user if it fails. */
export function launch(work: () => unknown): void {
  new Promise((resolve) => resolve(work())).catch(showFailure);
}

import { type Phrase, phrase } from "../engine/phrase.ts";
import { english } from "../text/english.ts";
import { Narrator } from "../text/narrator.ts";

export const EXIT = { done: 0, refused: 1, invalid: 2 } as const;

export const narrator = new Narrator(english);

export const words = (key: string, values?: Phrase["values"]): string => narrator.say(phrase(key, values));

/** Names come from files, and a control character in one could rewrite the screen or forge a line. */
const printable = (text: string) =>
  text.replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.map(printable).join("\n")}\n`);
}

export function complain(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { messageOf, phrase, type Phrase } from "../engine/phrase.ts";
import { english } from "../text/english.ts";
import { Narrator } from "../text/narrator.ts";

export const EXIT = { done: 0, refused: 1, invalid: 2, interrupted: 130 } as const;

export const narrator = new Narrator(english);

export const words = (key: string, values?: Phrase["values"]): string => narrator.say(phrase(key, values));

/** Names come from files, and a control character in one could rewrite the screen or forge a line. */
const printable = (text: string) =>
  text.replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Ends the program if the output cannot be written whole, as on a full disk. */
export function print(lines: readonly string[]): void {
  const text = `${lines.map(printable).join("\n")}\n`;
  const { fd } = process.stdout;
  try {
    // Terminals and pipes are sockets. To a file, Node's stream writes as much as fits and reports nothing.
    if (process.stdout instanceof Socket) process.stdout.write(text);
    else writeFileSync(fd, text);
  } catch (error) {
    complain(words("cli.unwritten", { detail: messageOf(error) }));
    process.exit(EXIT.invalid);
  }
}

export function complain(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Writes over the last line of a terminal. With no text, it leaves that line empty. */
export function showStatus(text = ""): void {
  const { stderr } = process;
  // With wrapping off, a line that is too long is cut short, and the next status can still write over all of it.
  stderr.write(`\r\u001B[K\u001B[?7l${printable(text)}\u001B[?7h`);
}

import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { checkLimit } from "../engine/limits.ts";
import { Fault, messageOf, phrase } from "../engine/phrase.ts";
import { complain, EXIT, narrator } from "./terminal.ts";

export function bytesOf(path: string): Uint8Array {
  try {
    checkLimit("bytes", statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(phrase("file.unreadable", { detail: messageOf(error) }));
  }
}

/** Gives the exit code of some work on a file. A Fault is printed under the file's name. */
export async function workOn(path: string, work: () => number | Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    complain(`${path}: ${narrator.say(error.reason)}`);
    return EXIT.invalid;
  }
}

/** The built command lives in dist/cli, beside the module and the table's page. */
export const built = (folder: string): string => resolve(fileURLToPath(import.meta.url), "../..", folder);

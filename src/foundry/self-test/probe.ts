// What a check of the self-test is given, and how checks are run.
import { pause } from "../platform/serial.ts";

const LONGEST_CHECK = 30_000;

/** The name of every temporary document, so that one which is left behind can be found. */
export const TEMPORARY = "Battleline self-test";

/** A check that cannot be made in this world, such as one that needs a second user. */
export class Skipped extends Error {}

export class Probe {
  readonly #cleanUps: (() => unknown)[] = [];

  /** Details are for a bug report, and so are in English whatever the user's language. */
  same(what: string, found: unknown, wanted: unknown): void {
    const [foundText, wantedText] = [JSON.stringify(found), JSON.stringify(wanted)];
    if (foundText !== wantedText) throw new Error(`${what}: wanted ${wantedText}, found ${foundText}`);
  }

  present<Found>(what: string, found: Found | null | undefined): Found {
    if (found === null || found === undefined) throw new Error(`${what}: missing`);
    return found;
  }

  afterwards(cleanUp: () => unknown): void {
    this.#cleanUps.unshift(cleanUp);
  }

  /** A document that is deleted when the check ends, however it ends. */
  temporary<Made extends { delete(): Promise<unknown> }>(made: Made | undefined): Made {
    const document = this.present("the new document", made);
    this.afterwards(() => document.delete());
    return document;
  }

  /** Gathers the arguments of each call of a hook until the check ends. */
  listen(hook: string): unknown[][] {
    const calls: unknown[][] = [];
    const listener = (...parts: unknown[]) => void calls.push(parts);
    const hooks: Record<"on" | "off", (name: never, listener: never) => unknown> = Hooks;
    Reflect.apply(hooks.on, Hooks, [hook, listener]);
    this.afterwards(() => Reflect.apply(hooks.off, Hooks, [hook, listener]));
    return calls;
  }

  /** For what Foundry does a moment later, such as drawing a chat message. */
  async until<Found>(what: string, find: () => Found | null | undefined | false): Promise<Found> {
    for (let tries = 0; tries < 100; tries++) {
      const found = find();
      if (found) return found;
      await pause(50);
    }
    throw new Error(`${what}: did not happen`);
  }

  /** Gives what went wrong. One failure does not stop the rest. */
  async cleanUp(): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const cleanUp of this.#cleanUps)
      await Promise.resolve()
        .then(cleanUp)
        .catch((error: unknown) => errors.push(error));
    return errors;
  }
}

/** By the last part of each one's language key. */
export type Checks = Record<string, (probe: Probe) => unknown>;

export interface Finding {
  check: string;
  outcome: "passed" | "failed" | "skipped";
  errors: unknown[];
}

export async function runCheck(check: string, work: Checks[string]): Promise<Finding> {
  const probe = new Probe();
  const errors: unknown[] = [];
  try {
    await Promise.race([work(probe), pause(LONGEST_CHECK).then(() => Promise.reject(new Error("did not finish")))]);
  } catch (error) {
    errors.push(error);
  }
  errors.push(...(await probe.cleanUp()));
  const outcome =
    errors.length === 0 ? "passed" : errors.every((error) => error instanceof Skipped) ? "skipped" : "failed";
  return { check, outcome, errors };
}

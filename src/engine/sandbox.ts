import { isRecord } from "./schema.ts";
import type { BattleState } from "./state.ts";

/** A JavaScript engine keeps one copy of each property name, and can then compare two by their addresses. */
const interned = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

function parse(json: string): BattleState {
  // oxlint-disable-next-line typescript/no-unsafe-return -- The text was written from a state a moment ago.
  return JSON.parse(json, (_key, value: unknown) => (typeof value === "string" ? interned(value) : value));
}

/** Makes `worn` equal to `original` again and gives it back, or gives a copy where it is no longer of the same kind. */
function restored(worn: unknown, original: unknown): unknown {
  if (Array.isArray(original) && Array.isArray(worn)) {
    if (worn.length > original.length) worn.length = original.length;
    for (let index = 0; index < original.length; index++) {
      const value: unknown = original[index];
      if (worn[index] !== value) worn[index] = restored(worn[index], value);
    }
    return worn;
  }
  if (isRecord(original) && isRecord(worn)) {
    for (const key in worn) if (!(key in original)) delete worn[key];
    for (const key in original) {
      const value = original[key];
      if (worn[key] !== value) worn[key] = restored(worn[key], value);
    }
    return worn;
  }
  return typeof original === "object" && original !== null ? structuredClone(original) : original;
}

/**
 * A copy of a state to play on in place, over and over. It is wound back rather than copied afresh, because each fresh
 * copy may have objects of new shapes, for which the rules are then compiled again. Its ids are interned, because
 * looking pieces up is much of what a rule does.
 */
export class Sandbox {
  readonly #original: BattleState;
  readonly #state: BattleState;

  constructor(state: BattleState) {
    const json = JSON.stringify(state);
    this.#original = parse(json);
    this.#state = parse(json);
  }

  /** The state as it was given. This is the same object each time, so the last caller must have finished with it. */
  reset(): BattleState {
    restored(this.#state, this.#original);
    return this.#state;
  }
}

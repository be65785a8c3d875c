// Small battles, set up in a line or two.
import { replay } from "../../src/engine/replay.ts";
import { plainView } from "../../src/engine/view.ts";
import { readBattle } from "../../src/files/battle-file.ts";
import { english } from "../../src/text/english.ts";
import { Narrator } from "../../src/text/narrator.ts";

export const unit = (id, fields = {}) => ({ id, type: "infantry", soldiers: 100, ...fields });

/** An army is its units, or an object with `units` and more. */
export function battleFile(red, blue, { log = [], options, ...setup } = {}) {
  const army = (id, given) => ({ id, ...(Array.isArray(given) ? { units: given } : given) });
  return {
    format: 1,
    ruleset: "crusade",
    options,
    setup: { ...setup, armies: [army("red", red), army("blue", blue)] },
    log,
  };
}

export function play(json) {
  const file = readBattle(json);
  return { ...file, ...replay(file.ruleset, file.start, file.log) };
}

export const inEnglish = (text, state?) => new Narrator(english, state && plainView(state)).say(text);

export const bytesOf = (text) => new TextEncoder().encode(text);

export function faultOf(work) {
  try {
    work();
  } catch (error) {
    if (error.reason) return inEnglish(error.reason);
    throw error;
  }
  throw new Error("Nothing was refused.");
}

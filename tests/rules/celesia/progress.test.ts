import fc from "fast-check";
import { expect, test } from "vitest";
import { readBattle } from "../../../src/files/battle-file.ts";
import { anyCelesiaBattle } from "../../support/random-battles.ts";
import { randomPlay } from "../../support/random-play.ts";
import { sized } from "../../support/samples.ts";

/** The GM's random reinforcements and healing drag a battle out, but far less than this. */
const MOST_TRIES = 5000;

test.each([false, true])(
  "play never gets stuck: some order is always open, and every battle ends (GM's orders: %s)",
  (strays) => {
    const property = fc.property(anyCelesiaBattle, fc.integer(), (json, seed) => {
      const { ruleset, start } = readBattle(json);
      let state = start;
      for (const { result } of randomPlay(ruleset, start, seed, MOST_TRIES, { strays })) state = result.state ?? state;
      expect(state.phase).toBe("over");
    });
    fc.assert(property, { seed: 4, numRuns: sized(12, 40) });
  },
);

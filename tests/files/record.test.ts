import { describe, expect, test } from "vitest";
import { Log } from "../../src/engine/log.ts";
import { SignalsSchema, playedRecord, readPart, readRecord } from "../../src/files/record.ts";
import { readEntry, salvage } from "../../src/files/salvage.ts";
import { rulesetFor } from "../../src/rules/index.ts";
import released from "../cases/format-1.json";
import { battleFile, play, unit } from "../support/battles.ts";

test.each(released)("a $flags.ruleset battle as format 1 was first released opens whole", ({ flags, summary }) => {
  const record = readRecord(flags);
  const ruleset = rulesetFor(record.ruleset);
  const log = new Log(readPart(ruleset.schemas.state, record.start, "start"), (key) => readEntry(record, key), record);
  expect(ruleset.summary(log.state)).toMatchObject(summary);
  expect(readPart(SignalsSchema, record.cues, "cues").mandate).toBeNull();
});

describe("a damaged log is read as far as the damage", () => {
  const { ruleset, plan, start, steps } = play(
    battleFile([unit("a")], [unit("b")], { log: Array.from({ length: 5 }, () => ({ order: "endRound" })) }),
  );
  const withChanges = (changes) => (json) => JSON.stringify({ ...JSON.parse(json), changes });

  test.each([
    ["torn", () => "{ torn"],
    ["cut short", (json) => json.slice(0, -3)],
    ["no text", () => 7],
    ["missing", () => undefined],
    ["a change to nothing", withChanges([{ op: "replace", path: ["units", 9, "morale"], value: 1 }])],
    ["a change that leaves no battle", withChanges([{ op: "replace", path: ["units"], value: "gone" }])],
  ])("an entry that is %s", (_name, damage) => {
    for (const index of [0, 2, 4]) {
      let count = 0;
      const record = playedRecord(ruleset, plan, { start, steps }, () => `key${count++}`);
      const keys = Object.keys(record.entries);
      const entries = JSON.parse(
        JSON.stringify({ ...record.entries, [keys[index]]: damage(record.entries[keys[index]]) }),
      );
      expect(salvage(ruleset, start, { ...record, entries }).map(({ key }) => key)).toEqual(keys.slice(0, index));
    }
  });
});

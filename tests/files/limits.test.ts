import fc from "fast-check";
import { expect, test } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { Fault } from "../../src/engine/phrase.ts";
import { readBattle, readBattleFile, writeBattleFile } from "../../src/files/battle-file.ts";
import { importBattle } from "../../src/files/import.ts";
import celesia from "../../docs/examples/celesia.json";
import { battleFile, bytesOf, faultOf, inEnglish, play, unit } from "../support/battles.ts";
import { sized } from "../support/samples.ts";

const many = (count, make) => Array.from({ length: count }, (_item, index) => make(index));
const units = (count, prefix = "u") => many(count, (index) => unit(prefix + index));

test.each([
  ["500 units", battleFile(units(250), units(251, "v"))],
  [
    "500 units",
    battleFile(units(499), [unit("v")], { log: [{ order: "reinforce", army: "red", units: [unit("w")] }] }),
  ],
  ["2000 characters", battleFile({ units: units(1), characters: many(2001, (id) => ({ id: `c${id}` })) }, [unit("v")])],
  ["10000 orders", battleFile(units(1), [unit("v")], { log: many(10_001, () => ({ order: "endRound" })) })],
  ["500 items", battleFile(units(1), [unit("v")], { terrain: many(501, () => ({ section: "left" })) })],
])("a file is refused past %s", (limit, file) => expect(faultOf(() => readBattle(file))).toContain(`at most ${limit}`));

test("a battle at the limit of orders, too large to export with its results, is exported without them and comes back", () => {
  const note = "x".repeat(1100);
  const played = play(
    battleFile(units(1), [unit("v")], {
      log: many(LIMITS.orders, (index) => ({
        order: "adjust",
        unit: "v",
        modifier: index % 2 || -1,
        note: note + note,
      })),
    }),
  );
  const bytes = bytesOf(writeBattleFile({ ...played, name: "Long" }));
  const again = importBattle(readBattleFile(bytes));
  expect([bytes.length <= LIMITS.bytes, again.status]).toEqual([true, "agreed"]);
  expect(JSON.stringify(again.history.steps) === JSON.stringify(played.steps)).toBe(true);
});

test("a battle that was ended at the limit of orders comes back, and one more order is too many", () => {
  const ended = (count) =>
    battleFile(units(1), [unit("v")], { log: [...many(count, () => ({ order: "endRound" })), { order: "end" }] });
  const again = importBattle(readBattleFile(bytesOf(writeBattleFile(play(ended(LIMITS.orders))))));
  expect(again.history.steps).toHaveLength(LIMITS.orders + 1);
  expect(faultOf(() => readBattle(ended(LIMITS.orders + 1)))).toContain("at most 10000 orders");
});

function damaged(value, path, replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (path.length === 0 || keys.length === 0) return replacement;
  const key = keys[path[0] % keys.length];
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], path.slice(1), replacement) });
}

const charge = { order: "charge", unit: "u0", target: "v", dice: [9, 2] };

test.each([battleFile(units(2), [unit("v")], { log: [charge, { order: "endRound" }] }), celesia])(
  "a damaged export of $ruleset is imported or gets a message, and never crashes",
  (file) => {
    const exported = JSON.parse(writeBattleFile({ ...play(file), name: "Battle" }));
    const replacement = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom("constructor", "__proto__", "length", -1, 1e308),
    );
    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 8 }), replacement, (path, value) => {
        try {
          expect(importBattle(readBattleFile(bytesOf(JSON.stringify(damaged(exported, path, value))))).status).toMatch(
            /agreed|disputed/,
          );
        } catch (error) {
          if (!(error instanceof Fault)) throw error;
          expect(inEnglish(error.reason)).toContain(" ");
        }
      }),
      { numRuns: sized(200, 1500) },
    );
  },
);

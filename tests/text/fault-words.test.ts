import fc from "fast-check";
import { expect, test } from "vitest";
import celesia from "../../docs/examples/celesia.json";
import { phrase, reasonAgainst } from "../../src/engine/phrase.ts";
import { FieldFault } from "../../src/engine/schema.ts";
import { readBattle } from "../../src/files/battle-file.ts";
import { importBattle } from "../../src/files/import.ts";
import { english } from "../../src/text/english.ts";
import { inPlainWords } from "../../src/text/fault-words.ts";
import { battleFile, inEnglish, unit } from "../support/battles.ts";

const worded = (reason, subject, typed = false) =>
  inEnglish(inPlainWords(reason, { dictionary: english, scopes: [subject?.ruleset ?? "crusade"], subject, typed }));
const reasonFor = (file) => reasonAgainst(() => importBattle(readBattle(file)));
const file = (fields, rest) =>
  battleFile([unit("guard")], { name: "Rebels", units: [unit("foot", { name: "Old Foot", ...fields })] }, rest);
const riders = (fields) => ({ order: "reinforce", army: "red", units: [unit("r1", { name: "Riders", ...fields })] });
const charge = { order: "charge", unit: "r1", target: "foot", dice: [5, 5] };

test.each([
  [file({ soldiers: 0 }), "Rebels, Old Foot, Soldiers: must be 1 or more, not 0."],
  [file({ id: undefined, name: undefined }), "Rebels, Unit 1, Id: is missing."],
  [file({ heroes: ["gost"] }), "Rebels, Old Foot, Heroes: this army has no character with the id “gost”."],
  [file({}, { terrain: [{ name: "Bog" }] }), "Terrain “Bog”, Section: is missing."],
  [file({}, { terrain: [{}] }), "Terrain 1, Section: is missing."],
  [battleFile([], [unit("foot")]), "red: at least one unit is needed."],
  [file({}, { weather: 9 }), "Weather: must be 1, 2, 3, 4, 5, 6, 7, or 8, not 9."],
  [{ ...file(), setup: null }, "Setup: is missing."],
  [file({}, { log: [riders({ soldiers: 0 })] }), "Order 1 is refused. Riders, Soldiers: must be 1 or more, not 0."],
  [file({}, { log: [riders(), charge, charge] }), "Order 3 is refused. Riders already acted this round."],
  [file({}, { log: [{ order: "endRound", result: { round: 1 } }] }), "Order 1, Recorded result: is missing."],
])("a fault in a file names the piece and the field: %#", (json, message) => {
  expect(worded(reasonFor(json), json, true)).toBe(message);
});

test("a warning names the piece, and quotes the field as it was written", () => {
  const json = file({ qualty: "levy" });
  expect(worded(readBattle(json).warnings[0], json, true)).toBe(
    "Rebels, Old Foot: “qualty” is not a field of the battle file, and is ignored.",
  );
});

test.each([
  [phrase("refusal.unknown.unit", { id: "old-foot" }), "That unit is not in the battle."],
  [phrase("authority.gmField", { field: "targetSkill" }), "Only the GM sets “Target's skill” on an order."],
  [reasonFor(file({ heroes: ["gone"] })), "Army 2, Unit 1, Heroes: the one that was chosen is not in this army."],
  [new FieldFault(["entries.x7Yq", "report", 0], phrase("invalid.damaged")).reason, "Orders: is damaged."],
])("someone who wrote no id is shown none: %#", (reason, message) => expect(worded(reason)).toBe(message));

const pathsIn = (node, path = []) =>
  typeof node === "object" && node !== null
    ? [path, ...Object.entries(node).flatMap(([step, inner]) => pathsIn(inner, [...path, step]))]
    : [path];

test.each([file({ traits: ["polearms"] }, { log: [riders(), charge] }), celesia])(
  "whatever is spoilt in a file of $ruleset, its message has no path",
  (good) => {
    const spoilt = fc.constantFrom(null, -99, "x", ["x"], [{}], {});
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(good).slice(1)), spoilt, (path, value) => {
        const json = structuredClone(good);
        path.slice(0, -1).reduce((node, step) => node[step], json)[path.at(-1)] = value;
        const reason = reasonFor(json);
        expect(reason ? worded(reason, json) : "").not.toMatch(/\[\d|\w\.[a-z]|the id “|\{\w+\}/);
      }),
      { numRuns: 500, seed: 1 },
    );
  },
);

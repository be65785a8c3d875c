import { expect, test } from "vitest";
import { phrase } from "../../src/engine/phrase.ts";
import { checkConditions, readCondition, writeCondition } from "../../src/engine/traits/conditions.ts";
import { Evaluator } from "../../src/engine/traits/evaluator.ts";
import type { Vocabulary } from "../../src/engine/traits/vocabulary.ts";

const VOCABULARY: Vocabulary = {
  scope: "test",
  kinds: [{ name: "traits" }],
  conditions: [
    { name: "trait", about: "unit", ids: "traits", need: true },
    { name: "larger", about: "pair" },
    { name: "melee", about: "moment" },
  ],
  figures: [{ name: "deals" }],
  grants: [],
  settings: [],
};

const giant = { size: 3, traits: ["stone-skin"] };
const gnome = { size: 1, traits: new Array<string>() };
const evaluator = new Evaluator<typeof giant, string>(VOCABULARY, {
  trait: (unit, _moment, id) => unit.traits.includes(id),
  larger: (unit, _moment, _id, other) => unit.size > (other?.size ?? 0),
  melee: (_unit, moment) => moment === "melee",
});

test.each([
  [[], true, true],
  [["trait:stone-skin", "melee"], true, true],
  [["trait:stone-skin", "!melee"], false, false],
  [["!other.trait:stone-skin"], true, false],
  [["larger"], true, false],
  [["!other.larger"], true, false],
  [["!larger"], false, false],
])("%j holds against a gnome: %s, and with no other unit: %s", (when, opposed, alone) => {
  const holds = evaluator.allOf(when);
  expect([holds(giant, gnome, "melee"), holds(giant, undefined, "melee")]).toEqual([opposed, alone]);
});

test("a trait's figures add up to one term with its name", () => {
  const traits = [
    {
      id: "club",
      effects: [
        { when: [], deals: 1 },
        { when: ["larger"], deals: 2 },
        { when: ["!melee"], deals: 4 },
      ],
    },
    { id: "idle" },
  ];
  expect(evaluator.termsOf(traits, "deals", [giant, gnome], "melee", ({ id }) => phrase(id))).toEqual([
    { key: "traits.term", amount: 3, values: { name: { key: "club" } } },
  ]);
});

test.each(["melee", "!other.trait:a-1", "other.larger"])("%s is written as it was read", (text) => {
  const condition = readCondition(VOCABULARY, text);
  expect(condition && writeCondition(condition)).toBe(text);
});

test.each(["", "flying", "trait", "trait:", "trait:a b", "melee:x", "other.melee", "other.!larger", "!!melee"])(
  "“%s” is refused, at its place",
  (text) => {
    expect(() => checkConditions(VOCABULARY, { id: "x", effects: [{ when: ["melee", text] }] }, ["own"])).toThrow(
      expect.objectContaining({ path: ["own", "effects", 0, "when", 1] }),
    );
  },
);

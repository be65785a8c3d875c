import { expect, test } from "vitest";
import { phrase, unitRef } from "../../src/engine/phrase.ts";
import { battleFile, inEnglish, play, unit } from "../support/battles.ts";

test("braces and dollar signs in a name stay as they were typed", () => {
  const { state } = play(battleFile([unit("a", { name: "{target} $& {{x}}" })], [unit("b")]));
  expect(inEnglish(phrase("crusade.headline.charge", { unit: unitRef("a"), target: unitRef("b") }), state)).toBe(
    "Charge: {target} $& {{x}} against b",
  );
});

test("a count picks its plural form, and a list is joined in the language's way", () => {
  expect([1, 3].map((count) => inEnglish(phrase("aftermath.rounds", { count })))).toEqual([
    "One round of battle.",
    "3 rounds of battle.",
  ]);
  expect(inEnglish(phrase("prompt.waitingFor", { players: ["Ann", "Bo", "Cy"] }))).toBe("Waiting for Ann, Bo, and Cy");
});

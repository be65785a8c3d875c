import { expect, test } from "vitest";
import { assign, dismiss, idFrom, postOf } from "../../src/engine/muster.ts";
import { crusade } from "../../src/rules/crusade/index.ts";
import { unit } from "../support/battles.ts";

const army = () => ({
  general: "ada",
  commandUnit: "guard",
  characters: [{ id: "ada" }, { id: "bo" }],
  units: [unit("guard", { commander: "ada", heroes: ["bo"] }), unit("foot", { heroes: [] })],
});

test.each([
  ["Pike Guard", [], "pike-guard"],
  ["  Éowyn's Riders!", [], "eowyn-s-riders"],
  ["Guard", ["guard", "guard-2"], "guard-3"],
  ["近衛", ["unit"], "unit-2"],
])("the id for %j beside %j is %s", (name, taken, id) => {
  expect(idFrom(name, taken, "unit")).toBe(id);
});

test("a character holds one post, and displaces a commander", () => {
  const edited = army();
  assign(crusade, edited, "bo", { unit: "guard", role: "commander" });
  expect(edited.units[0]).toMatchObject({ commander: "bo", heroes: [] });
  expect(postOf(crusade, edited, "ada")).toBeUndefined();
});

test("dismissing a piece takes every mention of it along, and no namesake of another kind", () => {
  const edited = army();
  dismiss(crusade, edited, { kind: "unit", id: "ada" });
  expect(edited).toEqual(army());
  dismiss(crusade, edited, { kind: "character", id: "ada" });
  expect([edited.general, edited.units[0].commander, edited.characters]).toEqual([
    undefined,
    undefined,
    [{ id: "bo" }],
  ]);
  dismiss(crusade, edited, { kind: "unit", id: "guard" });
  expect(edited.commandUnit).toBeUndefined();
});

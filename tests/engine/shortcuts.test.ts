// What the short cuts of a forecast take for granted.
import { expect, test } from "vitest";
import { Finder } from "../../src/engine/finder.ts";
import { Sandbox } from "../../src/engine/sandbox.ts";
import { BUILT_IN } from "../../src/rules/celesia/traits/catalog.ts";

test("a finder is right in any list, wherever it last saw an id", () => {
  const [a, b] = [{ id: "a" }, { id: "b" }];
  const finder = new Finder();
  for (const list of [[a, b], [b, a], [a, b], [b]]) expect(finder.find(list, "b")).toBe(b);
  expect(() => finder.find([a], "b")).toThrow(/nothing has the id "b"/);
});

test("a sandbox takes back fields and items that were added, removed, replaced or shared", () => {
  const start = {
    round: 1,
    hold: { at: [1, 2] },
    units: [
      { id: "a", foes: [] },
      { id: "b", foes: ["a"] },
    ],
  };
  const sandbox = new Sandbox(start);
  for (const wear of [
    (state) => delete state.round,
    (state) => Object.assign(state.units[0], { late: true, foes: state.units[1].foes }),
    (state) => state.units.reverse().push({ id: "c" }),
    (state) => state.hold.at.splice(0),
    (state) => Object.assign(state, { hold: null, round: 2 }),
  ]) {
    wear(sandbox.reset());
    expect(sandbox.reset()).toStrictEqual(start);
  }
});

test("of Celesia's core traits only loyalty reaches other units, with one effect", () => {
  const core = [...BUILT_IN.tactics.values(), ...BUILT_IN.boons.values()].filter((trait) => trait.core);
  expect(core.flatMap(({ id, forOthers }) => [...forOthers.values()].flat().map(() => id))).toEqual(["loyalty"]);
});

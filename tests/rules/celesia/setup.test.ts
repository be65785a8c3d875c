import { expect, test } from "vitest";
import { readBattle } from "../../../src/files/battle-file.ts";
import { sizeModifier } from "../../../src/rules/celesia/status.ts";
import { battleFile, faultOf } from "../../support/battles.ts";

function battle({ unit, leader, army, options }) {
  const side = (id) => ({
    general: id,
    characters: [{ id, leadership: 3 }],
    units: [{ id, leader: id, cr: 1, soldiers: 100 }],
  });
  const blue = { ...side("b"), ...army };
  Object.assign(blue.units[0], unit);
  Object.assign(blue.characters[0], leader);
  return { ...battleFile(side("a"), blue, { options }), ruleset: "celesia" };
}

test("the size modifier follows its table, and then each doubling", () => {
  expect([9, 10, 499, 500, 999, 1000, 1999, 2000, 4000].map(sizeModifier)).toEqual([0, 1, 5, 6, 6, 7, 7, 8, 9]);
});

test.each([
  [{ unit: { leader: null } }, "units[0].leader: b would need a leader."],
  [{ unit: { leader: "a" } }, "units[0].leader: this army has no character"],
  [{ unit: { zone: ["left", 9] } }, "units[0].zone[1]: must be 8 or less"],
  [{ unit: { zone: "left 3" } }, "units[0].zone: must be a list of exactly two items"],
  [{ unit: { morale: 11 } }, "units[0].morale: must be 10 or less"],
  [{ unit: { tactics: ["wedge"] } }, "units[0].tactics[0]: there is no tactic “wedge”."],
  [{ unit: { tactic: "pikeSquare" } }, "units[0].tactic: The unit does not know the tactic Pike Square."],
  [{ unit: { tactic: "sniperSupport", tactics: ["sniperSupport"] } }, "Sniper Support is for a unit that has a range."],
  [{ unit: { boon: "loyalty" } }, "units[0].boon: The leader does not know the boon Loyalty."],
  [{ leader: { boons: ["luck"] } }, "characters[0].boons[0]: there is no boon “luck”."],
  [{ army: { general: "a" } }, "armies[1].general: this army has no character"],
  [{ army: { boon: "loyalty" } }, "armies[1].boon: The leader does not know"],
  [{ options: { tactics: [{ id: "standard" }] } }, "options.tactics[0].id: the id “standard” is used twice."],
  [{ options: { boons: [{ id: "luck" }, { id: "luck" }] } }, "options.boons[1].id: the id “luck” is used twice."],
])("a bad setup names its field: %j", (edits, message) => {
  expect(faultOf(() => readBattle(battle(edits)))).toContain(message);
});

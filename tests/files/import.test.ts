import { expect, test } from "vitest";
import { fold } from "../../src/engine/step.ts";
import { readBattle, writeBattleFile } from "../../src/files/battle-file.ts";
import { importBattle } from "../../src/files/import.ts";
import { battleFile, faultOf, inEnglish, play, unit } from "../support/battles.ts";

const log = [{ order: "endRound" }, { order: "charge", unit: "guard", target: "foot", dice: [7, 5] }];
const json = battleFile([unit("guard")], [unit("foot")], { log });
const moraleOfFoot = ({ start, steps }) => fold(start, steps).units[1].morale;

function importEdited(edit) {
  const exported = JSON.parse(writeBattleFile({ ...play(json), name: "Test" }));
  edit(exported);
  return importBattle(readBattle(exported));
}

test("a file with only the documented fields is complete", () => {
  expect(moraleOfFoot(importBattle(readBattle(json)).history)).toBe(6);
});

test("a refused order stops the import, and is named", () => {
  expect(faultOf(() => importBattle(readBattle({ ...json, log: [...log, log[1]] })))).toBe(
    "Order 3 is refused. guard already acted this round.",
  );
});

test("where the rules now give another result, the first such order is named and both histories are offered", () => {
  const { dispute, recorded, replayed } = importEdited((file) => (file.log[1].dice = [9, 5]));
  expect(inEnglish(dispute)).toContain("Order 2 of the file (Charge: guard against foot)");
  expect([moraleOfFoot(recorded), moraleOfFoot(replayed)]).toEqual([6, 4]);
});

test("where the rules now refuse a recorded order, only the recorded history is offered", () => {
  const { dispute, recorded, replayed } = importEdited((file) => (file.log[1].dice = [11, 5]));
  expect(inEnglish(dispute)).toContain("A d10 has no face 11.");
  expect([moraleOfFoot(recorded), replayed]).toEqual([6, undefined]);
});

test("an edited setup is a dispute about the start", () => {
  const { dispute, replayed } = importEdited((file) => (file.setup.armies[1].units[0].soldiers = 200));
  expect([dispute.key, moraleOfFoot(replayed)]).toEqual(["file.dispute.start", 8]);
});

test("an export with no orders takes an edit to its setup", () => {
  const { status, history } = importEdited((file) => {
    file.log = [];
    file.setup.armies[1].units[0].soldiers = 200;
  });
  expect([status, history.start.units[1].soldiers]).toEqual(["agreed", 200]);
});

test("the same changes in another order are no dispute, and orders typed after an export are played", () => {
  const { status, history } = importEdited((file) => {
    file.log[1].result.changes.reverse();
    file.log.push({ order: "adjust", unit: "foot", morale: -1 });
  });
  expect([status, moraleOfFoot(history)]).toEqual(["agreed", 5]);
});

test.each([
  [{ op: "replace", path: ["units", 0, "morale"], value: "high" }],
  [{ op: "replace", path: ["units", 0, "engagedWith"], value: ["ghost"] }],
  [{ op: "replace", path: ["units", 9, "morale"], value: 1 }],
  [{ op: "add", path: ["__proto__", "polluted"], value: true }],
])("recorded changes that wreck the state are refused: %j", (patch) => {
  expect(faultOf(() => importEdited((file) => file.log[1].result.changes.push(patch)))).toBe(
    "log[1].result.changes: is damaged.",
  );
  expect({}.polluted).toBeUndefined();
});

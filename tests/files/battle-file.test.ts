import fc from "fast-check";
import { expect, test } from "vitest";
import { readBattle, readBattleFile } from "../../src/files/battle-file.ts";
import { parseJson } from "../../src/files/json.ts";
import { battleFile, bytesOf, faultOf, inEnglish, play, unit } from "../support/battles.ts";

const good = battleFile([unit("guard")], [unit("foot")]);
const withUnit = (fields) => battleFile([unit("guard")], [unit("foot", fields)]);
const withArmy = (fields) => battleFile([unit("guard")], { units: [unit("foot")], ...fields });
const UNIT = "setup.armies[1].units[0]";

test.each([
  [[], "A battle file is one JSON object"],
  [{ ...good, format: undefined }, "format: is missing."],
  [{ ...good, format: "1" }, 'format: must be 1, not "1".'],
  [{ ...good, format: 2 }, "format: format 2 is newer"],
  [{ ...good, ruleset: "chess" }, "ruleset: there is no rule set “chess”"],
  [{ ...good, setup: null }, "setup: is missing."],
  [{ ...good, log: {} }, "log: must be a list"],
  [{ ...good, options: [] }, "options: must be an object"],
  [{ ...good, options: { lightLossPercent: 101 } }, "options.lightLossPercent: must be 100 or less, not 101."],
  [{ ...good, setup: { armies: good.setup.armies.slice(1) } }, "setup.armies: must have exactly 2 items, not 1."],
  [{ ...good, setup: { ...good.setup, weather: 9 } }, "setup.weather: must be 1 | 2"],
  [
    { ...good, setup: { ...good.setup, terrain: [{ section: "left", army: "green" }] } },
    "setup.terrain[0].army: There is no army",
  ],
  [withArmy({ id: "red" }), "setup.armies[1].id: the id “red” is used twice."],
  [withArmy({ units: [] }), "setup.armies[1].units: at least one unit is needed."],
  [withArmy({ general: "ghost" }), "setup.armies[1].general: this army has no character"],
  [withArmy({ commandUnit: "guard" }), "setup.armies[1].commandUnit: this army has no unit"],
  [
    withArmy({ characters: [{ id: "ada" }], units: [unit("foot", { commander: "ada", heroes: ["ada"] })] }),
    `${UNIT}.heroes[0]: ada has or has had a unit`,
  ],
  [withUnit({ id: "guard" }), `${UNIT}.id: the id “guard” is used twice.`],
  [withUnit({ id: "a b" }), `${UNIT}.id: an id has only letters`],
  [withUnit({ soldiers: 0 }), `${UNIT}.soldiers: must be 1 or more, not 0.`],
  [withUnit({ soldiers: 1.5 }), `${UNIT}.soldiers: must be a whole number, not 1.5.`],
  [withUnit({ soldiers: "100" }), `${UNIT}.soldiers: must be a whole number, not "100".`],
  [withUnit({ traits: ["pikes"] }), `${UNIT}.traits[0]: there is no trait “pikes”.`],
  [withUnit({ baseMorale: -2 }), `${UNIT}: foot would start with 0 Morale`],
])("a bad file names its field: %#", (json, message) => {
  expect(faultOf(() => readBattle(json))).toContain(message);
});

test("a byte-order mark and Windows line ends make no difference", () => {
  const text = `\uFEFF${JSON.stringify(good, null, 2).replaceAll("\n", "\r\n")}`;
  expect(readBattleFile(bytesOf(text)).start).toEqual(readBattle(good).start);
});

test.each([
  Buffer.from(JSON.stringify(withUnit({ name: "Épée" })), "latin1"),
  Buffer.from(`\uFEFF${JSON.stringify(good)}`, "utf16le"),
  Buffer.from(JSON.stringify(good), "utf16le"),
])("bytes that are not UTF-8 are named as such: %#", (bytes) => {
  expect(faultOf(() => readBattleFile(bytes))).toContain("not UTF-8");
});

test.each([
  ['{\r\n  "format": 1,\r\n}', "line 2, column 14: no comma may follow the last item."],
  ['{\n  "format": 1\n  "log": []\n}', 'line 3, column 3: a comma or a closing bracket is missing before “"log": []”.'],
  ['{\n  // Ours\n  "format": 1 }', "line 2, column 3: JSON cannot hold a comment."],
  ["{ “format”: 1 }", "line 1, column 3: a field's name in straight double quotes"],
  ['{\n\n"ruleset": crusade }', "line 3, column 12: a number, a text in straight double quotes"],
  ['{"log" []}', "line 1, column 8: a colon is missing"],
  ['{"log": [{}, []\n', "line 2, column 1: the file ends before its brackets are closed."],
  ["{}\n}", "line 2, column 1: the file goes on after its last bracket"],
  [" \n", "The file is empty."],
])("bad JSON is named by its line: %j", (text, message) => {
  expect(faultOf(() => readBattleFile(bytesOf(text)))).toContain(message);
});

test("a slip is never found in the good JSON before it", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
      const text = `[${JSON.stringify(value, null, 1)},\n?]`;
      expect(faultOf(() => parseJson(text))).toContain(`line ${text.split("\n").length}, column 1:`);
    }),
    { seed: 1 },
  );
});

test.each(["", "  ", null])("a name of %j is no name", (name) => {
  expect(readBattle({ ...good, name }).name).toBeUndefined();
});

const warningsOf = (json) => readBattle(json).warnings.map((warning) => inEnglish(warning));

test("a field that the format has nowhere is warned of once", () => {
  const json = battleFile([unit("guard", { qualty: "elite", note: null })], [unit("foot", { qualty: "levy" })], {
    log: [{ order: "endRound", dise: [] }],
  });
  expect(warningsOf(json).map((warning) => warning.split(" ")[0])).toEqual([
    "setup.armies[0].units[0].qualty",
    "log[0].dise",
  ]);
});

test.each([
  [{ ...good, weather: 3 }, "weather means nothing where it stands, and is ignored. It is a field of the setup"],
  [{ ...good, setup: { ...good.setup, log: [] } }, "It is a field of the file itself."],
  [withUnit({ command: 3 }), "It is a field of a trait's effect, a character"],
  [withUnit({ start: "left" }), `${UNIT}.start means nothing`],
  [withUnit({ leadership: 3 }), `${UNIT}.leadership is a field of Celesia`],
  [{ ...good, log: [{ order: "endRound", unit: "foot" }] }, "log[0].unit means nothing"],
  [{ ...good, log: [{ order: "adjust", unit: "foot", wounds: 1 }] }, "log[0].wounds means nothing"],
])("a real field at the wrong level is warned of: %#", (json, message) => {
  expect(warningsOf(json)).toEqual([expect.stringContaining(message)]);
});

test("a flood of unknown fields is counted", () => {
  const strays = Object.fromEntries(Array.from({ length: 50 }, (_item, index) => [`x${index}`, 1]));
  expect(warningsOf({ ...good, ...strays }).slice(10)).toEqual(["40 more fields are ignored."]);
});

test.each([
  [7, "An order is an object"],
  [{}, "order: is missing."],
  [{ order: "constructor" }, "There is no order called “constructor”."],
  [{ order: "move", unit: "toString", to: "left" }, "There is no unit with the id “toString”."],
  [{ order: "move", unit: "guard" }, "to: is missing."],
  [{ order: "endRound", dice: "none" }, "dice must be a list of whole numbers."],
  [{ order: "charge", unit: "guard", target: "foot", dice: [5] }, "needs more dice than the 1 given"],
  [{ order: "charge", unit: "guard", target: "foot", dice: [5, 0] }, "A d10 has no face 0."],
  [{ order: "reinforce", army: "red", units: [unit("foot")] }, "units[0].id: the id “foot” is used twice."],
])("a malformed order is refused with its cause: %j", (order, message) => {
  expect(inEnglish(play({ ...good, log: [order] }).refused.reason)).toContain(message);
});

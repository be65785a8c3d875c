import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { read } from "../../src/engine/schema.ts";
import { joinArmy } from "../../src/files/roster/army.ts";
import { writeRoster } from "../../src/files/roster/write.ts";
import { rulesetFor } from "../../src/rules/index.ts";
import { roster } from "../support/rosters.ts";

const LED = "name,type,soldiers,commander,command\n";
const CELESIA = "name,cr,soldiers,leadership\n";
const names = (pieces) => pieces.map(({ name }) => name);
const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe("quotation marks", () => {
  test.each(["\t", ",", ";"])("inside names are letters, between %j", (separator) => {
    const written = ['"Red" Company', "Spears", 'The "Wolves"', '"Old" and "New"'];
    const rows = [["name", "type", "soldiers"], ...written.map((name) => [name, "infantry", 5])];
    expect(names(roster(rows.map((row) => row.join(separator)).join("\n")).units)).toEqual(written);
  });

  test("that swallow rows are a fault", () => {
    const { faults } = roster('name,type,soldiers\n"Red,infantry,5\nPikes 12",infantry,5');
    expect(faults).toEqual(saying(/^Row 2: .*runs on/));
  });
});

describe("leaders", () => {
  test.each([
    ",,,Aldric,4\nGuard,infantry,100,Aldric,",
    "Guard,infantry,100,aldric,\n,,,Aldric,4",
    ",,,Aldric,4\nGuard,infantry,100,Aldric,4",
    ",,,Aldric,\nGuard,infantry,100,Aldric,4",
    ",,0,Aldric,4\nGuard,infantry,100,Aldric,0",
  ])("%j has one Aldric", (rows) => {
    expect(roster(LED + rows)).toMatchObject({
      units: [{ commander: "aldric" }],
      characters: [{ name: "Aldric", command: 4 }],
      faults: [],
      warnings: [],
    });
  });

  test.each([
    [`${LED},,,Aldric,4\nA,infantry,9,Aldric,2`, /^Row 3, column E .*own row, 2/],
    [`${LED}A,infantry,9,Aldric,4\nB,infantry,9,Aldric,`, /^Row 3, column D .*Aldric of row 2/],
    [`${LED.trim()},heroes\nA,infantry,9,Aldric,4,\nB,infantry,9,,,Aldric`, /^Row 3, column F .*only one unit/],
    [`${LED.trim()},count\n,,,Aldric,4,\nA,infantry,9,Aldric,,2`, /^Row 3, column D .*only one unit/],
    [`${LED}A,infantry,9,7,`, /^Row 2, column D .*must be a name/],
  ])("%j is a fault", (text, fault) => expect(roster(text).faults).toEqual(saying(fault)));

  test.each(["none,,,,", "N/A,,,,none", "FALSE,,,,0", "0,0,,,", ",,FALSE,,", ",0,no,0,", "(none),-,F,no,"])(
    "%j is nobody",
    (cells) => {
      const result = roster(`${LED.trim()},npc,sorcery,heroes\nA,infantry,9,${cells}`);
      expect(result).toMatchObject({ units: [{ name: "A" }], characters: [], faults: [], warnings: [] });
    },
  );

  test.each([
    ["crusade", `${LED}A,infantry,9,Cy,1\nB,infantry,9,Cy,2`, /^Row 3, .*two people/],
    ["crusade", `${LED}A,infantry,9,none,3`, /^Row 2, .*gets a leader/],
    ["crusade", `${LED.trim()},sorcery\nA,infantry,9,Cy,1,0`, /^Row 2, column F .*makes a sorcerer/],
    ["crusade", "name,type,soldiers,skill\nA,infantry,9,0", /^Row 2, column D .*usual value/],
    ["celesia", `${CELESIA.trim()},range\nA,1,9,0,0`, /^Row 2, column E .*shoots/],
  ])("in %s, %j gets a warning", (ruleset, text, warning) => {
    expect(roster(text, ruleset)).toMatchObject({ faults: [], warnings: saying(warning) });
  });
});

test("a number that its comma has split is never taken in silence", () => {
  const split = saying(/^Row 2, column C .*write 1\d00/);
  expect(roster(`${LED}A,infantry,1,200`).faults).toEqual(split);
  expect(roster("name,type,soldiers,pay\nA,infantry,1,000").faults).toEqual(split);
  expect(roster(`${CELESIA}A,2,1,200`, "celesia").warnings).toEqual(split);
  expect(roster("name,cr,soldiers,speed,leadership\nA,2,50,120,1", "celesia").warnings).toEqual([]);
});

describe("totals", () => {
  const withRow = (row) => roster(`${CELESIA}A,1,100,3\nB,2,100,4\n${row}`, "celesia");

  test.each(["Sum,3,200,7", "TOTAL:,,200,", ",3,200,7", "Army total,3,200,7", "Total,2 units,200,"])(
    "%j is one",
    (row) => {
      expect(withRow(row)).toMatchObject({
        units: { length: 2 },
        faults: [],
        warnings: saying(/^Row 4: .*passed over/),
      });
    },
  );

  test("a row that may be one is kept, with a warning", () => {
    expect(withRow("Host,3,200,7")).toMatchObject({ units: { length: 3 }, warnings: saying(/^Row 4: .*their total/) });
    expect(withRow("Total War,3,50,7")).toMatchObject({ units: { length: 3 }, warnings: [] });
  });
});

describe("everyday words", () => {
  test("of FATE Crusade", () => {
    const text =
      "Unit,Type,Quality,Men,Traits,Section\nA,archers,Levies,80 men,polearm,Centre\nB,Cav.,regulars,5,none,";
    expect(roster(text)).toMatchObject({
      units: [
        { name: "A", type: "ranged", quality: "levy", soldiers: 80, traits: ["polearms"], section: "center" },
        { type: "cavalry", quality: "professional", traits: [] },
      ],
      faults: [],
      warnings: [],
    });
  });

  test("give way to a column's own name", () => {
    expect(names(roster("Unit,Name,Type,Soldiers\n1,Guard,foot,5").units)).toEqual(["Guard"]);
  });

  const withCell = (heading, cell, side) =>
    roster(
      `name;soldiers;leadership;${heading}${heading === "cr" ? "" : ";cr"}\nA;5;1;${cell}${heading === "cr" ? "" : ";1"}`,
      "celesia",
      side,
    );

  test.each([
    ...["1/2", "0.5", "0,25", "½", "⅛", "0.125", "CR 1/4"].map((cell) => ["cr", cell, 0]),
    ...["40 ft", "40ft.", "40 feet", "40'"].map((cell) => ["speed", cell, 40]),
    ["mounted", "T", true],
    ["mounted", "F", false],
    ["zone", "Centre 2", ["center", 2]],
    ["zone", "Left Rear", ["left", 6]],
    ["zone", "front, right", ["right", 5]],
  ])("a defender's %s of %j", (field, cell, value) => {
    expect(withCell(field, cell, "defender")).toMatchObject({ units: [{ [field]: value }], faults: [], warnings: [] });
  });

  test("a zone in words is the attacker's, with a warning, where no side is known", () => {
    expect(withCell("zone", "Left Rear")).toMatchObject({
      units: [{ zone: ["left", 3] }],
      warnings: saying(/attacker/),
    });
  });

  test.each(["2-Jan", "Jan-02", "01. Feb", "1/2/2025", "2025-01-02", "45659"])("a CR of %j is a date", (cell) => {
    expect(withCell("cr", cell).faults).toEqual(saying(/^Row 2, column D .*is a date/));
  });

  test("words beside a CR are no date", () => {
    expect(withCell("cr", "about 2").faults).toEqual(saying(/whole number/));
  });

  test.each([
    ["cr", "1.5"],
    ["cr", "3/2"],
    ["range", "120 ft"],
    ["speed", "none"],
    ["zone", "Left 9"],
    ["tactics", "dancing in rows"],
    ["tactic", "pikeSquare"],
    ["boon", "holdTheLine"],
    ["strategy", "wild"],
    ["armyMorale", "11"],
    ["general", "Zed"],
  ])("a %s of %j is refused, with no path or id", (field, cell) => {
    const { faults } = withCell(field, cell);
    expect(faults).toEqual(saying(/^Row 2, column D/));
    expect(faults[0].split(": ").slice(1).join()).not.toMatch(/[a-z][A-Z]|\[\d|\{|leader-of/);
  });
});

describe("the army", () => {
  test("a post is given by a tick or a name, once", () => {
    const rows = (first, second) =>
      `${LED.trim()},General,Command unit\nA,infantry,9,Al,1,${first}\nB,infantry,9,Bo,1,${second}`;
    expect(roster(rows("Bo,FALSE", ",x")).army).toEqual({ general: "bo", commandUnit: "b" });
    expect(roster(rows("yes,", "yes,")).faults).toEqual(saying(/^Row 3, column F .*row 2/));
  });

  /** With pieces in place of the ids that point at them, so that armies can be compared whatever their ids. */
  function resolved({ id: _id, name: _name, units, characters, general, commandUnit, ...settings }) {
    const bare = ({ id: _own, img: _img, ...piece } = {}) => piece;
    const person = (id) => bare(characters.find((one) => one.id === id));
    const unit = ({ commander, leader, heroes = [], ...rest } = {}) => [
      bare(rest),
      [commander ?? leader, ...heroes].map(person),
    ];
    const commanding = units.findIndex(({ id }) => id === commandUnit);
    return { ...settings, general: person(general), commanding, units: units.map(unit), people: characters.length };
  }

  function expectRoundTrip(id, written) {
    const ruleset = rulesetFor(id);
    const army = read(ruleset.schemas.army, written);
    const back = roster(writeRoster(ruleset, army), id);
    expect([back.faults, back.warnings]).toEqual([[], []]);
    // Every id is taken by the other army, as when one export is imported on both sides.
    const draft = read(ruleset.schemas.army, { id: "draft", units: [] });
    joinArmy(ruleset, draft, back, back);
    expect(resolved(draft)).toEqual(resolved(army));
  }

  test.each(readdirSync("packs/battles"))("of %s comes back from an export", (name) => {
    const { ruleset, setup } = JSON.parse(readFileSync(`packs/battles/${name}`, "utf8"));
    for (const army of setup.armies) expectRoundTrip(ruleset, army);
  });

  test("comes back from an export, whoever shares a name", () => {
    const ids = ["a", "b", "c", "d", "e"];
    const armies = fc.record({
      names: fc.array(fc.constantFrom("Captain", "captain", "Oda"), { minLength: 5, maxLength: 5 }),
      posts: fc.shuffledSubarray(ids, { minLength: 4 }),
      general: fc.constantFrom(undefined, ...ids),
      commandUnit: fc.constantFrom(undefined, "u", "w"),
      signals: fc.boolean(),
      mixed: fc.boolean(),
    });
    fc.assert(
      fc.property(armies, ({ names: called, posts, ...settings }) => {
        const unit = (id, commander, hero) => ({
          id,
          name: "Guard",
          type: "infantry",
          soldiers: 9,
          commander,
          heroes: [hero],
        });
        expectRoundTrip("crusade", {
          id: "red",
          ...settings,
          units: [unit("u", posts[0], posts[1]), unit("w", posts[2], posts[3])],
          characters: ids.map((id, command) => ({ id, name: called[command], command })),
        });
      }),
    );
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Fault } from "../../src/engine/phrase.ts";
import { openRoster } from "../../src/files/roster/file.ts";
import { writeRoster } from "../../src/files/roster/write.ts";
import { rulesetFor } from "../../src/rules/index.ts";
import { bytesOf, faultOf, inEnglish } from "../support/battles.ts";
import { roster, styleOf } from "../support/rosters.ts";
import { sized } from "../support/samples.ts";

const textOf = async (written) => (typeof written === "string" ? written : (await openRoster(written, styleOf())).text);

const HEADER = "name,type,quality,soldiers,traits,commander,command,standing";
const PIKES = "Pike Guard,infantry,elite,1200,polearms weatherproof,Capitaine d’Été,3,knight";
const BOWS = "Bows,ranged,levy,80,,,,";
const CLEAN = `${HEADER}\n${PIKES}\n${BOWS}\n`;

test("a row is a unit and its leader, with ids made from their names", () => {
  expect(roster(CLEAN)).toMatchObject({
    units: [
      {
        id: "pike-guard",
        name: "Pike Guard",
        quality: "elite",
        soldiers: 1200,
        traits: ["polearms", "weatherproof"],
        commander: "capitaine-d-ete",
      },
      { id: "bows", type: "ranged", traits: [] },
    ],
    characters: [{ id: "capitaine-d-ete", name: "Capitaine d’Été", command: 3, standing: "knight" }],
    faults: [],
    warnings: [],
  });
});

describe("a file as people save it reads as the clean one does", () => {
  const windows1252 = Uint8Array.from(CLEAN.replace("’", "\x92"), (letter) => letter.charCodeAt(0));
  test.each(
    Object.entries({
      semicolons: CLEAN.replaceAll(",", ";").replace("1200", "1.200"),
      tabs: CLEAN.replaceAll(",", "\t").replace("1200", "1,200"),
      "Excel's separator line": `sep=;\n${CLEAN.replaceAll(",", ";")}`,
      "Windows and old Mac line ends": CLEAN.replace("\n", "\r\n").replace(/(?<!\r)\n/, "\r"),
      "capitals and spaces": CLEAN.replace(HEADER, HEADER.toUpperCase())
        .replace("elite", "Elite")
        .replaceAll(",", " , "),
      "a space before a quoted cell": CLEAN.replace("1200", ' "1,200"'),
      "a title and empty rows": `"The Host, by name",,\n\n${CLEAN.replaceAll("\n", "\n,,,\n")}`,
      "a list with commas": CLEAN.replace("polearms weatherproof", '"Polearms, Weatherproof"'),
      "numbers as a sheet formats them": CLEAN.replace("1200", "1\u202f200")
        .replace("80", "80.00")
        .replace(",3,", ",+3,"),
      "a number with an exponent": CLEAN.replace("1200", "1.200000E+03"),
      "a code fence and no-break spaces": `\`\`\`csv\n${CLEAN.replace("Pike Guard", "Pike\u00a0Guard")}\`\`\``,
      "dashes for nothing": CLEAN.replace("80,,", "80,-,"),
      "a byte-order mark": bytesOf(`\uFEFF${CLEAN}`),
      "UTF-16": Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
      "Windows-1252": windows1252,
    }),
  )("%s", async (_name, written) => expect(roster(await textOf(written))).toEqual(roster(CLEAN)));
});

test("an unknown column, a total and a repeated header are named in warnings", () => {
  const { units, warnings } = roster(`${HEADER},Pay\n${BOWS},5\n${HEADER},Pay\nTotal,,,80\n`);
  expect([units.length, warnings]).toEqual([
    1,
    [expect.stringContaining("Column I (“Pay”)"), expect.stringContaining("Row 3"), expect.stringContaining("Row 4")],
  ]);
});

test.each(["1.2000", "1,2345", "12,34,567"])("%s is no number of soldiers", (soldiers) => {
  expect(roster(`name;type;soldiers\nA;infantry;${soldiers}`).faults).toEqual([
    expect.stringContaining("whole number"),
  ]);
});

test("every fault names its row and its column", () => {
  const written = `Title\n${HEADER}\nA,tanks,elite,many,,,,\n\n,infantry,,5,lasers,,,\nC,infantry,,1,200,,,,\nD,infantry,,2.000,,,,\nE,infantry,,5,,Low,-9,`;
  expect(roster(written).faults).toEqual([
    expect.stringMatching(/^Row 3, column B \(type\): must be .* not “tanks”/),
    'Row 3, column D (soldiers): must be a whole number, not "many".',
    "Row 5, column A (name): is missing.",
    expect.stringMatching(/^Row 5, column E \(traits\)/),
    expect.stringMatching(/^Row 6: it has more cells than the header/),
    expect.stringMatching(/^Row 7, column D \(soldiers\): 2.000 could be a decimal or 2000/),
    expect.stringMatching(/^Row 8: .*Morale/),
  ]);
});

test.each([
  ["type,soldiers\ninfantry,5", "No header was found"],
  [HEADER, "no units"],
  [`${HEADER}\n"Pikes,infantry\n${BOWS}`, "Row 2: a quotation mark"],
  ["name,type,soldiers,count\nMob,infantry,5,1000000000", "at most 500 units"],
])("%j is no roster", (written, reason) => expect(faultOf(() => roster(written))).toContain(reason));

test("a count makes numbered copies, each with a leader of its own", () => {
  const { units, characters } = roster(
    "name,cr,soldiers,count,leadership,zone\nconstructor,1,50,2,4,Left 3",
    "celesia",
  );
  expect(units.map(({ id, leader, zone }) => [id, leader, zone])).toEqual([
    ["constructor-1", "leader-of-constructor-1", ["left", 3]],
    ["constructor-2", "leader-of-constructor-2", ["left", 3]],
  ]);
  expect(characters.map(({ leadership }) => leadership)).toEqual([4, 4]);
});

test("Celesia's tactics and boons are read by their names, and checked by the rules", () => {
  const header = "Name,CR,Soldiers,Mounted,Tactics known,Tactic,Leader,Leadership,Boons known\n";
  expect(
    roster(`${header}Pikes,2,100,No,Pike Square SKIRMISHERS,pike square,Ann,4,Hold the Line; triage`, "celesia"),
  ).toMatchObject({
    units: [{ tactics: ["pikeSquare", "skirmishers"], tactic: "pikeSquare", mounted: false }],
    characters: [{ boons: ["holdTheLine", "triage"] }],
  });
  expect(
    roster(`${header}A,2,100,x,pikeSquare,pikeSquare,Ann,4,\nB,1,5,,,,,,\nC,1,5,,,,Cy,1,luck`, "celesia").faults,
  ).toEqual([
    expect.stringMatching(/^Row 2, column F \(Tactic\)/),
    "Row 3, column H (Leadership): is missing.",
    expect.stringMatching(/^Row 4, column I \(Boons known\)/),
  ]);
});

test("an export reads back whole, heroes too, and no cell of it starts a formula", () => {
  const name = fc.oneof(
    fc.constantFrom("=1+1", "+x", "-x", "@A1", "'=x", 'Sir "Q", Jr', "＝x", "a\nb"),
    fc.stringMatching(/^q[a-z ,"']{0,8}[a-z]$/),
  );
  fc.assert(
    fc.property(fc.tuple(name, name, name), ([unit, commander, hero]) => {
      const written = {
        units: [{ id: "u", name: unit, type: "cavalry", soldiers: 5, skill: -1, commander: "c", heroes: ["h"] }],
        characters: [
          { id: "c", name: commander, command: 2 },
          { id: "h", name: hero, combat: 4 },
        ],
      };
      const text = writeRoster(rulesetFor("crusade"), written);
      expect(text.replaceAll(/"(?:[^"]|"")*"/g, (cell) => cell.slice(1, 2))).not.toMatch(/(^|,)\s*([=+@＝]|-\D)/m);
      const { units, characters, faults } = roster(text);
      const named = (id) => characters.find((one) => one.id === id);
      expect([
        faults,
        units[0].name,
        units[0].skill,
        named(units[0].commander),
        named(units[0].heroes[0]),
      ]).toMatchObject([[], unit, -1, { name: commander, command: 2 }, { name: hero, combat: 4 }]);
    }),
  );
});

test("a damaged roster gets a message, and never a crash", async () => {
  const damage = fc.array(
    fc.tuple(
      fc.nat(CLEAN.length),
      fc.nat(4),
      fc.oneof(fc.constantFrom(",", '"', "\n", "__proto__", "-1", "\0"), fc.string()),
    ),
  );
  const damaged = damage.map((edits) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), CLEAN),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(damaged.map(bytesOf), fc.uint8Array()),
      fc.constantFrom("crusade", "celesia"),
      async (bytes, ruleset) => {
        let messages;
        try {
          const { units, faults } = roster(await textOf(bytes), ruleset);
          expect(units.length + faults.length).toBeGreaterThan(0);
          messages = faults;
        } catch (error) {
          if (!(error instanceof Fault)) throw error;
          messages = [inEnglish(error.reason)];
        }
        expect(messages.filter((message) => !message.includes(" "))).toEqual([]);
      },
    ),
    { numRuns: sized(200, 1000) },
  );
});

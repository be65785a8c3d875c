import { describe, expect, test } from "vitest";
import { openRoster } from "../../src/files/roster/file.ts";
import { bytesOf, faultOf, inEnglish } from "../support/battles.ts";
import { CYRILLIC, workbookOf, zipOf } from "../support/roster-files.ts";
import { roster, styleOf } from "../support/rosters.ts";

const open = (bytes, choices) => openRoster(bytes, styleOf("celesia"), choices);
const refusalOf = (bytes, choices) => open(bytes, choices).catch(({ reason }) => inEnglish(reason));
const HEADER = ["Unit", "CR", "Soldiers", "Mounted", "Leadership"];
const sheetOf = (name) => [HEADER, [name, 1, 50, false, 2]];

describe("encodings", () => {
  test("one that is not Unicode is named, and another can be chosen", async () => {
    const { encoding, assumed } = await open(CYRILLIC);
    expect(inEnglish(assumed)).toContain(`was read as ${encoding}`);
    const chosen = await open(CYRILLIC, { encoding: "windows-1251" });
    expect([roster(chosen.text).units[0].name, chosen.assumed]).toEqual(["Дружина", undefined]);
  });

  test.each([
    ["ASCII", "name\nGuard"],
    ["UTF-8", "name\nДружина"],
    ["UTF-8 that shows only far down", `name${"\n".repeat(99_999)}Été`],
  ])("%s needs no word", async (_name, text) => {
    expect(await open(bytesOf(text))).toEqual({ text, sheets: [], encoding: "utf-8" });
  });

  test("letters that the chosen one lacks are pointed out, and an unknown one is refused", async () => {
    const { text } = await open(CYRILLIC, { encoding: "utf-8" });
    expect(roster(text).warnings).toEqual([expect.stringMatching(/^Row 2, column A .*another encoding/)]);
    expect(await refusalOf(CYRILLIC, { encoding: "runes" })).toContain("“runes” cannot be read");
  });
});

describe("workbooks", () => {
  test("numbers, ticks and fractions are read", async () => {
    const { text } = await open(workbookOf({ Army: [HEADER, ['"Red" Company', 0.125, 110.00000000000001, true, 2]] }));
    expect(roster(text, "celesia")).toMatchObject({
      units: [{ name: '"Red" Company', cr: 0, soldiers: 110, mounted: true }],
      faults: [],
    });
  });

  test("a date, an error and a decimal are faults in the rows that the sheet shows", async () => {
    const rows = [
      ["Title"],
      [null],
      HEADER,
      ["A", { day: 45_659 }, 5, null, 1],
      [],
      ["B", 1, 1.234, { error: "#REF!" }, 1],
    ];
    expect(roster((await open(workbookOf({ Army: rows }))).text, "celesia").faults).toEqual([
      expect.stringMatching(/^Row 4, column B \(CR\): “2025-01-02” is a date/),
      expect.stringMatching(/^Row 6, column C .*whole number/),
      expect.stringMatching(/^Row 6, column D .*#REF!/),
    ]);
  });

  test("the first sheet with a roster is read, and the others are named", async () => {
    const workbook = workbookOf({ Notes: [["Name"]], Red: sheetOf("Reds"), Blue: sheetOf("Blues") });
    const { sheet, assumed } = await open(workbook);
    expect([sheet, inEnglish(assumed)]).toEqual(["Red", expect.stringContaining("rosters in Blue too")]);
    expect((await open(workbook, { sheet: "Blue" })).text).toContain("Blues");
    expect(await refusalOf(workbook, { sheet: "Green" })).toContain("Notes, Red, and Blue");
  });

  test.each([
    ["Save it as an Excel workbook", zipOf({ mimetype: "", "content.xml": "<a/>" })],
    ["old Excel file", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0)],
    ["damaged", workbookOf({ Army: sheetOf("A") }).subarray(0, 300)],
    ["not an .xlsx workbook", zipOf({ "word/document.xml": "<a/>" })],
    ["too large", workbookOf({ Army: [HEADER, '<row r="90000"><c r="XFD90000"><v>1</v></c></row>'] })],
  ])("a refusal says: %s", async (words, bytes) => expect(await refusalOf(bytes)).toContain(words));
});

describe("long files", () => {
  const ONE = "name,type,soldiers\nA,infantry,5\n";

  test.each(["\n", ",,\r\n", '"","",""\r', ",FALSE,0\n"])(
    "a million rows of %j are counted, and hold nothing",
    (row) => {
      expect(roster(`${ONE}${row.repeat(1e6)}B,tanks,5`).faults).toEqual([expect.stringMatching(/^Row 1000003, /)]);
    },
  );

  test.each([
    ["at most 500 units", ONE + "B,infantry,5\n".repeat(1e5)],
    ["Row 3 is too long", ONE + "x".repeat(1e6)],
    ["too long for a roster", ONE + `${"x".repeat(1e4)}\n`.repeat(300)],
  ])("a refusal says: %s", (words, text) => expect(faultOf(() => roster(text))).toContain(words));
});

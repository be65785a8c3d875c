// An .xlsx workbook, into the text of each of its sheets.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { LIMITS } from "../../engine/limits.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import { copiedRows } from "./spreadsheet.ts";

/** The reader takes time for each byte of XML, and memory for each cell up to the furthest that is filled. */
const MOST = { filledBytes: 5_000_000, cells: 1_000_000, rows: 100_000 };

const tooLarge = () => new Fault(phrase("roster.workbook.large"));

/** A small archive can unpack to any size, so each part is measured first. */
function partsOf(bytes: Uint8Array): Record<string, Uint8Array> {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name === "content.xml") throw new Fault(phrase("roster.workbook.openDocument"));
      if (!/^xl\/.*\.xml(\.rels)?$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > LIMITS.bytes) throw tooLarge();
      return true;
    },
  });
}

/** Drops cells and rows that hold only formatting, and keeps an error such as #REF! from being read as empty. */
const filledPart = (xml: string) =>
  xml
    .replace(/(?:<c [^<>]*\/>){1,1000}/g, "")
    .replace(/(?:<row [^<>]*(?:\/>|><\/row>)\s*){1,1000}/g, "")
    .replace(/(<c [^<>]*)t="e"/g, '$1t="str"');

function areaOf(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(/ r=["']([A-Z]*)(\d+)["']/g)) {
    const column = letters.split("").reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return rows > MOST.rows ? Infinity : rows * columns;
}

function trimmed(bytes: Uint8Array): ArrayBuffer {
  const parts = partsOf(bytes);
  let [size, cells] = [0, 0];
  for (const [name, part] of Object.entries(parts)) {
    const sheet = name.startsWith("xl/worksheets/") ? filledPart(strFromU8(part)) : undefined;
    size += (sheet ?? part).length;
    if (size > MOST.filledBytes) throw tooLarge();
    if (sheet === undefined) continue;
    cells += areaOf(sheet);
    if (cells > MOST.cells) throw tooLarge();
    parts[name] = strToU8(sheet);
  }
  return new Uint8Array(zipSync(parts, { level: 0 })).buffer;
}

function textOf(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  // A spreadsheet shows 15 digits. A fourth decimal keeps 1.234 from being taken for thousands.
  if (typeof value === "number") return String(Number(value.toPrecision(15))).replace(/\.\d{3}$/, "$&0");
  // What is left is a date, of which the day is enough.
  return value ? JSON.stringify(value).slice(1, 11) : "";
}

export async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  try {
    const sheets = await readWorkbook(trimmed(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, text: copiedRows(data.map((row) => row.map(textOf))) }));
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(phrase("roster.workbook.damaged"));
  }
}

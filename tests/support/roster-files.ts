import { strToU8, zipSync } from "fflate";

export const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));

function cellXml(value, place) {
  if (value === null) return `<c r="${place}" s="0"/>`;
  if (typeof value === "string") return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === "boolean") return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  return value.day
    ? `<c r="${place}" s="1"><v>${value.day}</v></c>`
    : `<c r="${place}" t="e"><v>${value.error}</v></c>`;
}

/** An .xlsx file of sheets by their names. A row is a list of values, `{ day }` and `{ error }`, or else its XML. */
export function workbookOf(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const rowXml = (row, index) =>
    typeof row === "string"
      ? row
      : `<row r="${index + 1}">${row.map((value, at) => cellXml(value, String.fromCharCode(65 + at) + (index + 1))).join("")}</row>`;
  const types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${types}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_name, at) => `<Relationship Id="s${at}" Type="${types}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${rows.map(rowXml).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}

export const CYRILLIC = Uint8Array.from([
  ...strToU8("name,type,soldiers\n"),
  ...Buffer.from("c4f0f3e6e8ede0", "hex"),
  ...strToU8(",infantry,100\n"),
]);

// A roster's file, into the text of its rows.
import chardet from "chardet";
import { checkLimit } from "../../engine/limits.ts";
import { Fault, type Phrase, phrase } from "../../engine/phrase.ts";
import { hasHeader, type RosterStyle } from "./columns.ts";

/** What the user has chosen: the encoding of a text file, or the sheet of a workbook. */
export interface FileChoices {
  encoding?: string | undefined;
  sheet?: string | undefined;
}

export interface RosterFile extends FileChoices {
  text: string;
  /** The names of a workbook's sheets. */
  sheets: string[];
  /** What was assumed, where the user might choose otherwise. */
  assumed?: Phrase;
}

/** What chardet is shown, since it takes seconds for each megabyte. */
const SAMPLE = 16_384;

function encodingOf(bytes: Uint8Array): string {
  let plain = 0;
  while (plain < bytes.length && (bytes[plain] ?? 0) < 0x80) plain++;
  // Only bytes beyond ASCII tell one encoding from another, so the sample is taken where they begin.
  const start = plain === bytes.length ? 0 : plain - (plain % SAMPLE);
  return chardet.detect(bytes.subarray(start, plain === bytes.length ? SAMPLE : plain + SAMPLE)) ?? "utf-8";
}

function decoderFor(encoding: string) {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new Fault(phrase("roster.encoding.unreadable", { encoding }));
  }
}

function openText(bytes: Uint8Array, chosen: string | undefined): RosterFile {
  const decoder = decoderFor(chosen ?? encodingOf(bytes));
  // Node 20 garbles ’ and € in windows-1252 unless it is told that it has a stream.
  const text = decoder.encoding === "utf-8" ? decoder.decode(bytes) : decoder.decode(bytes, { stream: true });
  // Plain ASCII is UTF-8 too, whatever else it could be called.
  const isAscii = text.length === bytes.length && !/\P{ASCII}/u.test(text);
  const encoding = isAscii && chosen === undefined ? "utf-8" : decoder.encoding;
  const file = { text, sheets: [], encoding };
  if (chosen !== undefined || encoding.startsWith("utf-")) return file;
  return { ...file, assumed: phrase("roster.encoding.assumed", { encoding }) };
}

async function openWorkbook(bytes: Uint8Array, style: RosterStyle, chosen: string | undefined): Promise<RosterFile> {
  const all = await (await import("./workbook.ts")).sheetsOf(bytes);
  const sheets = all.map(({ name }) => name);
  const rosters = all.filter(({ name, text }) => (chosen === undefined ? hasHeader(text, style) : name === chosen));
  if (chosen !== undefined && rosters.length === 0)
    throw new Fault(phrase("roster.workbook.noSheet", { sheet: chosen, sheets }));
  const [{ name: sheet, text } = all[0] ?? { name: "", text: "" }, ...others] = rosters;
  if (others.length === 0) return { text, sheets, sheet };
  const assumed = phrase("roster.workbook.assumed", { sheet, others: others.map(({ name }) => name) });
  return { text, sheets, sheet, assumed };
}

const SIGNATURES = { zip: [0x50, 0x4b, 3, 4], oldExcel: [0xd0, 0xcf, 0x11, 0xe0] };

/** Throws a Fault if the file is neither text nor a workbook that can be read. */
export async function openRoster(bytes: Uint8Array, style: RosterStyle, chosen: FileChoices = {}): Promise<RosterFile> {
  checkLimit("bytes", bytes.length);
  const startsWith = (signature: number[]) => signature.every((byte, index) => bytes[index] === byte);
  if (startsWith(SIGNATURES.oldExcel)) throw new Fault(phrase("roster.workbook.old"));
  return startsWith(SIGNATURES.zip) ? openWorkbook(bytes, style, chosen.sheet) : openText(bytes, chosen.encoding);
}

// Browsers and Node each word a JSON error in their own way, and some do not say where it is. This finds the line.
import { Fault, phrase } from "../engine/phrase.ts";

const SPACE = /[ \t\r\n]*/y;
// oxlint-disable-next-line no-control-regex -- JSON forbids these characters in a string.
const STRING = /"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const LONGEST_QUOTE = 30;

type Wanted = "value" | "name" | "colon" | "comma" | "nothing";

/** Where a text stops being JSON, and what should have stood there. */
function firstSlip(text: string): { at: number; wanted: Wanted } {
  const closers: string[] = [];
  let at = 0;
  const take = (token: RegExp | string | undefined): boolean => {
    if (token instanceof RegExp) token.lastIndex = at;
    const found = token instanceof RegExp ? token.exec(text)?.[0] : text[at] === token ? token : undefined;
    at += found?.length ?? 0;
    return found !== undefined;
  };
  const afterValue = (): Wanted => (closers.length > 0 ? "comma" : "nothing");
  const item = (): Wanted => (closers.at(-1) === "}" ? "name" : "value");
  const close = (): Wanted | undefined => (take(closers.at(-1)) && closers.pop() ? afterValue() : undefined);
  const open = (closer: string): Wanted => {
    closers.push(closer);
    take(SPACE);
    return close() ?? item();
  };
  const steps: Record<Wanted, () => Wanted | undefined> = {
    value() {
      if (take("{")) return open("}");
      if (take("[")) return open("]");
      return take(STRING) || take(SCALAR) ? afterValue() : undefined;
    },
    name: () => (take(STRING) ? "colon" : undefined),
    colon: () => (take(":") ? "value" : undefined),
    comma: () => (take(",") ? item() : close()),
    nothing: () => undefined,
  };
  for (let wanted: Wanted = "value"; ;) {
    take(SPACE);
    const next: Wanted | undefined = steps[wanted]();
    if (!next) return { at, wanted };
    wanted = next;
  }
}

function faultIn(text: string): Fault {
  if (text.trim() === "") return new Fault(phrase("file.empty"));
  const { at, wanted } = firstSlip(text);
  const before = text.slice(0, at);
  const spareComma = /[\]}]/.test(text.charAt(at)) && before.trimEnd().endsWith(",");
  const lines = (spareComma ? before.trimEnd().slice(0, -1) : before).split(/\r\n?|\n/);
  const [found = ""] = text.slice(at, at + LONGEST_QUOTE).split(/[\r\n]/);
  const causes = { spareComma, cutShort: at === text.length, comment: /^\/[/*]/.test(found) };
  const slip = Object.entries(causes).find(([, applies]) => applies)?.[0] ?? wanted;
  const place = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
  return new Fault(phrase("file.notJson", { ...place, detail: phrase(`file.json.${slip}`, { found }) }));
}

/** Throws a Fault that names the line and the column. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw faultIn(text);
  }
}

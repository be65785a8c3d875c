// How Foundry treats the data of documents. The server and the page share this.

export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const dataOr = (value: unknown): Data => (isData(value) ? value : {});
export const textOr = (value: unknown, otherwise = ""): string => (typeof value === "string" ? value : otherwise);
export const listOr = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function getProperty(holder: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce(
      (node, key): unknown => (typeof node === "object" && node !== null ? Reflect.get(node, key) : undefined),
      holder,
    );
}

function checkIsNoOperator(key: string): void {
  if (/^(-=|==)/.test(key)) throw new Error(`The practice table has no update operators: ${key}`);
}

/** Objects merge key by key. Anything else, an array or `null` too, replaces what was there. */
export function merged(base: Data, changes: Data): Data {
  const changed = Object.entries(changes).map(([key, value]) => {
    checkIsNoOperator(key);
    return [key, isData(value) ? merged(dataOr(base[key]), value) : value] as const;
  });
  return { ...base, ...Object.fromEntries(changed) };
}

const expandedValue = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(expandedValue) : isData(value) ? expandObject(value) : value;

/** As `merged`, but in place, since a copy for each of a long battle's keys would take their number squared. */
function mergeInto(target: Data, changes: Data): void {
  for (const [key, value] of Object.entries(changes)) {
    checkIsNoOperator(key);
    const held = Object.hasOwn(target, key) ? target[key] : undefined;
    const next = isData(value) ? dataOr(held) : value;
    if (isData(next) && isData(value)) mergeInto(next, value);
    // An assignment would take the key `__proto__` for the prototype.
    Object.defineProperty(target, key, { value: next, enumerable: true, writable: true, configurable: true });
  }
}

/** Dotted keys become nested objects, even inside arrays. */
export function expandObject(flat: Data): Data {
  const result: Data = {};
  for (const [path, value] of Object.entries(flat)) {
    const nested = path.split(".").reduceRight((inner, key) => ({ [key]: inner }), expandedValue(value));
    mergeInto(result, dataOr(nested));
  }
  return result;
}

/** The part of `changes` that would make a difference. */
export function difference(base: Data, changes: Data): Data {
  const differing = Object.entries(changes).flatMap(([key, value]): [string, unknown][] => {
    const old = base[key];
    if (value === undefined || value === old) return [];
    if (!isData(value) || !isData(old)) return JSON.stringify(old) === JSON.stringify(value) ? [] : [[key, value]];
    const inner = difference(old, value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(differing);
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    ID_CHARACTERS.charAt(byte % ID_CHARACTERS.length),
  ).join("");
}

// The engine names a field by its path and a piece by its id. A window says both in words.
import { type Phrase, phrase, type Ref, type Value } from "../engine/phrase.ts";
import { isRecord, type Path } from "../engine/schema.ts";
import type { Dictionary } from "./narrator.ts";

export interface Wording {
  dictionary: Dictionary;
  /** The language keys under which a field's label is looked for, most particular first. */
  scopes?: readonly string[];
  /** The file, plan or order that paths lead into. Names are taken from it. */
  subject?: unknown;
  /** Set where the user wrote the ids, in a file or a macro. One that names nothing is then quoted, as the slip. */
  typed?: boolean;
}

/** What each line that quotes an id becomes for someone who has never seen an id. */
const WITHOUT_ID: Readonly<Record<string, string>> = {
  "refusal.unknown.army": "plain.noArmy",
  "refusal.unknown.unit": "plain.noUnit",
  "refusal.unknown.character": "plain.noCharacter",
  "invalid.notInArmy.unit": "plain.notInArmy",
  "invalid.notInArmy.character": "plain.notInArmy",
  "invalid.duplicate": "plain.duplicate",
  "celesia.invalid.tactics": "plain.undefined",
  "celesia.invalid.boons": "plain.undefined",
  "scenario.unknown.trait": "plain.undefined",
  "scenario.unknown.wall": "scenario.plain.noWall",
  "scenario.unknown.deed": "scenario.plain.noDeed",
  "scenario.unknown.event": "scenario.plain.noEvent",
  "library.unknown": "plain.noTroop",
};

/** Lines whose `field` is the bare name of one. */
const NAMING_A_FIELD = new Set(["authority.gmField", "authority.answerField"]);

/** These hold everything, so they say nothing of where a field is. */
const WRAPPERS = new Set(["setup", "options", "plan", "scenario"]);

/** What Battleline wrote for itself, and whose inner fields mean nothing to a reader. */
const OPAQUE = new Set([
  "start",
  "result",
  "table",
  "entries",
  "queue",
  "declarations",
  "ventures",
  "handed",
  "cues",
  "receipt",
  "camps",
  "lineage",
]);

const STAGE_LISTS = new Set(["orders", "success", "failure"]);

const LISTS = { army: "armies", unit: "units", character: "characters" };

const inside = (holder: unknown, step: string | number): unknown =>
  typeof holder === "object" && holder !== null ? Reflect.get(holder, step) : undefined;

function itemsOf(holder: unknown, list: string): unknown[] {
  const items = inside(holder, list);
  return Array.isArray(items) ? items : [];
}

const nameOf = (item: unknown): string | undefined =>
  [inside(item, "name"), inside(item, "id")].find((name): name is string => typeof name === "string" && name !== "");

const isPath = (value: Value | undefined): value is (string | number)[] =>
  Array.isArray(value) && value.every((step) => typeof step !== "object");

const isPhrase = (value: Value | undefined): value is Phrase => typeof value === "object" && "key" in value;

function labelOf(field: string, { dictionary, scopes = [] }: Wording): string {
  const labels = [...scopes, "place", "scenario"].map((scope) => dictionary.wordsFor(`${scope}.field.${field}`));
  return labels.find((label) => label !== undefined) ?? field;
}

function itemInWords(list: string, index: number, item: unknown, wording: Wording): Value {
  const number = index + 1;
  if (list === "log") return phrase("place.item.log", { number });
  const name = nameOf(item);
  if (STAGE_LISTS.has(list)) return phrase("scenario.item", { label: labelOf(list, wording), number });
  if (Object.values(LISTS).includes(list)) return name ?? phrase(`place.item.${list}`, { number });
  const label = labelOf(list, wording);
  if (name !== undefined) return phrase("place.named", { label, name });
  return isRecord(item) ? phrase("place.numbered", { label, number }) : label;
}

/** Where a path leads: the army, unit or character by its name, and the field by its label in the forms. */
function placeInWords(path: Path, wording: Wording): Value | undefined {
  const parts: Value[] = [];
  let holder = wording.subject;
  for (const [at, step] of path.entries()) {
    holder = inside(holder, step);
    if (typeof step === "number") continue;
    const [field = step] = step.split(".");
    const next = path[at + 1];
    if (typeof next === "number" && !OPAQUE.has(field))
      parts.push(itemInWords(field, next, inside(holder, next), wording));
    else if (next === undefined || !WRAPPERS.has(field)) parts.push(labelOf(field, wording));
    if (OPAQUE.has(field)) break;
  }
  return parts.length > 0 ? parts.reduce((outer, inner) => phrase("place.within", { outer, inner })) : undefined;
}

/** The name of what a setup or a reinforcement brings. */
function nameIn(subject: unknown, { kind, id }: Ref): string | undefined {
  const setup = inside(subject, "setup");
  const holders = [subject, setup, ...itemsOf(setup, "armies"), ...itemsOf(subject, "log")];
  return nameOf(holders.flatMap((holder) => itemsOf(holder, LISTS[kind])).find((item) => inside(item, "id") === id));
}

/** A reason, and every reason inside it, with words in place of paths and ids. */
export function inPlainWords(reason: Phrase, wording: Wording): Phrase {
  const { key, values: { path, within, stray, ...given } = {} } = reason;
  const plainKey = wording.typed ? undefined : WITHOUT_ID[key];
  if (plainKey) return phrase(plainKey);

  // The paths in the reason for a refused order begin at that order.
  const subject = isPath(within) ? within.reduce(inside, wording.subject) : wording.subject;
  const inWords = (value: Value): Value => {
    if (typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map(inWords);
    if (isPhrase(value)) return inPlainWords(value, isPath(value.values?.path) ? { ...wording, subject } : wording);
    return nameIn(wording.subject, value) ?? value;
  };
  const values = Object.fromEntries(Object.entries(given).map(([slot, value]) => [slot, inWords(value)]));
  // That an army needs a unit is said of the army.
  const end = inside(given.problem, "key") === "invalid.noUnits" ? -1 : undefined;
  const place = isPath(path) ? placeInWords(path.slice(0, end), wording) : undefined;
  if (place === undefined && isPath(path) && isPhrase(values.problem)) return values.problem;

  if (stray !== undefined) {
    const problem = phrase(key, { ...values, field: phrase("place.quoted", { name: stray }) });
    return place === undefined ? problem : phrase("invalid.at", { field: place, problem });
  }
  if (place !== undefined) values.field = place;
  if (key === "invalid.choice" && typeof values.choices === "string") {
    values.choices = new Intl.ListFormat(wording.dictionary.language, { type: "disjunction" }).format(
      values.choices.split(" | "),
    );
  }
  if (NAMING_A_FIELD.has(key) && typeof values.field === "string") values.field = labelOf(values.field, wording);
  return { ...reason, values };
}

// A form whose parts hold lists of further parts, as data. Each section points into the one value that is being edited.
import * as v from "valibot";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { holdersOf } from "../../engine/muster.ts";
import type { Fields } from "../../engine/ruleset.ts";
import type { Cast, Choice, Nameable } from "./cast.ts";

export interface Section {
  values: Fields;
  fields: Field[];
  /** The language keys under which labels are looked for, most particular first. */
  scopes: string[];
  options: Record<string, Choice[]>;
  hints: Record<string, string>;
  lists: SectionList[];
  /** Set on a long section, which is folded to this line unless its `values` say `unfolded`. */
  summary?: string;
  /** Whether it names something that the battle no longer has. */
  namesRemoved: boolean;
}

export interface SectionList {
  /** The field of the section's `values` that holds the rows. */
  name: string;
  label: string;
  addLabel: string;
  /** Said while it has no rows. */
  empty?: string;
  rows: Section[];
  /** Set where the order of the rows matters. */
  ordered?: boolean;
  /** `id` is one that nothing else has. */
  newRow(id: string): Fields;
}

/** The field that says which of several forms a row has. Its choices are the section's to give. */
export const selector = (name: string): Field[] => fieldsOf(v.object({ [name]: v.string() }));

const NAMING: Readonly<Record<string, Nameable>> = {
  breached: "wall",
  wall: "wall",
  fortification: "wall",
  deed: "deed",
  trait: "trait",
};

const kindNamedBy = ({ name, kind, refers }: Field) => refers ?? (kind === "text" ? NAMING[name] : undefined);

type Outline = Pick<Section, "values" | "fields" | "scopes"> & Partial<Omit<Section, "namesRemoved">>;

/**
 * Gives each field its choices. One that must be chosen, and is not, takes the first, as the page would show it.
 * A trait starts blank instead, since the first of a long list is hardly ever the one that is meant.
 */
export function sectionOf({ named, choices, narrator }: Cast, outline: Outline): Section {
  const { values } = outline;
  const options: Section["options"] = {};
  const hints = { ...outline.hints };
  let namesRemoved = false;
  for (const field of outline.fields) {
    const { name, many, optional } = field;
    const kind = kindNamedBy(field);
    const open = outline.options?.[name] ?? (kind ? named[kind] : choices[name]);
    const startsBlank = kind === "trait" && !many && !optional && values[name] === undefined;
    if (!many && !optional && !startsBlank) values[name] ??= field.choices[0] ?? open?.[0]?.value;
    if (!open) continue;
    // What is gone stays among the choices, or saving the form would silently put something else in its place.
    const held = field.kind === "text" ? holdersOf(values, name) : [];
    const gone = held.filter((value) => !open.some((one) => one.value === value));
    const label = (value: string) => (kind ? narrator.say(`plot.removed.${kind}`) : value);
    const blank = startsBlank ? [{ value: "", label: narrator.say("plot.choose") }] : [];
    options[name] = [...blank, ...open, ...gone.map((value) => ({ value, label: label(value) }))];
    namesRemoved ||= gone.length > 0;
    if (kind && !optional && open.length === 0) hints[name] = narrator.say("plot.noneYet");
  }
  // A list that has nothing to tick would be read back as empty.
  const fields = outline.fields.filter(({ name, many, kind }) => !many || kind === "choice" || options[name]);
  return { lists: [], ...outline, fields, options, hints, namesRemoved };
}

export const namesRemoved = (section: Section): boolean =>
  section.namesRemoved || section.lists.some(({ rows }) => rows.some(namesRemoved));

/** Of all that a row has held as its form was changed, what these fields hold. */
export const picked = (values: Fields, fields: readonly Field[]): Fields =>
  Object.fromEntries(fields.flatMap(({ name }) => (values[name] === undefined ? [] : [[name, values[name]]])));

/** Moves an item by so many places, if there is room. */
export function moved<Item>(items: readonly Item[], index: number, by: number): Item[] {
  const item = items[index];
  if (item === undefined || items[index + by] === undefined) return [...items];
  return items.toSpliced(index, 1).toSpliced(index + by, 0, item);
}

// Forms, derived from schemas: their fields for a template, and their values back.
import type { Display } from "../../displays/display.ts";
import type { Field } from "../../engine/fields.ts";
import { nameOf } from "../../engine/muster.ts";
import type { Fields, Muster } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import { kindsOf } from "../../plans/house-rules/book.ts";
import { idsUsed, withWorlds } from "../../plans/house-rules/uses.ts";
import { narrator, say } from "../platform/words.ts";
import { worldBook } from "../storage/house-rules.ts";

export interface Option {
  value: string;
  label: string;
  /** What it does. A list of several whose options say this has a search. */
  hint?: string;
}

export interface FormStyle {
  /** The language keys under which labels are looked for, most particular first. */
  scopes: readonly string[];
  /** Makes the inputs' ids unique in the page. */
  id: string;
  /** Goes before each input's name. */
  prefix?: string;
  /** The choices of fields that name something, such as a character. */
  options?: Readonly<Record<string, readonly Option[]>>;
  /** Hints in place of the language file's. */
  hints?: Readonly<Record<string, string>>;
  /** Fields that must be filled in though they have a default, which is then not shown. */
  demanded?: readonly string[];
}

/** A battle's options with all the house rules that it could take from the world. Once `settled`, its own copies stand. */
export const optionsOpenTo = (display: Display, options: Fields = {}, settled = false): Fields =>
  withWorlds(worldBook(display), options, settled);

/** A rule set's own choices, in words. Without `options` they are those of a battle that is yet to be made. */
export function choicesOf(display: Display, options?: Fields, settled?: boolean): Record<string, Option[]> {
  const inWords = Object.entries(display.rules.choices?.(optionsOpenTo(display, options, settled)) ?? {}).map(
    ([field, choices]) => [field, choices.map(({ value, label }) => ({ value, label: narrator.say(label) }))] as const,
  );
  return Object.fromEntries(inWords);
}

/** The choices on an actor's sheet. A house rule that has been deleted is listed while it is held, so that it can be taken off. */
export function choicesBeside(display: Display, values: Fields): Record<string, Option[]> {
  const choices = choicesOf(display);
  for (const kind of kindsOf(display)) {
    const deleted = idsUsed(display, kind, values).filter((id) => !choices[kind]?.some(({ value }) => value === id));
    choices[kind]?.push(...deleted.map((id) => ({ value: id, label: say("houseRules.unknown", { id }) })));
  }
  return choices;
}

/** The choices of the fields that hold traits, each with what it would do for `holder`. */
export function explainedChoices(
  { forms }: Display,
  choices: Record<string, Option[]>,
  options: Fields,
  holder: Fields,
): Record<string, Option[]> {
  const explained = Object.entries(forms.explain?.(options, holder) ?? {}).map(
    ([field, said]) =>
      [field, (choices[field] ?? []).map((one) => ({ ...one, hint: narrator.say(said(one.value)) }))] as const,
  );
  return Object.fromEntries(explained);
}

/** Those of the choices that are open to a unit or an army. */
export function knownChoices(
  { forms }: Display,
  choices: Record<string, Option[]>,
  holder: Fields,
  muster: Muster,
): Record<string, Option[]> {
  const known = Object.entries(forms.known?.(holder, muster) ?? {}).map(
    ([field, values]) => [field, (choices[field] ?? []).filter(({ value }) => values.includes(value))] as const,
  );
  return Object.fromEntries(known);
}

export const labelOf = (scopes: readonly string[], name: string): string =>
  narrator.wordsIn(scopes, `field.${name}`) ?? name;

const textOf = (value: unknown): string => {
  if (Array.isArray(value)) return value.map(textOf).join();
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? String(value) : "";
};

/** A flag with no default has three states: yes, no, and as the rules have it. */
const isCheckbox = ({ kind, initial }: Field) => kind === "flag" && initial !== undefined;

/** Texts that run to several sentences. */
const PASSAGES = new Set(["briefing", "text", "notes"]);

const plainControl = ({ name, kind }: Field) => (kind === "text" && PASSAGES.has(name) ? "passage" : kind);

function optionsOf(field: Field, { scopes, options }: FormStyle): readonly Option[] | undefined {
  const { name, kind, choices } = field;
  if (kind === "flag" && !isCheckbox(field)) {
    return [
      { value: "true", label: say("form.yes") },
      { value: "false", label: say("form.no") },
    ];
  }
  if (kind !== "choice" || options?.[name]) return options?.[name];
  return choices
    .map(String)
    .map((value) => ({ value, label: narrator.wordsIn(scopes, `choice.${name}.${value}`) ?? value }));
}

/** The name of the input for one rank in a field of ranks. */
const rankName = (field: string, id: string) => `${field}:${id}`;

function pickerOf({ name, kind }: Field, value: unknown, listed: readonly Option[], prefix: string) {
  const ranks = new Map(isRecord(value) ? Object.entries(value) : [value].flat().map((id) => [textOf(id), 1]));
  return {
    control: "picker",
    options: listed
      .toSorted((one, other) => one.label.localeCompare(other.label))
      .map((option) => ({
        ...option,
        selected: ranks.has(option.value),
        rank: kind === "ranks" && { name: prefix + rankName(name, option.value), value: ranks.get(option.value) ?? 1 },
      })),
  };
}

export function formFields(fields: readonly Field[], values: Fields, style: FormStyle) {
  const { scopes, prefix = "" } = style;
  return fields.map((field) => {
    const { name, kind, many, min, max } = field;
    const demanded = style.demanded?.includes(name) ?? false;
    const value = values[name] ?? (demanded ? undefined : field.initial);
    const chosen = (many ? [value].flat() : [value]).map(textOf);
    const options = optionsOf(field, style)?.map((option) => ({ ...option, selected: chosen.includes(option.value) }));
    const isPicker = kind === "ranks" || (many && options?.some(({ hint }) => hint !== undefined));
    const mayBeBlank = field.optional && field.initial === undefined;
    return {
      id: `${style.id}-${prefix}${name}`,
      name: prefix + name,
      label: labelOf(scopes, name),
      hint: style.hints?.[name] ?? narrator.wordsIn(scopes, `hint.${name}`),
      blank: mayBeBlank ? (narrator.wordsIn(scopes, `blank.${name}`) ?? (options ? say("form.none") : "")) : "",
      required: demanded || (kind === "number" && !field.optional),
      demanded,
      control: many ? "several" : options ? "select" : isCheckbox(field) ? "checkbox" : plainControl(field),
      value: textOf(value),
      ticked: value === true,
      options,
      min,
      max,
      ...(isPicker && pickerOf(field, value, options ?? [], prefix)),
    };
  });
}

/** Sets the `rare` fields apart, to be folded away. The fold starts open if one of them is in use. */
export function foldedFields(fields: readonly Field[], values: Fields, style: FormStyle, rare: readonly string[] = []) {
  const folded = fields.filter(({ name }) => rare.includes(name));
  return {
    fields: formFields(except(fields, ...rare), values, style),
    more: folded.length > 0 && {
      fields: formFields(folded, values, style),
      names: folded.map(({ name }) => labelOf(style.scopes, name)).join(", "),
      open: folded.some(({ name }) => Boolean(values[name])),
    },
  };
}

export function valueOf(field: Field, entered: string[]): unknown {
  if (isCheckbox(field)) return entered.length > 0;
  const values = entered
    .filter((text) => text !== "")
    .map((text) => {
      if (field.kind === "number") return Number(text);
      if (field.kind === "flag") return text === "true";
      return field.choices.find((choice) => String(choice) === text) ?? text;
    });
  return field.many ? values : values[0];
}

/** What a form holds for these fields. A blank one is `undefined`, so that its default applies. */
export function readForm(fields: readonly Field[], data: FormData, prefix = ""): Fields {
  const entered = (name: string) =>
    data
      .getAll(prefix + name)
      .filter((entry) => typeof entry === "string")
      .map((text) => text.trim());
  const ranksIn = (name: string) => {
    const ranks = entered(name).map((id) => [id, Number(entered(rankName(name, id))[0] || 1)] as const);
    return ranks.length > 0 ? Object.fromEntries(ranks) : undefined;
  };
  return Object.fromEntries(
    fields.map((field) => [
      field.name,
      field.kind === "ranks" ? ranksIn(field.name) : valueOf(field, entered(field.name)),
    ]),
  );
}

export const except = (fields: readonly Field[], ...names: string[]): Field[] =>
  fields.filter(({ name }) => !names.includes(name));

export const optionsFor = (named: readonly { id: string; name?: string }[]) =>
  named.map((one) => ({ value: one.id, label: nameOf(one) }));

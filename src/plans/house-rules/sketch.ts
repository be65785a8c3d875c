// A trait while it is being edited: rows of choices, which may still be incomplete.
import * as v from "valibot";
import { fieldsOf } from "../../engine/fields.ts";
import { totalOf } from "../../engine/total.ts";
import { type Effect, figureIn, settingCounts, type Trait } from "../../engine/traits/vocabulary.ts";
import type { Book } from "./book.ts";

/** A condition and the id that it names, a figure and its amount, or a grant. */
const Row = v.object({ choice: v.string(), detail: v.string() });
export type Row = v.InferOutput<typeof Row>;

const EffectSketch = v.object({
  when: v.array(Row),
  gains: v.array(Row),
  settings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});
export type EffectSketch = v.InferOutput<typeof EffectSketch>;

export const Sketch = v.object({
  name: v.string(),
  text: v.string(),
  once: v.boolean(),
  needs: v.array(Row),
  effects: v.array(EffectSketch),
});
export type Sketch = v.InferOutput<typeof Sketch>;

export const blankEffect = (): EffectSketch => ({ when: [], gains: [], settings: {} });

/** The figures that a trait of this kind may carry itself, as short for a first effect with only those. */
function shortFigures({ rules, houseRules }: Book, kind: string): string[] {
  const fields = fieldsOf(rules.schemas.options).find(({ name }) => name === kind)?.fields ?? [];
  return houseRules.vocabulary.figures
    .map(({ name }) => name)
    .filter((name) => fields.some((one) => one.name === name));
}

/** A trait with its short figures written out as its first effect. */
export function inFull<Written extends Partial<Trait>>(book: Book, kind: string, trait: Written): Written {
  const short = shortFigures(book, kind);
  const first = Object.entries(trait).filter(([name, amount]) => short.includes(name) && amount);
  return {
    ...trait,
    ...Object.fromEntries(short.map((name) => [name, undefined])),
    effects: [...(first.length > 0 ? [Object.fromEntries(first)] : []), ...(trait.effects ?? [])],
  };
}

/** The reverse. Programs that read the world's setting look for plain figures on the trait itself. */
function inShort(book: Book, kind: string, trait: Partial<Trait>): Partial<Trait> {
  const short = shortFigures(book, kind);
  const [first, ...rest] = trait.effects ?? [];
  if (!first || !Object.keys(first).every((name) => short.includes(name))) return trait;
  return { ...trait, ...first, effects: rest.length > 0 ? rest : undefined };
}

function rowOf(condition: string): Row {
  const [choice = "", detail = ""] = condition.split(":");
  return { choice, detail };
}

const conditionIn = ({ choice, detail }: Row): string => (detail === "" ? choice : `${choice}:${detail}`);

export function sketchOf(book: Book, kind: string, trait: Partial<Trait>): Sketch {
  const { figures, settings } = book.houseRules.vocabulary;
  const effects = (inFull(book, kind, trait).effects ?? []).map((effect) => ({
    when: (effect.when ?? []).map(rowOf),
    gains: [
      ...figures.flatMap(({ name, absolute }) => {
        const amount = figureIn(effect, name);
        return amount === undefined || (amount === 0 && !absolute) ? [] : [{ choice: name, detail: String(amount) }];
      }),
      ...(effect.grants ?? []).map((choice) => ({ choice, detail: "" })),
    ],
    settings: Object.fromEntries(
      settings.flatMap(({ name }) => (effect[name] === undefined ? [] : [[name, effect[name]]])),
    ),
  }));
  const { name = "", text = "", once = false, needs = [] } = trait;
  return { name, text, once, needs: needs.map(rowOf), effects: effects.length > 0 ? effects : [blankEffect()] };
}

const distinct = (texts: string[]) => (texts.length > 0 ? [...new Set(texts)] : undefined);

/** Gives nothing for one that does nothing. What is as the rules have it anyway is left out. */
function effectFrom({ houseRules: { vocabulary } }: Book, { when, gains, settings }: EffectSketch): Effect[] {
  const figures = vocabulary.figures.flatMap(({ name, absolute }) => {
    const amounts = gains.filter(({ choice }) => choice === name).map(({ detail }) => Number(detail));
    const amount = absolute ? Math.max(...amounts) : totalOf(amounts);
    return amounts.length === 0 || (amount === 0 && !absolute) ? [] : [[name, amount] as const];
  });
  const grants = distinct(gains.map(({ choice }) => choice).filter((choice) => vocabulary.grants.includes(choice)));
  if (figures.length === 0 && !grants) return [];
  const chosen = vocabulary.settings
    .filter((setting) => settingCounts(setting, settings) && (settings[setting.name] ?? "") !== "")
    .filter(({ name, initial = false }) => settings[name] !== initial)
    .map(({ name }) => [name, settings[name]] as const);
  const fields = [
    ["when", distinct(when.map(conditionIn))] as const,
    ...chosen,
    ...figures,
    ["grants", grants] as const,
  ];
  return [Object.fromEntries<unknown>(fields.filter(([, value]) => value !== undefined))];
}

/** What a sketch says, without an id and unchecked. */
export function traitFrom(book: Book, kind: string, { name, text, once, needs, effects }: Sketch): Partial<Trait> {
  return inShort(book, kind, {
    name: name.trim(),
    text: text.trim() || undefined,
    needs: distinct(needs.map(conditionIn)),
    once: once || undefined,
    effects: effects.flatMap((effect) => effectFrom(book, effect)),
  });
}

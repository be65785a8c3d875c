// The form for a condition (S2): a row for each part. Several rows are an `all`.
import * as v from "valibot";
import { type Field, fieldsOf, pickFields } from "../../engine/fields.ts";
import { holdersOf } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { partsOf } from "../../engine/scenario/conditions.ts";
import { type Condition, CONDITION_FORMS, ConditionSchema, type Spot } from "../../engine/scenario/schema.ts";
import { FieldFault, read } from "../../engine/schema.ts";
import { rowsOf } from "../draft/form-edit.ts";
import type { Cast } from "./cast.ts";
import { picked, type SectionList, sectionOf, selector } from "./section.ts";

const FORMS = CONDITION_FORMS.filter((form) => form !== "all");

const COMPANIONS: Readonly<Record<string, string[]>> = {
  lost: ["count"],
  away: ["count"],
  at: ["army", "alone"],
  deed: ["outcome"],
  points: ["army"],
};

function fieldsFor({ display }: Cast, form: string): Field[] {
  const [spot] = fieldsOf(v.object({ at: display.rules.stage.spot }));
  return pickFields(ConditionSchema, [form, ...(COMPANIONS[form] ?? [])]).map((field) => {
    if (field.name === "at" && spot) return spot;
    if (field.name === "alone") return { ...field, initial: false };
    return { ...field, optional: field.name === "count" };
  });
}

export const conditionRows = (when: Condition | undefined): Fields[] =>
  (when ? partsOf(when) : []).map((part) => ({ ...part, form: FORMS.find((form) => part[form] !== undefined) }));

export function conditionList(cast: Cast, values: Fields, empty: string): SectionList {
  const { narrator, synopsis } = cast;
  const spots: Spot[] = (fieldsFor(cast, "at")[0]?.choices ?? []).filter((spot) => typeof spot !== "number");
  const options = {
    form: FORMS.map((value) => ({ value, label: narrator.say(`plot.condition.${value}`) })),
    at: spots.map((spot) => ({ value: String(spot), label: synopsis.place(spot) })),
  };
  const rows = rowsOf(values, "when").map((row) => {
    const fields = [...selector("form"), ...fieldsFor(cast, String(row.form))];
    return sectionOf(cast, { values: row, fields, options, scopes: ["plot.conditionForm", "plot", "scenario"] });
  });
  return {
    name: "when",
    label: narrator.say(rows.length > 1 ? "plot.whenAll" : "scenario.field.when"),
    addLabel: narrator.say("plot.add.condition"),
    empty,
    rows,
    newRow: () => ({ form: "round", round: 2 }),
  };
}

function partFrom(cast: Cast, row: Fields, index: number): Condition {
  const form = String(row.form);
  const { alone, ...part } = read(ConditionSchema, picked(row, fieldsFor(cast, form)), ["when", index]);
  if (form === "lost" || form === "away") {
    const { length } = holdersOf(row, form);
    if (length === 0) throw new Fault(phrase("plot.tickUnits"));
    if ((part.count ?? 0) > length) throw new Fault(phrase("plot.tooFewTicked", { count: length }));
  }
  if (row[form] === undefined) throw new FieldFault(["when", index, form], phrase("invalid.missing"));
  return alone ? { ...part, alone } : part;
}

/** Nothing, for no rows. Throws a Fault. */
export function conditionFrom(cast: Cast, values: Fields): Condition | undefined {
  const all = rowsOf(values, "when").map((row, index) => partFrom(cast, row, index));
  return all.length > 1 ? { all } : all[0];
}

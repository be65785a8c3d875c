// The edits of a draft's scenario, and of the ground that it names. Each changes the plan, or throws a Fault.
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { idFrom } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields, Plan, Ruleset } from "../../engine/ruleset.ts";
import { MOST_ITEMS, sameSpot, ScenarioPlan } from "../../engine/scenario/schema.ts";
import { read } from "../../engine/schema.ts";
import { type Onto, rowsOf } from "../draft/form-edit.ts";
import { moved } from "./section.ts";

export const LISTS = ["objectives", "events", "deeds"] as const;
export type ListName = (typeof LISTS)[number];
export type Item = Fields & { id: string; name?: string };

/** A scenario that has nothing in it is no scenario, so that the battle is a plain one again. */
export function editScenario(plan: Plan, edit: (scenario: ScenarioPlan) => void): void {
  const scenario = (plan.scenario ??= { objectives: [], events: [], deeds: [] });
  edit(scenario);
  const { briefing, lastRound, holder } = scenario;
  if (!briefing && !lastRound && !holder && LISTS.every((list) => scenario[list].length === 0)) delete plan.scenario;
}

export const changeTerms = (plan: Plan, changes: Fields): void =>
  editScenario(plan, (scenario) => Object.assign(scenario, changes));

export const itemsIn = ({ scenario }: Plan, list: ListName): Item[] => scenario?.[list] ?? [];

function editList(plan: Plan, list: ListName, edit: (items: Item[]) => Item[]): void {
  editScenario(plan, (scenario) => {
    Object.assign(scenario, { [list]: read(ScenarioPlan, { [list]: edit(scenario[list]) })[list] });
  });
}

export function addItem(plan: Plan, list: ListName, item: Item): void {
  editList(plan, list, (items) => {
    if (items.length >= MOST_ITEMS) throw new Fault(phrase("plot.full", { most: MOST_ITEMS }));
    const taken = items.map(({ id }) => id);
    return [...items, { ...item, id: taken.includes(item.id) ? idFrom(item.id, taken, list) : item.id }];
  });
}

const differs = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

/** Only what the form has changed since it opened on `was` is saved, and never over a change made elsewhere meanwhile. */
export function changeItem(plan: Plan, list: ListName, was: Item, edited: Item): void {
  editList(plan, list, (items) => {
    const present = items.find(({ id }) => id === was.id);
    if (!present) throw new Fault(phrase("plot.gone"));
    const changed = Object.keys({ ...was, ...edited }).filter((field) => differs(was[field], edited[field]));
    if (changed.some((field) => differs(was[field], present[field]))) throw new Fault(phrase("plot.changedElsewhere"));
    const changes = Object.fromEntries(changed.map((field) => [field, edited[field]]));
    return items.map((item) => (item === present ? { ...item, ...changes } : item));
  });
}

export const removeItem = (plan: Plan, list: ListName, id: string): void =>
  editList(plan, list, (items) => items.filter((item) => item.id !== id));

export function moveItem(plan: Plan, list: ListName, id: string, by: number): void {
  editList(plan, list, (items) =>
    moved(
      items,
      items.findIndex((item) => item.id === id),
      by,
    ),
  );
}

/** Gives each new wall among these rows the id by which orders and a scenario name it. */
export function withWallIds(rows: readonly Fields[], columns: readonly Field[]): Fields[] {
  const needsId = columns.some(({ name, optional }) => name === "id" && !optional);
  const taken = rows.flatMap(({ id }) => (typeof id === "string" ? [id] : []));
  return rows.map((row) => {
    if (row.id !== undefined || !(needsId || row.wall)) return row;
    const id = idFrom(typeof row.name === "string" ? row.name : "", taken, "wall");
    taken.push(id);
    return { ...row, id };
  });
}

/** Saves one of the setup's lists, such as its terrain. */
export function changeGround(rules: Ruleset, plan: Plan, list: string, onto: Onto): void {
  const columns = fieldsOf(rules.schemas.setup).find(({ name }) => name === list)?.fields ?? [];
  const rows = withWallIds(rowsOf(onto(plan.setup), list), columns);
  Object.assign(plan.setup, read(rules.schemas.setup, { ...plan.setup, [list]: rows }));
  const { places = [] } = plan.setup;
  if (list === "places" && places.some(({ at }, index) => places.findIndex((one) => sameSpot(one.at, at)) < index))
    throw new Fault(phrase("plot.namedTwice"));
}

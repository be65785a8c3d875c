// The forms for an objective, an event, a deed and a bare list of stage orders.
import { pickFields } from "../../engine/fields.ts";
import { idFrom } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Fields, Order, Ruleset } from "../../engine/ruleset.ts";
import { DeedPlan, EventPlan, ObjectivePlan } from "../../engine/scenario/schema.ts";
import { FieldFault, read } from "../../engine/schema.ts";
import { rowsOf } from "../draft/form-edit.ts";
import { type Cast, type Casting, castOf } from "./cast.ts";
import { conditionFrom, conditionList, conditionRows } from "./conditions.ts";
import { orderList, orderRows, ordersFrom, soundOrders } from "./orders.ts";
import { type Section, sectionOf } from "./section.ts";

export interface StoryForm<Item> {
  /** What the form holds as it opens on an item, or on none. The rest of its life edits that in place. */
  open(rules: Ruleset, item?: Item): Fields;
  outline(cast: Cast, values: Fields): Section;
  /** Throws a Fault while something is missing. */
  finish(cast: Cast, values: Fields): Item;
  sentence(cast: Cast, item: Item): string;
}

/** The cast, with all that the form's own orders bring. */
export function castFor(casting: Casting, values: Fields): Cast {
  const rows = ["orders", "success", "failure"].flatMap((list) => rowsOf(values, list));
  return castOf(casting, soundOrders(casting, rows));
}

/** A new item takes its id from its name, and keeps it however it is renamed. */
function identityOf({ source }: Cast, list: "objectives" | "events" | "deeds", { id, name }: Fields): Fields {
  if (typeof id === "string") return { id };
  const taken = (source.scenario?.[list] ?? []).map((item) => item.id);
  return { id: idFrom(typeof name === "string" ? name : "", taken, list) };
}

export const objectiveForm: StoryForm<ObjectivePlan> = {
  open: (_rules, item) =>
    item ? { ...item, when: conditionRows(structuredClone(item.when)) } : { wins: true, when: [{ form: "lost" }] },
  outline: (cast, values) =>
    sectionOf(cast, {
      values,
      fields: pickFields(ObjectivePlan, ["name", "army", "points", "wins", "final", "secret"]),
      scopes: ["plot", "scenario"],
      lists: [conditionList(cast, values, cast.narrator.say("plot.needsCondition"))],
    }),
  finish(cast, values) {
    const when = conditionFrom(cast, values);
    if (!when) throw new Fault(phrase("plot.needsCondition"));
    return read(ObjectivePlan, { ...values, ...identityOf(cast, "objectives", values), when });
  },
  sentence: ({ synopsis }, item) => synopsis.objective(item),
};

export const eventForm: StoryForm<EventPlan> = {
  open: (rules, item) => ({
    ...item,
    when: conditionRows(item ? structuredClone(item.when) : { round: 2 }),
    orders: orderRows(rules, item?.orders ?? []),
  }),
  outline: (cast, values) =>
    sectionOf(cast, {
      values,
      fields: pickFields(EventPlan, ["name", "text"]),
      scopes: ["plot.eventForm", "plot", "scenario"],
      lists: [conditionList(cast, values, cast.narrator.say("plot.byHand")), orderList(cast, values, "orders")],
    }),
  finish: (cast, values) => ({
    ...read(EventPlan, {
      ...values,
      ...identityOf(cast, "events", values),
      when: conditionFrom(cast, values),
      orders: [],
    }),
    orders: ordersFrom(cast, values, "orders"),
  }),
  sentence: ({ synopsis }, item) => synopsis.event(item),
};

export const deedForm: StoryForm<DeedPlan> = {
  open: (rules, item) => ({
    ...item,
    // A deed with an empty id is a new one, of which something is known already.
    id: item?.id || undefined,
    success: orderRows(rules, item?.success ?? []),
    failure: orderRows(rules, item?.failure ?? []),
  }),
  outline: (cast, values) =>
    sectionOf(cast, {
      values,
      fields: pickFields(DeedPlan, ["name", "army", "difficulty", "secret", "text"]),
      scopes: ["plot.deedForm", "plot", "scenario"],
      hints: { difficulty: cast.narrator.say("plot.die", { die: cast.display.rules.stage.die }) },
      lists: [orderList(cast, values, "success"), orderList(cast, values, "failure")],
    }),
  finish: (cast, values) => ({
    ...read(DeedPlan, { ...values, ...identityOf(cast, "deeds", values), success: [], failure: [] }),
    success: ordersFrom(cast, values, "success"),
    failure: ordersFrom(cast, values, "failure"),
  }),
  sentence: ({ synopsis }, item) => synopsis.deed(item),
};

export const ordersForm: StoryForm<Order[]> = {
  open: (rules, orders = []) => ({ orders: orderRows(rules, orders) }),
  outline: (cast, values) =>
    sectionOf(cast, { values, fields: [], scopes: ["plot"], lists: [orderList(cast, values, "orders")] }),
  finish(cast, values) {
    const orders = ordersFrom(cast, values, "orders");
    if (orders.length === 0) throw new FieldFault(["orders"], phrase("invalid.empty"));
    return orders;
  },
  sentence: ({ synopsis }, orders) => orders.map((order) => synopsis.order(order)).join(" "),
};

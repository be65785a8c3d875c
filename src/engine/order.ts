import * as v from "valibot";
import { type Field, fieldsOf, pickFields } from "./fields.ts";
import { Fault, type Phrase, phrase, type Ref, unitRef } from "./phrase.ts";
import type { Fields, Order, Rule, Ruleset, Schema } from "./ruleset.ts";
import { isRecord, read } from "./schema.ts";
import { type BattleState, lookUp } from "./state.ts";

export const OrderSchema = v.looseObject({ order: v.string() });

export const sameOrder = (one: Order, other: Order): boolean => JSON.stringify(one) === JSON.stringify(other);

/** All that it takes to read an order. */
export interface Rules {
  rules: Readonly<Record<string, Rule>>;
}

export function ruleFor(ruleset: Rules, name: string): Rule {
  const rule = Object.hasOwn(ruleset.rules, name) ? ruleset.rules[name] : undefined;
  if (!rule) throw new Fault(phrase("refusal.unknownOrder", { name }));
  return rule;
}

export const formsOf = (rule: Rule): readonly Schema<Fields>[] => ("type" in rule.schema ? [rule.schema] : rule.schema);

/** The schema that an order is written in. */
export function formOf(ruleset: Rules, order: Order): Schema<Fields> {
  const { schema } = ruleFor(ruleset, order.order);
  if ("type" in schema) return schema;
  const firstField = (form: Schema<Fields>) => fieldsOf(form)[0]?.name ?? "";
  const [form, another] = schema.filter((one) => (order[firstField(one)] ?? null) !== null);
  if (!form || another)
    throw new Fault(phrase("refusal.oneForm", { name: order.order, fields: schema.map(firstField) }));
  return form;
}

/** The fields of an order that are the GM's to set. */
export const gmFieldsOf = (ruleset: Ruleset, order: Order): Field[] =>
  pickFields(formOf(ruleset, order), ruleFor(ruleset, order.order).gmFields ?? []);

/** Checks an order as a person wrote it, and keeps only the fields that mean something. Throws a Fault. */
export function readOrder(ruleset: Rules, state: BattleState, written: unknown): Order {
  if (!isRecord(written)) throw new Fault(phrase("refusal.notAnOrder"));
  const { order: name } = read(v.object({ order: v.string() }), { order: written.order });
  const form = formOf(ruleset, { ...written, order: name });
  const fields = read(form, written);
  for (const { name: field, refers: kind } of fieldsOf(form)) {
    if (!kind) continue;
    const id = [fields[field]].flat().find((one) => typeof one === "string" && !lookUp(state, { kind, id: one }));
    if (typeof id === "string") throw new Fault(phrase(`refusal.unknown.${kind}`, { id }));
  }
  return { order: name, ...fields };
}

/** Why a well-formed order cannot be given now, if it cannot. */
export function refusalOf(ruleset: Ruleset, state: BattleState, order: Order): Phrase | undefined {
  const rule = ruleFor(ruleset, order.order);
  return state.over && !rule.afterTheEnd ? phrase("refusal.over") : rule.refusal(state, order);
}

export const headlineOf = (ruleset: Ruleset, state: BattleState, order: Order): Phrase =>
  ruleFor(ruleset, order.order).headline(state, order);

/** A rule's `givenBy` for an order that its `unit` gives. */
export const byUnit = (_state: BattleState, order: { unit: string }): Ref[] => [unitRef(order.unit)];

export interface Offer {
  order: Order;
  refusal: Phrase | undefined;
}

/** All that a unit or character might try, each with the reason why not. */
export function offersFor(
  ruleset: Ruleset,
  state: BattleState,
  actor: Ref,
  isWanted: (name: string, rule: Rule) => boolean = () => true,
): Offer[] {
  const offers: Offer[] = [];
  for (const [name, rule] of Object.entries(ruleset.rules)) {
    if (!rule.offers || !isWanted(name, rule)) continue;
    for (const fields of rule.offers(state, actor)) {
      const order = Object.assign({ order: name }, fields);
      offers.push({ order, refusal: refusalOf(ruleset, state, order) });
    }
  }
  return offers;
}

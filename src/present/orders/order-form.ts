// The form of an order whose giver fills in some of its fields.
import { fieldsOf } from "../../engine/fields.ts";
import { formOf, ruleFor } from "../../engine/order.ts";
import { Fault, phrase, type Ref } from "../../engine/phrase.ts";
import type { Order } from "../../engine/ruleset.ts";
import { menuFor } from "./menu.ts";
import type { Perspective } from "../perspective.ts";

export const giverOf = ({ battle: { rules }, state }: Perspective, order: Order): Ref | undefined =>
  ruleFor(rules, order.order).givenBy?.(state, order)[0];

/** A button's order as it is on offer now, since a form may stand open while play goes on. Throws why it is not. */
export function offerNow(seen: Perspective, giver: Ref, button: string) {
  const command = menuFor(seen, giver).find(({ id }) => id === button);
  const offer = command?.open[0];
  if (!offer) throw new Fault(phrase("verbatim", { text: seen.say(command?.whyNot ?? "orders.notOnOffer") }));
  return { ...offer, label: command.label };
}

export function orderFormOf(seen: Perspective, giver: Ref, button: string) {
  const { order, label, asks = [] } = offerNow(seen, giver, button);
  const form = seen.display.menu.form?.(seen.state, order);
  const all = fieldsOf(formOf(seen.battle.rules, order));
  const choices = Object.entries(form?.choices ?? {}).map(([field, list]) => {
    const inWords = list
      .map((choice) => ({ ...choice, label: seen.say(choice.label), hint: choice.hint && seen.say(choice.hint) }))
      .sort((one, other) => Number(!!one.unsuited) - Number(!!other.unsuited) || one.label.localeCompare(other.label));
    return [field, inWords] as const;
  });
  return {
    order,
    title: seen.say("orderForm.title", { order: label, name: giver }),
    submitLabel: seen.say(label),
    intro: form && seen.say(form.intro),
    fields: asks.flatMap((asked) => all.filter(({ name }) => name === asked)),
    options: Object.fromEntries(choices),
  };
}

import { readOrder, refusalOf } from "../../../engine/order.ts";
import type { Ref } from "../../../engine/phrase.ts";
import type { Order } from "../../../engine/ruleset.ts";
import { lookUp } from "../../../engine/state.ts";
import type { Choice } from "../../../present/orders/menu.ts";
import { giverOf, offerNow, orderFormOf } from "../../../present/orders/order-form.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { perspectiveOn } from "../../hosts/table.ts";
import { templatePath } from "../../platform/paths.ts";
import { faultSaying } from "../../platform/words.ts";
import { findBattle } from "../../storage/store.ts";
import { closest } from "../actions.ts";
import { formFields, readForm } from "../form-fields.ts";
import { FormWindow } from "../form-window.ts";

type Give = (seen: Perspective, order: Order) => Promise<void>;
type Form = ReturnType<typeof orderFormOf>;

const isLaidOut = ({ options }: Form, field: string) => options[field]?.some(({ hint }) => hint) ?? false;

/** Asks whoever gives an order, GM or player, for the fields that its button leaves open. */
export class OrderForm extends FormWindow {
  static override PARTS = {
    fields: { template: templatePath("form/order") },
    footer: { template: templatePath("form/footer") },
  };

  static async ask(seen: Perspective, { id, order }: Choice, give: Give): Promise<void> {
    const giver = giverOf(seen, order);
    if (!giver) return give(seen, order);
    const make = () => new OrderForm(seen.battle.id, giver, id, orderFormOf(seen, giver, id), give);
    await OrderForm.single(`order.${seen.battle.id}.${giver.kind}.${giver.id}.${id}`, OrderForm, make);
  }

  protected readonly scopes: readonly string[];

  constructor(
    private readonly battleId: string,
    private readonly giver: Ref,
    private readonly button: string,
    private readonly shown: Form,
    private readonly give: Give,
  ) {
    super({ position: { width: shown.fields.some(({ name }) => isLaidOut(shown, name)) ? 760 : 620 } });
    const { id } = perspectiveOn(battleId).battle.rules;
    this.scopes = [`${id}.orderForm.${shown.order.order}`, id];
  }

  override get title(): string {
    return this.shown.title;
  }

  get obsolete(): boolean {
    const state = findBattle(this.battleId)?.state;
    return !state || !lookUp(state, this.giver);
  }

  protected context() {
    const { shown, scopes, id, error } = this;
    const { intro, submitLabel, order, options } = shown;
    const all = formFields(shown.fields, order, { scopes, id, options });
    return {
      intro,
      submitLabel,
      error,
      fields: all.filter(({ name }) => !isLaidOut(shown, name)),
      catalogues: all.filter(({ name }) => isLaidOut(shown, name)),
    };
  }

  override listen(): void {
    super.listen();
    this.element.addEventListener("input", (event) => {
      const search = closest<HTMLInputElement>(event, "[type=search]");
      if (!search) return;
      const words = search.value.toLowerCase().split(" ");
      for (const entry of search.closest("fieldset")?.querySelectorAll("label") ?? []) {
        const text = entry.textContent.toLowerCase();
        entry.hidden = !entry.querySelector(":checked") && !words.every((word) => text.includes(word));
      }
    });
  }

  protected async submitForm(): Promise<void> {
    const seen = perspectiveOn(this.battleId);
    const { rules } = seen.battle;
    const entered = readForm(this.shown.fields, this.formData());
    const order = readOrder(rules, seen.state, { ...offerNow(seen, this.giver, this.button).order, ...entered });
    // A declaration or the GM's review would find this out only after the form had closed.
    const refusal = refusalOf(rules, seen.state, order);
    if (refusal) throw faultSaying(seen.say(refusal));
    await this.give(seen, order);
  }
}

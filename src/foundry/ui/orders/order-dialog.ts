// The GM's look at a roll before it is made, or at the last one to amend it.
import type { Field } from "../../../engine/fields.ts";
import type { Entry } from "../../../engine/log.ts";
import { gmFieldsOf, headlineOf } from "../../../engine/order.ts";
import { Fault, phrase } from "../../../engine/phrase.ts";
import { type Attempt, attempt } from "../../../engine/play.ts";
import { type Check, eachDie } from "../../../engine/report.ts";
import type { Fields, Order, Question } from "../../../engine/ruleset.ts";
import type { BattleState } from "../../../engine/state.ts";
import { amendable } from "../../../present/orders/amendable.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { checkContext, stepContext } from "../../../present/cards/report.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch, say } from "../../platform/words.ts";
import { plainField } from "../form-dialog.ts";
import { formFields, readForm } from "../form-fields.ts";
import { FormWindow } from "../form-window.ts";
import type { WindowOptions } from "../window.ts";

/** The check of each die, rolled or awaited. */
function checksOf(result: Attempt): Check[] {
  if (result.status === "refused") return [];
  const { report } = result.status === "done" ? result.step : result;
  const rolled = report.flatMap((reported) => (reported.kind === "roll" ? eachDie([reported.check]) : []));
  return result.status === "waiting" && result.need.kind === "dice" ? [...rolled, ...result.need.checks] : rolled;
}

abstract class OrderDialog extends FormWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["battleline-order-dialog"], position: { width: 520 } };

  static override PARTS = {
    fields: { template: templatePath("form/fields") },
    dice: { template: templatePath("form/dice") },
    outcome: { template: templatePath("form/outcome"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  protected readonly scopes: readonly string[];
  protected values: Fields;
  #shownDice = "";

  constructor(
    protected readonly seen: Perspective,
    protected readonly before: BattleState,
    private readonly given: Order,
  ) {
    super();
    const ruleset = seen.battle.rules.id;
    this.scopes = ["roll", `${ruleset}.orderForm.${given.order}`, `${ruleset}.rollForm`, ruleset];
    this.values = { ...given };
  }

  /** The dialog's own fields, after the order's. */
  protected abstract extras(): { fields: Field[]; options: Record<string, { value: string; label: string }[]> };
  protected abstract preview(): Attempt;
  protected abstract dice(checks: Check[]): object[];
  protected abstract readonly submitLabel: string;

  protected get order(): Order {
    const ruling = gmFieldsOf(this.seen.battle.rules, this.given).map(({ name }) => [name, this.values[name]] as const);
    return { ...this.given, ...Object.fromEntries(ruling) };
  }

  protected get headline(): string {
    return this.seen.say(headlineOf(this.seen.battle.rules, this.before, this.given));
  }

  protected readValues(): void {
    this.values = readForm(
      [...gmFieldsOf(this.seen.battle.rules, this.given), ...this.extras().fields],
      this.formData(),
    );
  }

  protected context() {
    const { seen } = this;
    const { fields, options } = this.extras();
    const result = this.preview();
    this.#shownDice = JSON.stringify(checksOf(result));
    return {
      fields: formFields([...gmFieldsOf(seen.battle.rules, this.given), ...fields], this.values, {
        scopes: this.scopes,
        id: this.id,
        options,
      }),
      dice: this.dice(checksOf(result)),
      outcome: result.status === "done" ? stepContext(seen, result.step) : undefined,
      refusal: result.status === "refused" ? seen.say(result.reason) : undefined,
      error: this.error,
      submitLabel: this.submitLabel,
    };
  }

  override listen(): void {
    super.listen();
    this.element.addEventListener("input", () => {
      this.readValues();
      // The dice hold inputs of their own, which a needless render would take from under the GM's fingers.
      const sameDice = JSON.stringify(checksOf(this.preview())) === this.#shownDice;
      launch(() => this.render({ parts: sameDice ? ["outcome"] : ["dice", "outcome"] }));
    });
  }
}

export class RollDialog extends OrderDialog {
  protected readonly submitLabel = say("roll.submit");
  #faces: (number | null)[] = [];

  override get title(): string {
    return this.headline;
  }

  #question(): Question | undefined {
    const result = attempt(this.seen.battle.rules, this.before, this.order, { dice: [], choices: {} });
    return result.status === "waiting" && result.need.kind === "choice" ? result.need.question : undefined;
  }

  /** Empty while the question is left to its owner. */
  #choices() {
    const question = this.#question();
    const { answer } = this.values;
    if (!question || answer === undefined) return {};
    return { [question.field]: question.options[Number(answer)]?.value ?? null };
  }

  protected extras() {
    const question = this.#question();
    const labels = question ? [...question.options.map(({ label }) => label), question.decline] : [];
    return {
      fields: question ? plainField("answer", { optional: true }) : [],
      options: { answer: labels.map((label, index) => ({ value: String(index), label: this.seen.say(label) })) },
    };
  }

  protected override readValues(): void {
    super.readValues();
    const inputs = [...this.element.querySelectorAll<HTMLInputElement>("input[data-face]")];
    this.#faces = inputs.map((input) => (input.value !== "" && input.validity.valid ? input.valueAsNumber : null));
  }

  protected preview(): Attempt {
    const choices = this.values.answer === undefined ? undefined : this.#choices();
    return attempt(this.seen.battle.rules, this.before, this.order, { dice: this.#faces, choices });
  }

  protected dice(checks: Check[]) {
    return checks.map((check, place) => ({
      ...checkContext(this.seen, check),
      id: `${this.id}-face-${place}`,
      face: this.#faces[place],
    }));
  }

  protected submitForm(): Promise<void> {
    this.readValues();
    return sendRequest(this.seen.battle, {
      kind: "give",
      order: this.order,
      dice: this.#faces,
      choices: this.#choices(),
    });
  }
}

export class AmendDialog extends OrderDialog {
  protected readonly submitLabel = say("amend.submit");

  constructor(
    seen: Perspective,
    private readonly entry: Entry,
  ) {
    super(seen, seen.battle.log.stateAt(entry.parent), entry.order);
  }

  static async openOn(seen: Perspective): Promise<void> {
    const entry = amendable(seen);
    if (!entry) throw new Fault(phrase("amend.nothing"));
    await new AmendDialog(seen, entry).render({ force: true });
  }

  override get title(): string {
    return say("amend.title", { order: this.headline });
  }

  protected extras() {
    const invokers = this.seen.battle.rules.invoking?.payers(this.before) ?? [];
    return {
      fields:
        invokers.length > 0
          ? [...plainField("invoker", { optional: true }), ...plainField("aspect", { optional: true })]
          : [],
      options: { invoker: invokers.map((id) => ({ value: id, label: this.seen.name({ kind: "character", id }) })) },
    };
  }

  protected preview(): Attempt {
    return attempt(this.seen.battle.rules, this.before, this.order, { dice: this.entry.dice });
  }

  /** The outcome shows the dice that are kept, unless the order now needs more. */
  protected dice(checks: Check[]) {
    if (checks.length <= this.entry.dice.length) return [];
    return checks.map((check, place) => ({
      ...checkContext(this.seen, check),
      kept: true,
      face: this.entry.dice[place],
    }));
  }

  protected submitForm(): Promise<void> {
    this.readValues();
    const { invoker, aspect } = this.values;
    const note = typeof aspect === "string" ? say("amend.invokedAspect", { aspect }) : say("amend.invoked");
    const invoked = typeof invoker === "string" ? { character: invoker, note } : undefined;
    return sendRequest(this.seen.battle, { kind: "amend", entry: this.entry.key, order: this.order, invoked });
  }
}

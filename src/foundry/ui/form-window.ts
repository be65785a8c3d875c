import { inPlainWords } from "../../text/fault-words.ts";
import { dictionary, narrator, reasonOf } from "../platform/words.ts";
import { lockedFor } from "./lock.ts";
import { BattlelineWindow, type WindowOptions } from "./window.ts";

/** A fault in words, with the field called what the form calls it. `subject` is the plan or order that was refused. */
export const faultText = (error: unknown, scopes: readonly string[], subject?: unknown): string =>
  narrator.say(inPlainWords(reasonOf(error), { dictionary, scopes, subject }));

/** A form that stays open, with all that was typed and the reason, when what it asks for is refused. */
export abstract class FormWindow extends BattlelineWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["battleline-form"],
    position: { width: 480 },
    form: {
      handler(this: FormWindow) {
        return this.#attempt();
      },
      closeOnSubmit: false,
    },
  };

  override readonly live = false;
  protected error: string | undefined;
  #submitting = false;

  protected abstract readonly scopes: readonly string[];
  protected abstract submitForm(): Promise<unknown>;

  async #attempt(): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    try {
      await lockedFor(this.element, () => this.submitForm());
      await this.close();
    } catch (error) {
      this.#submitting = false;
      this.error = faultText(error, this.scopes);
      await this.render({ parts: ["footer"] });
    }
  }

  override listen(): void {
    this.element.addEventListener("input", () => {
      this.error = undefined;
      this.element.querySelector("footer [role=alert]")?.replaceChildren();
    });
    const first = (selector: string) => this.element.querySelector<HTMLElement>(`.window-content ${selector}`);
    (first("input:invalid") ?? first(":is(input, select)"))?.focus();
  }
}

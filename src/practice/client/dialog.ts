import { type Data, dataOr, listOr, textOr } from "../objects.ts";
import { ApplicationV2, type Parts } from "./application.ts";
import { make } from "./dom.ts";
import type { Position } from "./frame.ts";
import { i18n } from "./templates.ts";

/** A window around elements that the table itself has made. */
export class PlainWindow extends ApplicationV2 {
  constructor(
    title: string,
    private readonly body: (window: PlainWindow) => HTMLElement,
    private readonly closed?: () => void,
    position: Position = { width: 420 },
  ) {
    super({ classes: ["plain"], window: { title }, position });
  }

  protected override _renderHTML(): Promise<Parts> {
    return Promise.resolve({ body: this.body(this) });
  }

  protected override _onClose(): void {
    this.closed?.();
  }
}

/** A question, with a button for each answer. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { classes: ["plain"] };

  protected override _renderHTML(): Promise<Parts> {
    const { content, buttons, submit } = this.options;
    const buttonFor = ({ action, label }: Data) => {
      const onclick = (event: Event) => {
        event.stopPropagation();
        if (typeof submit === "function") Reflect.apply(submit, undefined, [action]);
        void this.close();
      };
      const button = make("button", { type: "button", onclick }, i18n.localize(textOr(label)));
      button.dataset.action = textOr(action);
      return button;
    };
    const footer = make("footer", {}, ...listOr(buttons).map(dataOr).map(buttonFor));
    return Promise.resolve({ body: make("div", { innerHTML: textOr(content) }, footer) });
  }
}

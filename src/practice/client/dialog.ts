import { type Data, dataOr, textOr } from "../objects.ts";
import { ApplicationV2, type Parts } from "./application.ts";
import { make } from "./dom.ts";
import type { Position } from "./frame.ts";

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

export const DialogV2 = {
  /** Closing the window gives `null`. */
  confirm({ window, content }: Data): Promise<boolean | null> {
    return new Promise((resolve) => {
      const body = (dialog: PlainWindow) => {
        const button = (label: string, answer: boolean) => {
          const onclick = () => {
            resolve(answer);
            void dialog.close();
          };
          return make("button", { type: "button", onclick }, label);
        };
        return make(
          "div",
          { innerHTML: textOr(content) },
          make("footer", {}, button("Yes", true), button("No", false)),
        );
      };
      void new PlainWindow(textOr(dataOr(window).title), body, () => resolve(null)).render({ force: true });
    });
  },
};

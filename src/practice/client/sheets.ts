// Actor sheets: the base class for modules, and the plain sheet of the table's own game system.
import { type Data, dataOr, expandObject, isData } from "../objects.ts";
import { ApplicationV2, controlButton, type Parts } from "./application.ts";
import { Actor } from "./documents.ts";
import { make } from "./dom.ts";
import { Hooks } from "./hooks.ts";

abstract class DocumentSheet extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["sheet"],
    form: {
      // A form that saves on change is not asked whether its values are valid.
      handler(this: DocumentSheet, event: Event, form: HTMLFormElement, { object }: { object: Data }) {
        return this.document.isOwner && this._processSubmitData(event, form, expandObject(object));
      },
    },
    actions: {
      editImage(this: DocumentSheet) {
        const img = this.document.isOwner && prompt("The path of a picture", this.document.img);
        return img && this.document.update({ img });
      },
    },
  };

  get document(): Actor {
    if (this.options.document instanceof Actor) return this.options.document;
    throw new Error("A sheet needs its document.");
  }

  override get title(): string {
    return this.document.name;
  }

  protected async _processSubmitData(_event: Event, _form: HTMLFormElement, submitted: Data): Promise<void> {
    await this.document.update(submitted);
  }

  protected override _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
    return Promise.resolve();
  }

  /** Every control of a sheet is disabled for a user who cannot edit its document. */
  protected override _onRender(): Promise<void> {
    const controls = this.element?.querySelectorAll(".window-content :is(input, select, textarea, button)") ?? [];
    if (!this.document.isOwner) for (const control of controls) control.setAttribute("disabled", "");
    return Promise.resolve();
  }

  protected override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
}

export class ActorSheetV2 extends DocumentSheet {}

function numbersIn(data: Data, path: string, label = ""): HTMLElement[] {
  return Object.entries(data).flatMap(([key, value]) => {
    const name = `${path}.${key}`;
    if (isData(value)) return numbersIn(value, name, typeof value.label === "string" ? value.label : key);
    return typeof value === "number"
      ? [
          make(
            "label",
            { className: "row", title: name },
            label || key,
            make("input", { type: "number", name, value: String(value) }),
          ),
        ]
      : [];
  });
}

function plainBody({ name, img, limited, _source }: Actor): Promise<Parts> {
  const header = make(
    "div",
    { className: "row" },
    make("img", { src: img, alt: "", width: 56 }),
    make("input", { type: "text", name: "name", value: name, ariaLabel: "Name" }),
  );
  return Promise.resolve({
    body: make("div", {}, header, ...(limited ? [] : numbersIn(dataOr(_source.system), "system"))),
  });
}

const PLAIN_OPTIONS = { classes: ["plain"], position: { width: 340 }, form: { submitOnChange: true } };

export class PlainSheetV2 extends ActorSheetV2 {
  static override DEFAULT_OPTIONS: Data = PLAIN_OPTIONS;

  protected override _renderHTML(): Promise<Parts> {
    return plainBody(this.document);
  }
}

/** Stands for a sheet of the first generation, which has header buttons and a hook of its own. */
export class PlainSheetV1 extends DocumentSheet {
  static override DEFAULT_OPTIONS: Data = PLAIN_OPTIONS;

  protected override _renderHTML(): Promise<Parts> {
    return plainBody(this.document);
  }

  protected override _renderHeaderControls(): HTMLElement[] {
    const buttons: unknown[] = [];
    Hooks.callAll("getActorSheetHeaderButtons", this, buttons);
    return buttons.map(dataOr).map((button) => controlButton(button, button.onclick));
  }
}

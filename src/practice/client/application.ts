// ApplicationV2: options that merge down the class chain, one render at a time, actions and forms.
import { type Data, dataOr, isData, listOr, textOr } from "../objects.ts";
import { closestTo, icon, iconButton, make } from "./dom.ts";
import { Frame } from "./frame.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./templates.ts";

export interface RenderOptions {
  force?: boolean;
  parts?: string[];
  isFirstRender?: boolean;
  window?: { detached?: boolean; windowId?: string };
}

export type Parts = Record<string, HTMLElement>;

function mergeOptions(base: Data, more: Data): Data {
  const result = { ...base };
  for (const [key, value] of Object.entries(more)) {
    if (key === "classes") result[key] = [...listOr(base[key]), ...listOr(value)];
    else result[key] = isData(value) && key !== "document" ? mergeOptions(dataOr(base[key]), value) : value;
  }
  return result;
}

/** A form's values by their flat, dotted names. */
function formObject(form: HTMLFormElement): Data {
  if (form.querySelector("form")) return {};
  const inputs = [...form.querySelectorAll<HTMLInputElement>("[name]:not(button, :disabled)")];
  const valueOf = ({ type, value, checked }: HTMLInputElement) => {
    if (type === "checkbox") return checked;
    return type === "number" ? (value === "" ? null : Number(value)) : value;
  };
  return Object.fromEntries(inputs.map((input) => [input.name, valueOf(input)]));
}

export const openApplications = new Set<ApplicationV2>();
let applicationCount = 0;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = { id: "app-{id}", tag: "div", classes: ["application"] };

  readonly options: Readonly<Data>;
  /** A window that v14 has detached stays on the page here, and only names the browser window that it would be in. */
  readonly window: { windowId?: string } = {};
  readonly #id: string;
  #frame: Frame | undefined;
  #lastTask: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    const defaults = this.#classes
      .reverse()
      .map((Class) => (Object.hasOwn(Class, "DEFAULT_OPTIONS") ? dataOr(Reflect.get(Class, "DEFAULT_OPTIONS")) : {}));
    this.options = Object.freeze([...defaults, options].reduce(mergeOptions, {}));
    this.#id = textOr(this.options.id).replace("{id}", String(++applicationCount));
  }

  /** From this window's own class up to ApplicationV2. */
  get #classes(): { name: string }[] {
    const classes = [];
    for (
      let Class: unknown = this.constructor;
      typeof Class === "function" && Class !== EventTarget;
      Class = Object.getPrototypeOf(Class)
    ) {
      classes.push(Class);
    }
    return classes;
  }

  get id(): string {
    return this.#id;
  }

  get element(): HTMLElement | undefined {
    return this.#frame?.element;
  }

  get rendered(): boolean {
    return this.#frame !== undefined;
  }

  get title(): string {
    return i18n.localize(textOr(dataOr(this.options.window).title));
  }

  #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#lastTask.then(task);
    this.#lastTask = done.catch(() => undefined);
    return done.then(() => this);
  }

  /** Without `force`, a window that is not open stays closed. */
  render(given: RenderOptions = {}): Promise<this> {
    return this.#inTurn(async () => {
      const options = { ...given, isFirstRender: !this.#frame };
      if (options.isFirstRender && !options.force) return;
      const context = await this._prepareContext(options);
      const result = await this._renderHTML(context, options);
      const frame = (this.#frame ??= this.#buildFrame());
      if (given.window?.detached) frame.element.dataset.windowId = this.window.windowId = given.window.windowId;
      this._replaceHTML(result, frame.content);
      if (options.isFirstRender) {
        frame.title.textContent = this.title;
        document.getElementById(this.id)?.remove();
        document.body.append(frame.element);
        openApplications.add(this);
      }
      frame.place();
      if (options.force) frame.bringToFront();
      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      for (const { name } of this.#classes) Hooks.callAll(`render${name}`, this, frame.element, context, options);
    });
  }

  close(): Promise<this> {
    return this.#inTurn(() => {
      if (openApplications.delete(this)) {
        this.#frame?.element.remove();
        this.#frame = undefined;
        this._onClose({});
        this.dispatchEvent(new Event("close"));
      }
      return Promise.resolve();
    });
  }

  #buildFrame(): Frame {
    const { tag, classes, position, window } = this.options;
    const element = Object.assign(document.createElement(textOr(tag)), {
      id: this.id,
      className: listOr(classes).join(" "),
    });
    const { icon: windowIcon, resizable } = dataOr(window);
    const frame = new Frame(element, {
      position: dataOr(position),
      icon: textOr(windowIcon),
      resizable: resizable === true,
      onClose: () => this.close(),
    });
    frame.controls.append(...this._renderHeaderControls());
    element.addEventListener("click", (event) => this.#onClick(event));
    if (element instanceof HTMLFormElement) {
      element.addEventListener("submit", (event) => this.#submit(event, element));
      element.addEventListener(
        "change",
        (event) => dataOr(this.options.form).submitOnChange === true && this.#submit(event, element),
      );
    }
    return frame;
  }

  #onClick(event: MouseEvent): void {
    const target = closestTo(event, "[data-action]");
    const handler = dataOr(this.options.actions)[target?.dataset.action ?? ""];
    if (typeof handler === "function") Reflect.apply(handler, this, [event, target]);
    else if (target) throw new Error(`${this.id} has no action "${target.dataset.action}".`);
  }

  #submit(event: Event, form: HTMLFormElement): void {
    event.preventDefault();
    const { handler, closeOnSubmit } = dataOr(this.options.form);
    if (typeof handler !== "function") return;
    const handled: unknown = Reflect.apply(handler, this, [event, form, { object: formObject(form) }]);
    void Promise.resolve(handled).then(() => (closeOnSubmit === true ? this.close() : this));
  }

  /** The three-dot menu, which hooks fill. */
  protected _renderHeaderControls(): HTMLElement[] {
    const controls: unknown[] = [];
    for (const { name } of this.#classes) Hooks.callAll(`getHeaderControls${name}`, this, controls);
    if (controls.length === 0) return [];
    const menu = make("menu", { className: "controls-dropdown", hidden: true, onclick: () => (menu.hidden = true) });
    menu.append(...controls.map(dataOr).map((control) => controlButton(control, control.onClick)));
    return [iconButton("fa-solid fa-ellipsis-vertical", "Toggle Controls", () => (menu.hidden = !menu.hidden)), menu];
  }

  protected _prepareContext(_options: RenderOptions): Promise<Data> {
    return Promise.resolve({});
  }

  protected _renderHTML(_context: Data, _options: RenderOptions): Promise<Parts> {
    throw new Error("An application must say how it is rendered.");
  }

  setPosition(): void {
    this.#frame?.place();
  }

  protected _replaceHTML(parts: Parts, content: HTMLElement): void {
    content.replaceChildren(...Object.values(parts));
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  protected _onClose(_options: Data): void {}
}

export function controlButton({ icon: classes, label }: Data, handler: unknown): HTMLButtonElement {
  const onclick = (event: Event): unknown =>
    typeof handler === "function" && Reflect.apply(handler, undefined, [event]);
  return make("button", { type: "button", onclick }, icon(textOr(classes)), i18n.localize(textOr(label)));
}

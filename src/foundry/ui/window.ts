// What all of Battleline's windows share.
import { checkLimit } from "../../engine/limits.ts";
import { onRefresh, refreshCount } from "../platform/refresh.ts";
import { launch } from "../platform/words.ts";
import { focusFirst, keepKeys, rememberFocus } from "./focus.ts";
import { type Parts, patchParts, watchTyping } from "./patch.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Action<App> = (app: App, data: DOMStringMap, event: MouseEvent) => unknown;

/** Makes ApplicationV2 actions that are handed their button's data, and whose failures reach the user. */
export function actionsOf<App>(actions: Record<string, Action<App>>) {
  const handlerFor = (action: Action<App>) =>
    function (this: App, event: MouseEvent, target: HTMLElement): void {
      launch(() => action(this, target.dataset, event));
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, handlerFor(action)]));
}

// A window can be detached into another browser window, where `instanceof Element` is false.
const isElement = (target: unknown): target is Element =>
  typeof target === "object" && target !== null && "closest" in target;

export const closest = <Found extends HTMLElement = HTMLElement>(event: Event, selector: string): Found | undefined =>
  (isElement(event.target) ? event.target.closest<Found>(selector) : null) ?? undefined;

interface Renderable {
  element: HTMLElement;
  render(): Promise<unknown>;
}

/**
 * Renders a window whenever a battle changes, and gives the function that stops this. It holds off while the pointer is
 * pressed or dragging, since replacing the element under it would swallow the click or the drop.
 */
export function keepFresh(app: Renderable, drawnAt: number): () => void {
  const stop = new AbortController();
  let pressed = false;
  let stale = false;

  function refresh(): void {
    stale = pressed;
    if (!pressed && !stop.signal.aborted) launch(() => app.render());
  }
  function release(): void {
    pressed = false;
    // After the click that this release is about to cause.
    if (stale) setTimeout(refresh);
  }

  const options = { signal: stop.signal, capture: true };
  // A select's own pop-up keeps the release to itself.
  app.element.addEventListener(
    "pointerdown",
    (event) => (pressed = event.button === 0 && !closest(event, "select")),
    options,
  );
  for (const type of ["pointerup", "dragend"]) app.element.addEventListener(type, release, options);
  app.element.addEventListener(
    "pointerleave",
    (event) => event.target === app.element && pressed && event.buttons > 0 && release(),
    options,
  );
  app.element.addEventListener("pointermove", (event) => event.buttons === 0 && pressed && release(), options);
  stop.signal.addEventListener("abort", onRefresh(refresh));
  // A first render waits for its templates, and the battle may have moved on meanwhile.
  if (drawnAt !== refreshCount()) refresh();
  return () => stop.abort();
}

const openWindows = new Map<string, BattlelineWindow>();

export abstract class BattlelineWindow extends HandlebarsApplicationMixin(ApplicationV2<object>) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["battleline"] };

  /** Whether it shows stored battles, and so must follow them. */
  protected readonly live: boolean = true;
  #stopRefreshing: (() => void) | undefined;
  /** Where the focus goes when the window opens, or when the control that had it is gone. */
  protected readonly focusOrder: readonly string[] = [];
  /** Parts of which a render changes little, and which are therefore always patched in place. */
  protected readonly steadyParts: readonly string[] = [];
  #drawnAt = 0;
  #restoreFocus: (() => void) | undefined;

  /** Brings up the one window with this id, making it if it is not open. */
  protected static async single<App extends BattlelineWindow>(
    id: string,
    kind: abstract new (...parts: never[]) => App,
    make: () => App,
    { focus = true } = {},
  ): Promise<App> {
    const open = openWindows.get(id);
    const app = open instanceof kind ? open : make();
    openWindows.set(id, app);
    await app.render({ force: true });
    if (focus && !app.element.querySelector(":focus")) focusFirst(app.element, ...app.focusOrder);
    return app;
  }

  protected abstract context(): object;

  /** Binds listeners to the frame, which outlasts every render. */
  protected listen(): void {}

  /** A live window closes itself when what it shows is gone. */
  protected get obsolete(): boolean {
    return false;
  }

  protected formData(): FormData {
    return new FormData(this.element.closest("form") ?? undefined);
  }

  /** Listens to the window's file input. A file that is too large is refused before it is read. */
  protected onFileChosen(take: (bytes: Uint8Array, name: string) => Promise<void>): void {
    this.element.addEventListener("change", (event) => {
      const input = closest<HTMLInputElement>(event, "input[type=file]");
      const file = input?.files?.[0];
      if (!input || !file) return;
      // Or the same file, once mended, could not be chosen again.
      input.value = "";
      launch(async () => {
        checkLimit("bytes", file.size);
        await take(new Uint8Array(await file.arrayBuffer()), file.name);
      });
    });
  }

  protected override _prepareContext(): Promise<object> {
    this.#drawnAt = refreshCount();
    this.#restoreFocus = rememberFocus(this.element, this.focusOrder);
    return Promise.resolve(this.context());
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    super._replaceHTML(this.live ? patchParts(parts, content, this.steadyParts) : parts, content, options);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#restoreFocus?.();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.live) {
      this.#stopRefreshing = keepFresh(
        {
          element: this.element,
          render: () => (this.obsolete ? this.close() : this.render()),
        },
        this.#drawnAt,
      );
    }
    keepKeys(this.element);
    watchTyping(this.element);
    this.listen();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopRefreshing?.();
    for (const [id, app] of openWindows) if (app === this) openWindows.delete(id);
    // The keyboard goes back to the window from which this one was most likely opened.
    const last = [...openWindows.values()].findLast(({ element }) => element);
    if (last && last.element.ownerDocument.activeElement === last.element.ownerDocument.body)
      focusFirst(last.element, ...last.focusOrder);
  }
}

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type RenderOptions = Partial<foundry.applications.api.ApplicationV2.RenderOptions>;

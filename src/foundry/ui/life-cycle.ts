// What happens to a window between opening and closing. A sheet has another base class than the other windows, so each holds one of these.
import { connection } from "../platform/connection.ts";
import { onRefresh, refreshCount } from "../platform/refresh.ts";
import { launch } from "../platform/words.ts";
import { closest, ignoreOpeningClick } from "./actions.ts";
import { keepKeys, rememberFocus } from "./focus.ts";
import { watchUse } from "./opener.ts";
import { type Parts, patchParts, watchTyping } from "./patch.ts";

interface ManagedWindow {
  element: HTMLElement;
  render(): Promise<unknown>;
  close(): Promise<unknown>;
  /** Whether it shows stored battles, and so must follow them. */
  readonly live: boolean;
  /** Set once what it shows is gone. It then closes itself. */
  readonly obsolete?: boolean;
  /** Where the focus goes when the window opens, or when the control that had it is gone. */
  readonly focusOrder?: readonly string[];
  /** Parts of which a render changes little, and which are therefore always patched in place. */
  readonly steadyParts?: readonly string[];
  /** Binds listeners to the frame, which outlasts every render. `closed` is aborted when the window closes. */
  listen(closed: AbortSignal): void;
}

export class LifeCycle {
  #open = new AbortController();
  #drawnAt = 0;
  #restoreFocus: (() => void) | undefined;
  #pressed = false;
  #stale = false;
  #unsaved = 0;

  constructor(private readonly app: ManagedWindow) {}

  beforeRender(): void {
    this.#drawnAt = refreshCount();
    this.#restoreFocus = rememberFocus(this.app.element, this.app.focusOrder ?? []);
  }

  /** Patches what must not be replaced, and gives the other parts. */
  patch(parts: Parts, content: HTMLElement): Parts {
    return this.app.live ? patchParts(parts, content, this.app.steadyParts) : parts;
  }

  afterRender(): void {
    this.#restoreFocus?.();
  }

  opened(): void {
    const { app } = this;
    this.#open = new AbortController();
    const { signal } = this.#open;
    signal.addEventListener(
      "abort",
      onRefresh(() => this.#refresh()),
    );
    this.#watchPointer(signal);
    watchUse(app, signal);
    ignoreOpeningClick(app.element);
    keepKeys(app.element);
    watchTyping(app.element);
    app.listen(signal);
    // A first render waits for its templates, and the battle may have moved on meanwhile.
    if (this.#drawnAt !== refreshCount()) this.#refresh();
  }

  get isSaving(): boolean {
    return this.#unsaved > 0;
  }

  /** Stores what a control shows already. Until the last such change is in, a render would put an older value back. */
  async whileSaving(saving: Promise<unknown>): Promise<void> {
    this.#unsaved += 1;
    try {
      await connection.unlessDropped(saving);
    } finally {
      this.#unsaved -= 1;
      this.#refresh();
    }
  }

  closed(): void {
    this.#open.abort();
  }

  /** It holds off while the pointer is pressed or dragging, since replacing the element under it would swallow the click or the drop. */
  #refresh(): void {
    const { app } = this;
    this.#stale = this.#pressed;
    if (this.#pressed || this.isSaving || this.#open.signal.aborted) return;
    launch(() => (app.obsolete ? app.close() : app.live && app.render()));
  }

  #watchPointer(signal: AbortSignal): void {
    const { element } = this.app;
    const options = { signal, capture: true };
    const release = () => {
      this.#pressed = false;
      // After the click that this release is about to cause.
      if (this.#stale) setTimeout(() => this.#refresh());
    };
    // A select's own pop-up keeps the release to itself.
    element.addEventListener(
      "pointerdown",
      (event) => (this.#pressed = event.button === 0 && !closest(event, "select")),
      options,
    );
    for (const type of ["pointerup", "dragend"]) element.addEventListener(type, release, options);
    element.addEventListener(
      "pointerleave",
      (event) => event.target === element && this.#pressed && event.buttons > 0 && release(),
      options,
    );
    element.addEventListener("pointermove", (event) => event.buttons === 0 && this.#pressed && release(), options);
  }
}

// What all of Battleline's windows share.
import { checkLimit } from "../../engine/limits.ts";
import { launch } from "../platform/words.ts";
import { closest } from "./actions.ts";
import { focusFirst } from "./focus.ts";
import { LifeCycle } from "./life-cycle.ts";
import { besideOpener } from "./opener.ts";
import type { Parts } from "./patch.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const openWindows = new Map<string, BattlelineWindow>();

export abstract class BattlelineWindow extends HandlebarsApplicationMixin(ApplicationV2<object>) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["battleline"] };

  readonly live: boolean = true;
  readonly focusOrder: readonly string[] = [];
  readonly #lifeCycle = new LifeCycle(this);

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

  /** A window that follows no battle is a dialog, and comes up where the user is working. */
  override render(options: object | boolean = {}): Promise<this> {
    const given = typeof options === "boolean" ? { force: options } : options;
    return super.render(this.live || this.rendered ? given : { ...besideOpener(), ...given });
  }

  protected abstract context(): object;

  listen(_closed?: AbortSignal): void {}

  protected whileSaving(saving: Promise<unknown>): Promise<void> {
    return this.#lifeCycle.whileSaving(saving);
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
    this.#lifeCycle.beforeRender();
    return Promise.resolve(this.context());
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    super._replaceHTML(this.#lifeCycle.patch(parts, content), content, options);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#lifeCycle.afterRender();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#lifeCycle.opened();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#lifeCycle.closed();
    for (const [id, app] of openWindows) if (app === this) openWindows.delete(id);
    // The keyboard goes back to the window from which this one was most likely opened.
    const last = [...openWindows.values()].findLast(({ element }) => element);
    if (last && last.element.ownerDocument.activeElement === last.element.ownerDocument.body)
      focusFirst(last.element, ...last.focusOrder);
  }
}

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type RenderOptions = Partial<foundry.applications.api.ApplicationV2.RenderOptions>;

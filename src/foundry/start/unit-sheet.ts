import type { UnitSheetContents } from "../apps/unit-sheet.ts";
import { templatePath } from "../platform/paths.ts";
import type { Parts } from "../ui/patch.ts";
import type { RenderOptions, WindowOptions } from "../ui/window.ts";
import { wake } from "./wake.ts";

const { ActorSheetV2 } = foundry.applications.sheets;
const { HandlebarsApplicationMixin } = foundry.applications.api;

type SheetContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Submitted = Parameters<foundry.applications.sheets.ActorSheetV2["_processSubmitData"]>;

// The compiler gives up on the type that the mixin makes of a sheet, and nothing here needs more than the sheet's own.
const HandlebarsSheet: typeof ActorSheetV2 = HandlebarsApplicationMixin(ActorSheetV2);

/** The frame of a unit's sheet. Its contents are loaded as it first opens. */
export class UnitSheet extends HandlebarsSheet {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["battleline", "battleline-unit-sheet"],
    position: { width: 500 },
    window: { icon: "fa-solid fa-chess-rook", resizable: true },
    form: { submitOnChange: true },
  };

  static PARTS = { sheet: { template: templatePath("unit-sheet"), scrollable: [""] } };

  #contents: UnitSheetContents | undefined;

  /** Not the actor's name until the contents can tell whether that is a secret. */
  override get title(): string {
    return this.#contents?.context().name ?? "";
  }

  override async render(options: object | boolean = {}): Promise<this> {
    if (!this.#contents) {
      const Contents = await (await wake()).loadUnitSheet();
      this.#contents ??= new Contents(this);
    }
    // Foundry asks for a render after each update. One follows the last.
    if (this.rendered && this.#contents.lifeCycle.isSaving) return this;
    return super.render(typeof options === "boolean" ? { force: options } : options);
  }

  protected override async _prepareContext(options: RenderOptions & { isFirstRender: boolean }): Promise<SheetContext> {
    this.#contents?.lifeCycle.beforeRender();
    return { ...(await super._prepareContext(options)), ...this.#contents?.context() };
  }

  protected override async _processSubmitData(...[event, form, submitted, options]: Submitted): Promise<void> {
    await this.#contents?.submit(event, submitted, (data) =>
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It is an update's plain data, whatever the types say.
      super._processSubmitData(event, form, data as Submitted[2], options),
    );
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    this.#contents?.replaceParts(parts, content, (others) => super._replaceHTML(others, content, options));
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#contents?.lifeCycle.opened();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#contents?.afterRender();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#contents?.closed();
  }
}

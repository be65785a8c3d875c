// The settings page on which the GM says where any game system keeps a character's numbers.
import { displayOfActor, DISPLAYS } from "../../displays/index.ts";
import { hostFields, hostMapping, presetFor, readerFor } from "../hosts/numbers.ts";
import { templatePath } from "../platform/paths.ts";
import { launch, narrator, say } from "../platform/words.ts";
import { labelOf } from "../ui/form-fields.ts";
import { FormWindow } from "../ui/form-window.ts";
import { forgetTyping, keepTyping } from "../ui/notes.ts";
import type { RenderOptions } from "../ui/window.ts";

export class HostMapping extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-host-mapping",
    position: { width: 600 },
    window: { title: "BATTLELINE.mapping.name", icon: "fa-solid fa-diagram-project" },
  };

  static override PARTS = {
    numbers: { template: templatePath("host-mapping"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  static async open(): Promise<void> {
    await HostMapping.single("host-mapping", HostMapping, () => new HostMapping());
  }

  protected readonly scopes = [];
  readonly #shown = hostMapping();
  readonly #mapping = hostMapping();
  #sampleId: string | undefined;

  protected context() {
    const actors = game.actors.filter((actor) => !displayOfActor(actor));
    const sample = actors.find(({ id }) => id === this.#sampleId) ?? actors[0];
    const rulesets = DISPLAYS.filter(({ hostNumbers }) => hostNumbers).map((display) => ({
      name: say(`${display.rules.id}.name`),
      rows: hostFields(display).map((field) => {
        const typed = this.#mapping[display.rules.id]?.[field] ?? "";
        const reading = sample && readerFor(display, field, typed)?.read(sample);
        return {
          name: `${display.rules.id}-${field}`,
          label: labelOf([display.rules.id], field),
          typed,
          preset: presetFor(display, field)?.source,
          reading: reading ? narrator.text(reading.value) : say("mapping.unread"),
        };
      }),
    }));
    return {
      rulesets,
      actors: actors.map(({ id, name }) => ({ id, name, selected: id === sample?.id })),
      error: this.error,
      submitLabel: say("form.save"),
    };
  }

  #read(): void {
    const data = this.formData();
    const text = (name: string) => [data.get(name)].find((entry) => typeof entry === "string")?.trim() ?? "";
    this.#sampleId = text("sample");
    for (const display of DISPLAYS) {
      const { rules } = display;
      this.#mapping[rules.id] = Object.fromEntries(
        hostFields(display).map((field) => [field, text(`${rules.id}-${field}`)]),
      );
    }
  }

  override listen(): void {
    // Only the readings are replaced, so that the GM can go on typing.
    this.element.addEventListener("input", () =>
      launch(() => {
        this.#read();
        for (const { name, reading } of this.context().rulesets.flatMap(({ rows }) => rows)) {
          this.element.querySelector(`output[for="battleline-${name}"]`)?.replaceChildren(reading);
        }
      }),
    );
    keepTyping(this.element, this.id, { savesOnChange: false });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    forgetTyping(this.id);
  }

  protected async submitForm(): Promise<void> {
    this.#read();
    const present = hostMapping();
    for (const [ruleset, typed] of Object.entries(this.#mapping)) {
      const changed = Object.entries(typed).filter(([field, text]) => text !== (this.#shown[ruleset]?.[field] ?? ""));
      present[ruleset] = { ...present[ruleset], ...Object.fromEntries(changed) };
    }
    await game.settings.set("battleline", "hostMapping", JSON.stringify(present));
  }
}

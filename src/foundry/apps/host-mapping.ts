// The settings page on which the GM says where any game system keeps a character's numbers.
import { uiOfActor, RULESET_UIS } from "../rulesets/index.ts";
import { hostMapping, presetFor, readerFor } from "../hosts/numbers.ts";
import { templatePath } from "../paths.ts";
import { labelOf } from "../present/form.ts";
import { launch, narrator, say } from "../words.ts";
import { FormWindow } from "./form-window.ts";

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

  protected readonly scopes = [];
  #mapping = hostMapping();
  #sampleId: string | undefined;

  protected context() {
    const actors = game.actors.filter((actor) => !uiOfActor(actor));
    const sample = actors.find(({ id }) => id === this.#sampleId) ?? actors[0];
    const rulesets = RULESET_UIS.map((ui) => ({
      name: say(`${ui.rules.id}.name`),
      rows: ui.hosts.fields.map((field) => {
        const typed = this.#mapping[ui.rules.id]?.[field] ?? "";
        const reading = sample && readerFor(ui, field, typed)?.read(sample);
        return {
          name: `${ui.rules.id}-${field}`,
          label: labelOf([ui.rules.id], field),
          typed,
          preset: presetFor(ui, field)?.source,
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
    for (const { rules, hosts } of RULESET_UIS) {
      this.#mapping[rules.id] = Object.fromEntries(hosts.fields.map((field) => [field, text(`${rules.id}-${field}`)]));
    }
  }

  protected override listen(): void {
    // Only the readings are replaced, so that the GM can go on typing.
    this.element.addEventListener("input", () =>
      launch(() => {
        this.#read();
        for (const { name, reading } of this.context().rulesets.flatMap(({ rows }) => rows)) {
          this.element.querySelector(`output[for="battleline-${name}"]`)?.replaceChildren(reading);
        }
      }),
    );
  }

  protected async submitForm(): Promise<void> {
    this.#read();
    await game.settings.set("battleline", "hostMapping", JSON.stringify(this.#mapping));
  }
}

import { Fault, phrase } from "../../../engine/phrase.ts";
import { detachment, nameOf } from "../../../engine/muster.ts";
import { type Roster, readRoster } from "../../../files/roster/read.ts";
import { textOfSheet } from "../../../files/roster/spreadsheet.ts";
import { templatePath } from "../../platform/paths.ts";
import { optionsOpenTo } from "../../../present/form.ts";
import { dictionary, launch, narrator, reasonOf, say } from "../../platform/words.ts";
import { FormWindow } from "../../ui/form-window.ts";
import { actionsOf, closest } from "../../ui/window.ts";
import { exportRoster, type RosterTarget } from "./rosters.ts";

const MOST_FAULTS_SHOWN = 30;

/** Takes a file or pasted rows, and shows what they come to before anything is added. */
export class RosterDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-roster-dialog"],
    position: { width: 720, top: 40 },
    window: { icon: "fa-solid fa-table", resizable: true },
    actions: actionsOf<RosterDialog>({
      choose: (app) => app.element.querySelector<HTMLInputElement>("input[type=file]")?.click(),
      blank: (app) => exportRoster(app.target.display, say("roster.blankName"), { units: [], characters: [] }),
    }),
  };

  static override PARTS = {
    source: { template: templatePath("library/roster-source") },
    preview: { template: templatePath("library/roster-preview"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  protected readonly scopes: readonly string[];
  #text = "";

  constructor(private readonly target: RosterTarget) {
    super();
    this.scopes = [target.display.rules.id];
  }

  override get title(): string {
    return this.target.title;
  }

  #read(): Roster {
    const { display, options, settled } = this.target;
    const nothing = { units: [], characters: [], faults: [], warnings: [] };
    if (this.#text.trim() === "") return nothing;
    try {
      return readRoster(this.#text, {
        ruleset: display.rules,
        dictionary,
        options: optionsOpenTo(display, options, settled),
      });
    } catch (error) {
      return { ...nothing, faults: [reasonOf(error)] };
    }
  }

  protected context() {
    const { display } = this.target;
    const roster = this.#read();
    const { faults, warnings } = roster;
    const more = faults.length - MOST_FAULTS_SHOWN;
    const units = faults.length > 0 ? [] : roster.units;
    return {
      id: this.id,
      text: this.#text,
      faults: [
        ...faults.slice(0, MOST_FAULTS_SHOWN),
        ...(more > 0 ? [phrase("roster.moreFaults", { count: more })] : []),
      ].map((fault) => narrator.say(fault)),
      warnings: warnings.map((warning) => narrator.say(warning)),
      count: say("roster.count", { count: units.length }),
      units: units.map((unit) => {
        const { icon, description, marks, gauge } = display.setup.preview(unit, roster);
        const leaders = detachment(display.rules, roster, unit).characters.map(nameOf);
        const numbers = [description, ...marks.map(({ label }) => label)].map((text) => narrator.say(text));
        return {
          icon,
          name: nameOf(unit),
          numbers: [...numbers, ...leaders].join(" · "),
          gauge: { label: say(gauge.label), value: gauge.max },
        };
      }),
      error: this.error,
      submitLabel: say("list.import"),
    };
  }

  protected override listen(): void {
    super.listen();
    this.element.querySelector("textarea")?.focus();
    this.element.addEventListener("input", (event) => {
      const area = closest<HTMLTextAreaElement>(event, "textarea");
      if (!area) return;
      this.#text = area.value;
      launch(() => this.render({ parts: ["preview"] }));
    });
    this.onFileChosen(async (bytes) => {
      this.#text = textOfSheet(bytes);
      await this.render();
    });
  }

  protected async submitForm(): Promise<void> {
    const { units, characters, faults } = this.#read();
    if (faults.length > 0 || units.length === 0)
      throw new Fault(phrase(faults.length > 0 ? "roster.mendFirst" : "roster.nothingYet"));
    await this.target.take({ units, characters });
  }
}

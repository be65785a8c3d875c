import type { Display } from "../../../displays/display.ts";
import { detachment, nameOf } from "../../../engine/muster.ts";
import { Fault, type Phrase, phrase } from "../../../engine/phrase.ts";
import type { Fields } from "../../../engine/ruleset.ts";
import type { Side } from "../../../engine/sides.ts";
import type { Newcomers } from "../../../files/roster/army.ts";
import type { RosterStyle } from "../../../files/roster/columns.ts";
import { type FileChoices, openRoster, type RosterFile } from "../../../files/roster/file.ts";
import { readRoster, type Roster } from "../../../files/roster/read.ts";
import { armySettings } from "../../../files/roster/settings.ts";
import { arrivalOf } from "../../../plans/draft/arrivals.ts";
import { templatePath } from "../../platform/paths.ts";
import { dictionary, launch, narrator, reasonOf, say } from "../../platform/words.ts";
import { actionsOf, closest } from "../../ui/actions.ts";
import { optionsOpenTo } from "../../ui/form-fields.ts";
import { FormWindow } from "../../ui/form-window.ts";
import { exportRoster } from "./roster-export.ts";

export interface RosterTarget {
  display: Display;
  title: string;
  /** The options of the battle that it is for. With `settled` it has started. */
  options?: Fields;
  settled?: boolean;
  /** The side of the army that it is for. Actors have none. */
  side?: Side;
  take(roster: Newcomers): Promise<void>;
}

const MOST_FINDINGS_SHOWN = 30;

/** A browser takes a minute to lay out a million lines, so a longer text is read but not put in the box. */
const LONGEST_TEXT_SHOWN = 60_000;

/** Each with the name of the script that it is for. */
const ENCODINGS = {
  "utf-8": "unicode",
  "utf-16le": "unicode",
  "utf-16be": "unicode",
  "windows-1252": "western",
  macintosh: "western",
  "windows-1250": "central",
  "iso-8859-2": "central",
  "windows-1251": "cyrillic",
  "koi8-r": "cyrillic",
  "windows-1253": "greek",
  "windows-1254": "turkish",
  "windows-1255": "hebrew",
  "windows-1256": "arabic",
  "windows-1257": "baltic",
  "windows-1258": "vietnamese",
  "windows-874": "thai",
  shift_jis: "japanese",
  gb18030: "chinese",
  big5: "chinese",
  "euc-kr": "korean",
};

function encodingOptions(used: string) {
  const known = Object.entries(ENCODINGS).map(([value, script]) => ({
    value,
    label: say("roster.encoding.option", { script: phrase(`roster.encoding.script.${script}`), encoding: value }),
  }));
  const all = used in ENCODINGS ? known : [{ value: used, label: used }, ...known];
  return all.map((option) => ({ ...option, selected: option.value === used }));
}

function firstOf(findings: Phrase[], keyOfRest: string): string[] {
  const count = findings.length - MOST_FINDINGS_SHOWN;
  const shown = [...findings.slice(0, MOST_FINDINGS_SHOWN), ...(count > 0 ? [phrase(keyOfRest, { count })] : [])];
  return shown.map((finding) => narrator.say(finding));
}

const nothing = (...faults: Phrase[]): Roster => ({ units: [], characters: [], army: {}, faults, warnings: [] });

interface ChosenFile extends Partial<RosterFile> {
  name: string;
  bytes: Uint8Array;
}

/** Takes a file or pasted rows, and shows what they come to before anything is added. */
export class RosterDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-roster-dialog"],
    position: { width: 720, top: 40 },
    window: { icon: "fa-solid fa-table", resizable: true },
    actions: actionsOf<RosterDialog>({
      choose: (app) => app.element.querySelector<HTMLInputElement>("input[type=file]")?.click(),
      blank: (app) => exportRoster(app.target.display, say("roster.blankName"), nothing()),
    }),
  };

  static override PARTS = {
    source: { template: templatePath("library/roster-source") },
    file: { template: templatePath("library/roster-file") },
    preview: { template: templatePath("library/roster-preview"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  protected readonly scopes: readonly string[];
  readonly #style: RosterStyle;
  #text = "";
  #file: ChosenFile | undefined;
  #roster = nothing();

  constructor(private readonly target: RosterTarget) {
    super();
    const { display, options, settled, side } = target;
    this.scopes = [display.rules.id];
    this.#style = { ruleset: display.rules, dictionary, options: optionsOpenTo(display, options, settled), side };
  }

  override get title(): string {
    return this.target.title;
  }

  #read(text: string): void {
    this.#text = text;
    this.error = undefined;
    try {
      this.#roster = /\S/.test(text) || this.#file ? readRoster(text, this.#style) : nothing();
    } catch (error) {
      this.#roster = nothing(reasonOf(error));
    }
  }

  async #open(name: string, bytes: Uint8Array, choices: FileChoices): Promise<void> {
    const file: ChosenFile = { name, bytes };
    this.#file = file;
    this.#read("");
    this.#roster = nothing();
    const opened = await openRoster(bytes, this.#style, choices).catch((error: unknown) => ({
      fault: reasonOf(error),
    }));
    // Another file may have been chosen meanwhile.
    if (this.#file !== file) return;
    if ("fault" in opened) this.#roster = nothing(opened.fault);
    else this.#read(Object.assign(file, opened).text);
    await this.render();
  }

  /** Only an army in a draft has a general, settings and latecomers to take. */
  get #takesArmy(): boolean {
    return this.target.side !== undefined && !this.target.settled;
  }

  #fileContext() {
    const { name, encoding, sheet, sheets = [] } = this.#file ?? {};
    return {
      name,
      encodings: encoding && encodingOptions(encoding),
      sheets: sheets.length > 1 && sheets.map((value) => ({ value, selected: value === sheet })),
    };
  }

  protected context() {
    const { display } = this.target;
    const roster = this.#roster;
    const units = roster.faults.length > 0 ? [] : roster.units;
    const settings = units.length > 0 ? armySettings(roster, this.#style).map((one) => narrator.say(one)) : [];
    const assumed = this.#file?.assumed;
    const late = this.#takesArmy ? [] : units.filter(arrivalOf).map(nameOf);
    const unheeded = late.length > 0 && phrase("roster.arrivalLeft", { units: late });
    const isLong = this.#text.length > LONGEST_TEXT_SHOWN;
    return {
      id: this.id,
      text: isLong ? "" : this.#text,
      placeholder: isLong ? say("roster.notShown") : "",
      file: this.#fileContext(),
      faults: firstOf(roster.faults, "roster.moreFaults"),
      warnings: firstOf(
        [assumed, unheeded, ...roster.warnings].flatMap((one) => one || []),
        "roster.moreWarnings",
      ),
      count: say("roster.count", { count: units.length }),
      settings:
        settings.length > 0 &&
        say(this.#takesArmy ? "roster.armyTaken" : "roster.armyLeft", { settings: settings.join(" · ") }),
      units: units.map((unit) => {
        const { icon, description, marks, gauge } = display.forms.preview(unit, roster, 0, this.#style.options);
        const leaders = detachment(display.rules, roster, unit).characters.map(nameOf);
        const numbers = [description, ...marks.map(({ label }) => label)].map((text) => narrator.say(text));
        const round = this.#takesArmy && arrivalOf(unit);
        const arrival = round ? [say("plot.arrives", { round })] : [];
        return {
          icon,
          name: nameOf(unit),
          numbers: [...numbers, ...leaders, ...arrival].join(" · "),
          gauge: { label: say(gauge.label), value: gauge.max },
        };
      }),
      error: this.error,
      submitLabel: say("list.import"),
    };
  }

  override listen(): void {
    super.listen();
    const { element } = this;
    element.querySelector("textarea")?.focus();
    element.addEventListener("input", (event) => {
      const area = closest<HTMLTextAreaElement>(event, "textarea");
      if (!area) return;
      area.placeholder = "";
      if (area.value === "") this.#file = undefined;
      this.#read(area.value);
      launch(() => this.render({ parts: ["file", "preview"] }));
    });
    element.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const area = closest<HTMLTextAreaElement>(event, "textarea");
      if (!area) return;
      const whole = area.value.slice(0, area.selectionStart) + text + area.value.slice(area.selectionEnd);
      if (whole === text) this.#file = undefined;
      if (text.length <= LONGEST_TEXT_SHOWN) return;
      event.preventDefault();
      this.#read(whole);
      launch(() => this.render());
    });
    element.addEventListener("change", (event) => {
      const select = closest<HTMLSelectElement>(event, "select");
      const file = this.#file;
      if (select && file) launch(() => this.#open(file.name, file.bytes, { [select.name]: select.value }));
    });
    this.onFileChosen((bytes, name) => this.#open(name, bytes, {}));
  }

  protected async submitForm(): Promise<void> {
    const { units, characters, army, faults } = this.#roster;
    if (faults.length > 0 || units.length === 0)
      throw new Fault(phrase(faults.length > 0 ? "roster.mendFirst" : "roster.nothingYet"));
    await this.target.take({ units, characters, army: this.#takesArmy ? army : {} });
  }
}

import * as v from "valibot";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import { Fault } from "../../engine/phrase.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { applyEdit, editOf, FormEdit, isList, type Onto, rowsOf, withOrigins } from "../../plans/draft/form-edit.ts";
import { templatePath } from "../platform/paths.ts";
import { actionsOf, ignoreOpeningClick } from "./actions.ts";
import { foldedFields, formFields, type FormStyle, labelOf, type Option, readForm } from "./form-fields.ts";
import { FormWindow } from "./form-window.ts";
import { Note } from "./notes.ts";
import { besideOpener } from "./opener.ts";
import { listenToPickers } from "./pickers.ts";
import type { RenderOptions } from "./window.ts";

export interface FormSpec extends Omit<FormStyle, "id"> {
  title: string;
  intro?: string;
  fields: readonly Field[];
  values: Fields;
  submitLabel: string;
  /** The fields that are folded away. */
  rare?: readonly string[] | undefined;
  /** Other things that the user may have meant. Each closes the form unsaved. */
  instead?: { label: string; icon: string; run(): Promise<void> }[] | undefined;
  /** In pixels, for a form whose rows are long. */
  width?: number | undefined;
  /** Names the stored thing that is edited. What a reload interrupts is then there when the form is opened again. */
  subject?: string;
  /** The form closes once this holds. */
  isGone?(): boolean;
  /** The choices of fields that depend on what the form holds. */
  optionsGiven?(values: Fields): Record<string, Option[]>;
  /** Throws a Fault to keep the form open. A form that edits a stored thing saves it through `onto`. */
  submit(values: Fields, onto: Onto): unknown;
}

function valuesAtFirst({ fields, values }: FormSpec, interrupted: FormEdit | undefined): Fields {
  const shown = withOrigins(fields, values);
  try {
    return interrupted ? applyEdit(interrupted, shown) : shown;
  } catch (error) {
    // A row that was being changed has gone since.
    if (error instanceof Fault) return shown;
    throw error;
  }
}

/** A form for any fields of a schema. A list of groups, such as terrain, becomes rows that can be added and removed. */
export class FormDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<FormDialog>({
      async instead(app, { index }) {
        await app.close();
        await app.spec.instead?.[Number(index)]?.run();
      },
      addRow: (app, { list = "" }) => app.#editRows(list, (rows) => [...rows, {}]),
      removeRow: (app, { list = "", row }) => app.#editRows(list, (rows) => rows.toSpliced(Number(row), 1)),
    }),
  };

  static override PARTS = {
    fields: { template: templatePath("form/fields"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  /** Resolves when the form has closed, submitted or not. */
  static ask(spec: FormSpec): Promise<void> {
    return new Promise((resolve, reject) => {
      new FormDialog(spec, resolve).render({ force: true }).catch(reject);
    });
  }

  protected readonly scopes: readonly string[];
  readonly #note: Note<FormEdit> | undefined;
  #values: Fields;

  protected constructor(
    private readonly spec: FormSpec,
    private readonly closed?: () => void,
  ) {
    super(spec.width ? { position: { width: spec.width } } : {});
    this.scopes = spec.scopes;
    this.#note = spec.subject ? new Note(sessionStorage, `form.${spec.subject}`, FormEdit) : undefined;
    this.#values = valuesAtFirst(spec, this.#note?.read());
  }

  get obsolete(): boolean {
    return this.spec.isGone?.() ?? false;
  }

  override get title(): string {
    return this.spec.title;
  }

  #rowsOf(list: string): Fields[] {
    return rowsOf(this.#values, list);
  }

  protected context() {
    const { fields, intro, submitLabel, scopes } = this.spec;
    const style = {
      ...this.spec,
      id: this.id,
      options: { ...this.spec.options, ...this.spec.optionsGiven?.(this.#values) },
    };
    return {
      intro,
      submitLabel,
      error: this.error,
      instead: this.spec.instead ?? [],
      ...foldedFields(
        fields.filter((field) => !isList(field)),
        this.#values,
        style,
        this.spec.rare,
      ),
      lists: fields.filter(isList).map(({ name, fields: columns }) => ({
        name,
        label: labelOf(scopes, name),
        rows: this.#rowsOf(name).map((row, index) =>
          formFields(columns, row, { ...style, prefix: `${name}-${index}-` }),
        ),
      })),
    };
  }

  #read(): Fields {
    const data = this.formData();
    const values = readForm(this.spec.fields, data);
    for (const { name, fields } of this.spec.fields.filter(isList)) {
      values[name] = this.#rowsOf(name).map((row, index) => ({
        ...row,
        ...readForm(fields, data, `${name}-${index}-`),
      }));
    }
    return values;
  }

  #editIn(values: Fields): FormEdit {
    return editOf(this.spec.fields, this.spec.values, values);
  }

  override listen(): void {
    super.listen();
    listenToPickers(this);
    this.element.addEventListener("input", () => {
      this.#offerAnew();
      this.#note?.write(this.#editIn(this.#read()));
    });
  }

  /** The lists are changed in place, since a render would take the focus from whoever is typing. */
  #offerAnew(): void {
    for (const [name, options] of Object.entries(this.spec.optionsGiven?.(this.#read()) ?? {})) {
      for (const { value, hint } of options) {
        const row = `[data-picks="${name}"] [data-choice="${CSS.escape(value)}"]`;
        if (hint) this.element.querySelector(`${row} small`)?.replaceChildren(hint);
      }
      const select = this.element.querySelector<HTMLSelectElement>(`select[name="${name}"]:not(:focus)`);
      if (!select) continue;
      const fresh = options.map(
        ({ value, label }) => new globalThis.Option(label, value, false, value === select.value),
      );
      select.replaceChildren(...select.querySelectorAll('option[value=""]'), ...fresh);
    }
  }

  async #editRows(list: string, edit: (rows: Fields[]) => Fields[]): Promise<void> {
    this.#values = this.#read();
    this.#values[list] = edit(this.#rowsOf(list));
    this.#note?.write(this.#editIn(this.#values));
    await this.render();
  }

  protected async submitForm(): Promise<void> {
    const values = this.#read();
    const edit = this.#editIn(values);
    const lists = this.spec.fields
      .filter(isList)
      .map(({ name }) => [name, rowsOf(values, name).map(({ origin: _origin, ...row }) => row)] as const);
    await this.spec.submit({ ...values, ...Object.fromEntries(lists) }, (present) => applyEdit(edit, present));
  }

  /** A refusal draws only the footer anew, and its cause may have changed what the form is about. */
  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.element.querySelector("[data-intro]")?.replaceChildren(this.spec.intro ?? "");
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#note?.clear();
    this.closed?.();
  }
}

/** A field for something that no schema of the rules has. Its choices come from the form's `options`. */
export const plainField = (name: string, { optional = false } = {}): Field[] =>
  fieldsOf(v.object({ [name]: optional ? v.optional(v.string()) : v.string() }));

interface ChoiceSpec<Value> extends Pick<FormSpec, "title" | "intro" | "submitLabel"> {
  /** The language key under which `field.choice` labels the list. */
  scope: string;
  choices: { value: Value; label: string }[];
}

export async function askChoice<Value extends string>(spec: ChoiceSpec<Value>): Promise<Value | undefined> {
  let chosen: Value | undefined;
  await FormDialog.ask({
    ...spec,
    fields: plainField("choice"),
    values: {},
    scopes: [spec.scope],
    options: { choice: spec.choices },
    submit: ({ choice }) => (chosen = spec.choices.find(({ value }) => value === choice)?.value),
  });
  return chosen;
}

/** `title` is a language key, and `question` is plain text. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const opener = document.querySelector<HTMLElement>(":focus");
  const answer = await new Promise<boolean>((resolve, reject) => {
    const dialog = new foundry.applications.api.DialogV2({
      window: { title },
      position: { width: 400 },
      content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
      buttons: [
        { action: "yes", icon: "fa-solid fa-check", label: "BATTLELINE.confirm.yes" },
        { action: "no", icon: "fa-solid fa-xmark", label: "BATTLELINE.confirm.no", default: true },
      ],
      submit: (action: unknown) => Promise.resolve(resolve(action === "yes")),
    });
    dialog.addEventListener("close", () => resolve(false), { once: true });
    dialog.render({ force: true, ...besideOpener() }).then(() => ignoreOpeningClick(dialog.element), reject);
  });
  // The keyboard goes back before the answer is acted on, so that a window which is then redrawn can keep it.
  opener?.focus({ preventScroll: true });
  return answer;
}

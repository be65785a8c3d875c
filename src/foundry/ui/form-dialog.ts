import * as v from "valibot";
import { type Field, fieldsOf } from "../../engine/fields.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { isRecord } from "../../engine/schema.ts";
import { templatePath } from "../platform/paths.ts";
import { actionsOf } from "./actions.ts";
import { formFields, type FormStyle, labelOf, readForm } from "./form-fields.ts";
import { FormWindow } from "./form-window.ts";
import type { RenderOptions } from "./window.ts";

export interface FormSpec extends Omit<FormStyle, "id"> {
  title: string;
  intro?: string;
  fields: readonly Field[];
  values: Fields;
  submitLabel: string;
  /** Throws a Fault to keep the form open. */
  submit(values: Fields): unknown;
}

const isList = (field: Field) => field.kind === "group";

/** A form for any fields of a schema. A list of groups, such as terrain, becomes rows that can be added and removed. */
export class FormDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    actions: actionsOf<FormDialog>({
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
  #values: Fields;

  protected constructor(
    private readonly spec: FormSpec,
    private readonly closed?: () => void,
  ) {
    super();
    this.scopes = spec.scopes;
    this.#values = spec.values;
  }

  override get title(): string {
    return this.spec.title;
  }

  #rowsOf(list: string): Fields[] {
    return [this.#values[list]].flat().filter(isRecord);
  }

  protected context() {
    const { fields, intro, submitLabel, scopes } = this.spec;
    const style = { ...this.spec, id: this.id };
    return {
      intro,
      submitLabel,
      error: this.error,
      fields: formFields(
        fields.filter((field) => !isList(field)),
        this.#values,
        style,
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

  async #editRows(list: string, edit: (rows: Fields[]) => Fields[]): Promise<void> {
    this.#values = this.#read();
    this.#values[list] = edit(this.#rowsOf(list));
    await this.render();
  }

  protected async submitForm(): Promise<void> {
    await this.spec.submit(this.#read());
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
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
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return (await foundry.applications.api.DialogV2.confirm({ window: { title }, content })) === true;
}

import { KEYS, type Trait } from "../../../engine/traits/vocabulary.ts";
import type { Book } from "../../../plans/house-rules/book.ts";
import { formContext, readSketch, sentencesOf, type Subject } from "../../../plans/house-rules/form.ts";
import { blankEffect, Sketch, sketchOf, traitFrom } from "../../../plans/house-rules/sketch.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch, narrator, say } from "../../platform/words.ts";
import { actionsOf, closest } from "../actions.ts";
import { FormWindow } from "../form-window.ts";
import { Note } from "../notes.ts";
import type { RenderOptions } from "../window.ts";

interface TraitFormSpec {
  /** The traits that conditions may name, as they are by then. */
  book(): Book;
  kind: string;
  /** What the form starts with. */
  trait: Partial<Trait>;
  /** Tells this form from others. What a reload interrupts is there when it is opened again. */
  subject: string;
  /** Throws a Fault to keep the form open. */
  submit(written: Partial<Trait>): unknown;
}

/** Makes one trait of any rule set from choices, and reads it back as sentences. */
export class TraitForm extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-trait-form"],
    position: { width: 780, height: 600 },
    window: { icon: "fa-solid fa-scroll", resizable: true },
    actions: actionsOf<TraitForm>({
      addEffect: (app) => app.#change(({ effects }) => effects.push(blankEffect())),
      removeEffect: (app, { id }) => app.#change(({ effects }) => effects.splice(Number(id), 1)),
      removeRow: (app, { id }) => app.#redraw(app.#read(id)),
    }),
  };

  static override PARTS = {
    fields: { template: templatePath("house-rules/form"), scrollable: [""] },
    sentences: { template: templatePath("house-rules/sentences") },
    footer: { template: templatePath("form/footer") },
  };

  /** Resolves when the form has closed, submitted or not. One that is open already is brought up. */
  static async ask(spec: TraitFormSpec): Promise<void> {
    const form = await TraitForm.single(`trait.${spec.subject}`, TraitForm, () => new TraitForm(spec));
    await new Promise<void>((resolve) => form.#waiting.push(resolve));
  }

  protected readonly scopes = ["houseRules"];
  readonly #waiting: (() => void)[] = [];
  readonly #note: Note<Sketch>;
  /** The sketch from which the controls were drawn. */
  #shown: Sketch;
  /** That, with what has been typed since. */
  #typed: Sketch;

  constructor(private readonly spec: TraitFormSpec) {
    super();
    this.#note = new Note(sessionStorage, `trait.${spec.subject}`, Sketch);
    this.#shown = this.#note.read() ?? sketchOf(spec.book(), spec.kind, spec.trait);
    this.#typed = this.#shown;
  }

  get #subject(): Subject {
    return { book: this.spec.book(), kind: this.spec.kind, narrator };
  }

  override get title(): string {
    const { book, kind } = this.#subject;
    const { id, name } = this.spec.trait;
    const values = { kind: say(KEYS.kind(book.houseRules.vocabulary, kind)), name: name || (id ?? "") };
    return say(id === undefined ? "houseRules.create" : "houseRules.editing", values);
  }

  protected context() {
    const subject = this.#subject;
    const form = formContext(subject, this.#shown);
    return {
      ...form,
      effects: form.effects.map((effect) => ({
        ...effect,
        settings: effect.settings.map((setting) => ({ ...setting, id: `${this.id}-${setting.name}` })),
      })),
      id: this.id,
      sentences: sentencesOf(subject, traitFrom(subject.book, subject.kind, this.#typed)),
      error: this.error,
      submitLabel: say("form.save"),
    };
  }

  /** What the controls hold, but for the row that is `without`. */
  #read(without?: string): Sketch {
    const data = this.formData();
    return readSketch(this.#subject, this.#shown, (name) => {
      const value = data.get(name);
      return typeof value === "string" && name !== without ? value : undefined;
    });
  }

  #change(change: (sketch: Sketch) => unknown): Promise<unknown> {
    const sketch = this.#read();
    change(sketch);
    return this.#redraw(sketch);
  }

  #redraw(sketch: Sketch): Promise<unknown> {
    this.#shown = sketch;
    this.#typed = sketch;
    this.#note.write(sketch);
    return this.render();
  }

  override listen(): void {
    super.listen();
    this.element.addEventListener("input", (event) =>
      launch(() => {
        if (closest(event, "select")) return this.#redraw(this.#read());
        // The controls stay as they are, or whoever is typing would lose their place.
        this.#typed = this.#read();
        this.#note.write(this.#typed);
        return this.render({ parts: ["sentences"] });
      }),
    );
  }

  protected async submitForm(): Promise<void> {
    await this.spec.submit(traitFrom(this.spec.book(), this.spec.kind, this.#read()));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#note.clear();
    for (const resolve of this.#waiting) resolve();
  }
}

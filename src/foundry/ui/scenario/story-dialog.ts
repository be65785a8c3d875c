// The window in which a part of a scenario is built from choices, in a draft or in play.
import * as v from "valibot";
import { reasonAgainst } from "../../../engine/phrase.ts";
import type { Fields, Order } from "../../../engine/ruleset.ts";
import type { DeedPlan } from "../../../engine/scenario/schema.ts";
import { rowsOf } from "../../../plans/draft/form-edit.ts";
import type { Casting } from "../../../plans/scenario/cast.ts";
import { castFor, deedForm, ordersForm, type StoryForm } from "../../../plans/scenario/forms.ts";
import { moved, type Section, type SectionList } from "../../../plans/scenario/section.ts";
import { templatePath } from "../../platform/paths.ts";
import { randomSeed } from "../../platform/seed.ts";
import { launch } from "../../platform/words.ts";
import { actionsOf, closest, repeatable } from "../actions.ts";
import { readForm } from "../form-fields.ts";
import { FormWindow } from "../form-window.ts";
import { Note } from "../notes.ts";
import { listenToPickers } from "../pickers.ts";
import { type Parts, patchParts } from "../patch.ts";
import type { RenderOptions } from "../window.ts";
import { sectionContext, sectionsIn } from "./section-context.ts";

interface StorySpec<Item> {
  title: string;
  submitLabel: string;
  /** Asked again at every change, since the draft or the battle goes on while the form stands open. */
  casting(): Casting;
  /** What the form opens on. It may be incomplete, such as `[{ order: "grant", unit }]`. */
  item?: Item | undefined;
  /** Names what is edited. What a reload interrupts is then there when the form is opened again. */
  subject?: string;
  /** The form closes once this holds. */
  isGone?(): boolean;
  /** Throws a Fault to keep the form open. */
  submit(item: Item): unknown;
}

const Interrupted = v.object({ was: v.string(), values: v.record(v.string(), v.unknown()) });

class StoryDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-story"],
    position: { width: 660, top: 40 },
    actions: actionsOf<StoryDialog>({
      addRow: (app, data) => app.#editRows(data, (rows, list) => [...rows, list.newRow(`new-${randomSeed()}`)]),
      removeRow: (app, data) => app.#editRows(data, (rows) => rows.toSpliced(Number(data.row), 1)),
      raiseRow: (app, data) => app.#editRows(data, (rows) => moved(rows, Number(data.row), -1)),
      fold: repeatable((app, { prefix = "" }) => app.#fold(prefix)),
    }),
  };

  static override PARTS = {
    story: { template: templatePath("scenario/form"), scrollable: [""] },
    sentence: { template: templatePath("scenario/sentence") },
    footer: { template: templatePath("form/footer") },
  };

  protected readonly scopes: readonly string[];
  readonly #note: Note<v.InferOutput<typeof Interrupted>> | undefined;
  readonly #was: string;
  readonly #values: Fields;
  #shown = new Map<string, Section>();

  constructor(
    private readonly story: StoryForm<unknown>,
    private readonly spec: StorySpec<unknown>,
    private readonly closed: () => void,
  ) {
    super();
    const { rules } = spec.casting().display;
    this.scopes = ["plot", "scenario", rules.id];
    this.#note = spec.subject ? new Note(sessionStorage, `story.${spec.subject}`, Interrupted) : undefined;
    this.#was = JSON.stringify(spec.item ?? null);
    const interrupted = this.#note?.read();
    this.#values = interrupted?.was === this.#was ? interrupted.values : story.open(rules, spec.item);
  }

  get obsolete(): boolean {
    return this.spec.isGone?.() ?? false;
  }

  override get title(): string {
    return this.spec.title;
  }

  get #cast() {
    return castFor(this.spec.casting(), this.#values);
  }

  protected context() {
    const { story } = this;
    const section = story.outline(this.#cast, this.#values);
    this.#shown = new Map(sectionsIn(section));
    // The outline has filled in the first choices, and with them an order may have become complete.
    const cast = this.#cast;
    const isComplete = !reasonAgainst(() => story.finish(cast, this.#values));
    return {
      section: sectionContext(section, this.id),
      sentence: isComplete ? story.sentence(cast, story.finish(cast, this.#values)) : undefined,
      submitLabel: this.spec.submitLabel,
      error: this.error,
    };
  }

  /** It is drawn again at every keystroke, so nothing may be replaced under the user's hands. */
  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    super._replaceHTML(patchParts(parts, content, Object.keys(parts)), content, options);
  }

  override listen(): void {
    super.listen();
    listenToPickers(this);
    this.element.addEventListener("input", (event) => {
      const input = closest<HTMLInputElement>(event, "[name]");
      for (const [prefix, { fields, values }] of this.#shown) {
        const changed = fields.filter(({ name }) => prefix + name === input?.name.split(":")[0]);
        Object.assign(values, readForm(changed, this.formData(), prefix));
      }
      launch(() => this.#changed());
    });
  }

  #changed(): Promise<unknown> {
    this.error = undefined;
    this.#note?.write({ was: this.#was, values: this.#values });
    return this.render();
  }

  #editRows({ prefix = "", list: name }: DOMStringMap, edit: (rows: Fields[], list: SectionList) => Fields[]) {
    const section = this.#shown.get(prefix);
    const list = section?.lists.find((one) => one.name === name);
    if (section && list) section.values[list.name] = edit(rowsOf(section.values, list.name), list);
    return this.#changed();
  }

  #fold(prefix: string): Promise<unknown> {
    const values = this.#shown.get(prefix)?.values;
    if (values) values.unfolded = values.unfolded !== true;
    return this.#changed();
  }

  protected async submitForm(): Promise<void> {
    await this.spec.submit(this.story.finish(this.#cast, this.#values));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#note?.clear();
    this.closed();
  }
}

/** Resolves when the form has closed, submitted or not. */
export function askStory<Item>(form: StoryForm<Item>, spec: StorySpec<Item>): Promise<void> {
  return new Promise((resolve, reject) => {
    new StoryDialog(form, spec, resolve).render({ force: true }).catch(reject);
  });
}

/** Asks for one or more stage orders, which come back well formed. */
export const askOrders = (spec: StorySpec<Order[]>): Promise<void> => askStory(ordersForm, spec);

/** Asks for a deed. A new one, or one whose `id` is empty, comes back with an id that no other deed has. */
export const askDeed = (spec: StorySpec<DeedPlan>): Promise<void> => askStory(deedForm, spec);

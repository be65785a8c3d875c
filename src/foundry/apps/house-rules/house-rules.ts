import type { Display } from "../../../displays/display.ts";
import { displayFor, displayOfActor, DISPLAYS } from "../../../displays/index.ts";
import { Fault, phrase } from "../../../engine/phrase.ts";
import { KEYS, type Trait } from "../../../engine/traits/vocabulary.ts";
import { finished, kindsOf, traitsIn, withoutTrait, withTrait } from "../../../plans/house-rules/book.ts";
import { traitFileText } from "../../../plans/house-rules/file.ts";
import { copyOf, deletionWarning, listing } from "../../../plans/house-rules/listing.ts";
import { readCharacter } from "../../hosts/numbers.ts";
import { keptMuster } from "../../hosts/recruits.ts";
import { unitValues } from "../../hosts/unit-model.ts";
import { download } from "../../platform/download.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch, narrator, say } from "../../platform/words.ts";
import { changeHouseRules } from "../../storage/drafts.ts";
import { worldBook } from "../../storage/house-rules.ts";
import { actionsOf, closest } from "../../ui/actions.ts";
import { confirm } from "../../ui/form-dialog.ts";
import { TraitForm } from "../../ui/traits/trait-form.ts";
import { BattlelineWindow } from "../../ui/window.ts";
import { importHouseRules } from "./importing.ts";

const GLYPHS = { edit: "pen", copy: "copy", delete: "trash" };

function stillThere<Found>(found: Found | undefined): Found {
  if (found === undefined) throw new Fault(phrase("houseRules.gone"));
  return found;
}

/** What each of the world's actors would bring into a battle of this rule set. */
const holdersFor = (display: Display) =>
  game.actors.contents.map((actor) => ({
    name: actor.name,
    values:
      displayOfActor(actor) === display
        ? [unitValues(display, actor), keptMuster(display, actor)?.characters]
        : readCharacter(display, actor).values,
  }));

/** Lists a rule set's traits, the GM's own and the built-in ones. */
export class HouseRulesWindow extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-house-rules",
    classes: ["battleline-house-rules"],
    position: { width: 660, height: 640 },
    window: { title: "BATTLELINE.houseRules.title", icon: "fa-solid fa-scroll", resizable: true },
    actions: actionsOf<HouseRulesWindow>({
      create: (app, { kind = "" }) => app.#openForm(kind, "new", {}),
      edit: (app, { kind = "", id = "" }) => app.#openForm(kind, `edit.${id}`, app.#own(kind, id)),
      copy: (app, { kind = "", id = "" }) =>
        app.#openForm(kind, `copy.${id}`, stillThere(copyOf(worldBook(app.display), kind, id, narrator))),
      delete: (app, { kind = "", id = "" }) => app.#delete(kind, app.#own(kind, id)),
      import: (app) => app.element.querySelector<HTMLInputElement>("input[type=file]")?.click(),
      export(app) {
        const name = say("houseRules.fileName", { ruleset: phrase(`${app.display.rules.id}.name`) });
        download(traitFileText(worldBook(app.display)), name, "json");
      },
    }),
  };

  static override PARTS = {
    filters: { template: templatePath("house-rules/filters") },
    list: { template: templatePath("house-rules/list"), scrollable: [""] },
    footer: { template: templatePath("house-rules/footer") },
  };

  /** Without a rule set, it stays with the one that it shows, or starts with the first. */
  static async open(ruleset?: string): Promise<void> {
    const display = ruleset === undefined ? DISPLAYS[0] : displayFor(ruleset);
    const app = await HouseRulesWindow.single("houseRules", HouseRulesWindow, () => new HouseRulesWindow(display));
    if (ruleset !== undefined && app.display !== display) await app.#show(display);
  }

  #search = "";

  constructor(private display: Display) {
    super();
  }

  protected context() {
    const book = worldBook(this.display);
    const found = listing(book, this.#search, narrator);
    const anyOwn = Object.values(book.own).flat().length > 0;
    const section = (part: keyof typeof found, actions: (keyof typeof GLYPHS)[]) => ({
      title: say(`houseRules.${part}`),
      empty: say(part === "own" && !anyOwn ? "houseRules.noneYet" : "houseRules.noneFound"),
      rows: found[part].map((row) => ({
        ...row,
        tools: (row.fixed ? [] : actions).map((action) => ({
          action,
          glyph: GLYPHS[action],
          label: say(`houseRules.tool.${action}`, { name: row.name }),
        })),
      })),
    });
    return {
      id: this.id,
      search: this.#search,
      rulesets: DISPLAYS.map(({ rules }) => ({
        value: rules.id,
        label: say(`${rules.id}.name`),
        selected: rules === book.rules,
      })),
      sections: [section("own", ["edit", "copy", "delete"]), section("builtIn", ["copy"])],
      anyOwn,
      kinds: kindsOf(book).map((kind) => ({
        kind,
        label: say("houseRules.create", { kind: phrase(KEYS.kind(book.houseRules.vocabulary, kind)) }),
      })),
    };
  }

  override listen(): void {
    this.element.addEventListener("input", (event) => {
      const control = closest<HTMLInputElement>(event, "[name]");
      if (control?.name === "ruleset") launch(() => this.#show(displayFor(control.value)));
      if (control?.name !== "search") return;
      this.#search = control.value;
      launch(() => this.render({ parts: ["list"] }));
    });
    this.onFileChosen(async (bytes, name) => {
      const display = await importHouseRules(bytes, name);
      if (display) await this.#show(display);
    });
  }

  #show(display: Display): Promise<unknown> {
    this.display = display;
    return this.render();
  }

  #own(kind: string, id: string): Trait {
    return stillThere(traitsIn(worldBook(this.display).own, kind).find((trait) => trait.id === id));
  }

  /** The click's work ends here, so that another click brings up a form that has gone behind this window. */
  #openForm(kind: string, purpose: string, trait: Partial<Trait>): void {
    const { display } = this;
    const submit = (written: Partial<Trait>) =>
      changeHouseRules(display, (book) => ({
        book: withTrait(book, kind, finished(book, kind, { ...written, id: trait.id }, narrator)),
      }));
    const subject = `${display.rules.id}.${kind}.${purpose}`;
    launch(() => TraitForm.ask({ book: () => worldBook(display), kind, trait, subject, submit }));
  }

  async #delete(kind: string, trait: Trait): Promise<void> {
    const { display } = this;
    const warning = deletionWarning(worldBook(display), kind, trait, holdersFor(display));
    if (await confirm("BATTLELINE.houseRules.delete.title", warning.map((line) => narrator.say(line)).join(" ")))
      await changeHouseRules(display, (book) => ({ book: withoutTrait(book, kind, trait.id) }));
  }
}

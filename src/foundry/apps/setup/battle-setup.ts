import * as v from "valibot";
import type { Display } from "../../../displays/display.ts";
import { type Field, fieldsOf } from "../../../engine/fields.ts";
import { bothOf, nameOf } from "../../../engine/muster.ts";
import type { Fields, PlannedArmy } from "../../../engine/ruleset.ts";
import { isRecord } from "../../../engine/schema.ts";
import { byId } from "../../../engine/state.ts";
import { arrivalOf, editWholeArmies, otherNewcomers, wholeArmies } from "../../../plans/draft/arrivals.ts";
import { changeArmy, hasActor } from "../../../plans/draft/edits.ts";
import { layersOf } from "../../../plans/draft/paint.ts";
import { changeTerms } from "../../../plans/scenario/edits.ts";
import { swapSides } from "../../../plans/scenario/swap.ts";
import { markContext } from "../../../present/pieces.ts";
import { Draft } from "../../../referee/battle.ts";
import { noteReadings } from "../../hosts/readings.ts";
import { templatePath } from "../../platform/paths.ts";
import { rollDie } from "../../platform/rolls.ts";
import { launch, narrator, say } from "../../platform/words.ts";
import { activate } from "../../storage/directory.ts";
import { editDraft, editedDraft, startDraft } from "../../storage/drafts.ts";
import { savedArmies } from "../../storage/saved-armies.ts";
import { draftAt, rename, stored } from "../../storage/store.ts";
import { actionsOf, closest, cumulative } from "../../ui/actions.ts";
import { except, formFields, knownChoices, labelOf, optionsFor, readForm } from "../../ui/form-fields.ts";
import { forgetTyping, keepTyping, Note } from "../../ui/notes.ts";
import { openWindow } from "../../ui/open-window.ts";
import type { RenderOptions } from "../../ui/window.ts";
import { ArmyEditor } from "./army-editor.ts";
import { changedSheets, readSheetsAgain } from "./changed-sheets.ts";
import { FieldTab } from "./field-tab.ts";
import { askGround, groundLists } from "./ground-form.ts";
import { arrivalWarnings, checkCanStart, obstacleTo } from "./obstacles.ts";
import { SavedArmies } from "./saved-armies.ts";
import { addCommon, askItem, askToRemove, scenarioContext, shiftItem, TERMS } from "./scenario-tab.ts";

const SIDES = ["attacker", "defender"] as const;
/** Options that only a battle with a story has use for. They are shown on the Scenario tab. */
const STORY_OPTIONS = new Set(["options-namedFoes"]);

/** Fields that are edited in place. */
interface Group {
  prefix: string;
  fields: Field[];
  save: (changes: Fields) => Promise<void>;
}

const simple = (fields: Field[]) => except(fields, "id").filter(({ kind }) => kind !== "group");

/** Makes a battle. Every edit is stored at once, so a draft can be left at any moment. */
export class BattleSetup extends ArmyEditor {
  static override DEFAULT_OPTIONS = {
    position: { width: 1000, height: 700, left: 56 },
    window: { title: "BATTLELINE.setup.title", icon: "fa-solid fa-pen-ruler" },
    actions: actionsOf<BattleSetup>({
      rollField: (app, { id = "" }) => app.#rollField(id),
      editList: (app, { id = "" }) => askGround(app.draftId, id),
      brush(app, { id = "" }) {
        app.#field.choose(id);
        return app.render();
      },
      paint: (app, { zone = "" }) => app.#field.paint(zone),
      editPainted: (app, { list = "", zone = "" }) => app.#field.edit(list, zone),
      page: (app, { page = "" }) => app.#turnTo(page),
      addCommon: (app, data) => addCommon(app.draftId, data),
      editItem: (app, data) => askItem(app.draftId, data),
      removeItem: (app, data) => askToRemove(app.draftId, data),
      moveItem: cumulative((app, data) => shiftItem(app.draftId, data)),
      readSheets: (app) => readSheetsAgain(app.draftId),
      keepAsDrafted: (app) => noteReadings(app.draftId),
      swapSides: (app) => editDraft(app.draftId, (plan) => swapSides(app.display, plan, narrator)),
      savedArmies: (app, { army = "" }) => SavedArmies.open(app.draftId, army),
      async forecast(app) {
        checkCanStart(await editedDraft(app.draftId));
        await openWindow("forecast", app.draftId);
      },
      start: (app) => app.#start(),
    }),
  };

  static override PARTS = {
    draft: { template: templatePath("setup/draft"), scrollable: [""] },
    footer: { template: templatePath("setup/footer") },
  };

  static open(draftId: string): Promise<BattleSetup> {
    return BattleSetup.single(`setup.${draftId}`, BattleSetup, () => new BattleSetup(draftId));
  }

  readonly #field: FieldTab;

  constructor(private readonly draftId: string) {
    super();
    this.#field = new FieldTab(draftId);
  }

  protected get subject(): string {
    return this.draftId;
  }

  protected get display(): Display {
    return draftAt(this.draftId).display;
  }

  protected get battleOptions() {
    return { options: draftAt(this.draftId).plan.options, settled: false };
  }

  protected nameOfArmy(id: string): string {
    return nameOf(byId(this.armies, id));
  }

  protected get armies(): PlannedArmy[] {
    const { rules, plan } = draftAt(this.draftId);
    return wholeArmies(rules, plan);
  }

  protected override get enlisted() {
    const { rules, plan } = draftAt(this.draftId);
    return otherNewcomers(rules, plan);
  }

  get obsolete(): boolean {
    return !(stored(this.draftId) instanceof Draft);
  }

  protected async editArmies(edit: (armies: PlannedArmy[]) => void): Promise<void> {
    const before = this.armies;
    await editDraft(this.draftId, (plan) => editWholeArmies({ rules: this.display.rules, narrator }, plan, edit));
    await noteReadings(this.draftId, before);
  }

  /** A reload comes back to the same page, where what was being typed can be put back. */
  get #pageNote() {
    return new Note(sessionStorage, `page.${this.draftId}`, v.string());
  }

  get #page(): string {
    return this.#pageNote.read() ?? "armies";
  }

  #turnTo(page: string): Promise<unknown> {
    this.#pageNote.write(page);
    return this.render();
  }

  #planGroup(part: "options" | "setup"): Group {
    return {
      prefix: `${part}-`,
      fields: simple(fieldsOf(this.display.rules.schemas[part])),
      save: (changes) => editDraft(this.draftId, (plan) => Object.assign(plan[part], changes)),
    };
  }

  /** Its inputs go by the army's id, so that what is being typed stays with the army when sides are swapped. */
  #armyGroup({ id }: PlannedArmy): Group {
    return {
      prefix: `army-${id}-`,
      fields: simple(fieldsOf(this.display.rules.schemas.army)),
      save: (changes) => this.edit(id, (editing) => changeArmy(editing, changes)),
    };
  }

  protected context() {
    const draft = draftAt(this.draftId);
    const { display, rules, plan } = draft;
    const { choices } = this;
    const scopes = [rules.id];
    const fieldsIn = ({ prefix, fields }: Group, values: Fields, army?: PlannedArmy) => {
      const pieces = {
        army: plan.setup.armies,
        unit: army?.units.filter((unit) => !arrivalOf(unit)),
        character: army?.characters,
      };
      const named = fields.flatMap(({ name, refers }) =>
        refers ? [[name, optionsFor(pieces[refers] ?? [])] as const] : [],
      );
      const known = army && knownChoices(display, choices, army, army);
      // A choice that came with a file stays in its list though it is not known, or it could not be changed.
      for (const [name, list] of Object.entries(known ?? {}))
        list.push(...(choices[name] ?? []).filter((one) => one.value === values[name] && !list.includes(one)));
      const open = { ...choices, ...known, ...Object.fromEntries(named) };
      return formFields(fields, values, { scopes, id: this.id, prefix, options: open });
    };
    const anySaved = savedArmies(display).length > 0;
    const scenario = scenarioContext(this.draftId, this.id);
    const troubled = (scenario?.lists ?? []).flatMap(({ items }) => items).filter(({ trouble }) => trouble);
    const options = fieldsIn(this.#planGroup("options"), plan.options);
    const fault = obstacleTo(draft);
    const obstacle = fault && (troubled.find(({ broken }) => broken)?.trouble ?? fault);
    const warnings = (display.forms.warnings?.(plan) ?? []).map((warning) => narrator.say(warning));
    const { painting } = display.forms;
    const pages = ["armies", ...(painting ? ["field"] : []), ...(scenario ? ["scenario"] : [])];
    const showsGround = this.#page === (painting ? "field" : "armies");
    return {
      id: this.id,
      field: this.#page === "field" && this.#field.context(),
      pages: pages.map((id) => ({ id, label: say(`plot.page.${id}`), shown: id === this.#page })),
      scenario: this.#page === "scenario" ? scenario : undefined,
      name: draft.name,
      ruleset: say(`${rules.id}.name`),
      options: options.filter(({ name }) => this.#page === (STORY_OPTIONS.has(name) ? "scenario" : "armies")),
      conditions: showsGround ? fieldsIn(this.#planGroup("setup"), plan.setup) : [],
      rolled: Object.keys(display.forms.rolled ?? {}).map((field) => ({
        field,
        label: say("setup.roll", { field: labelOf(scopes, field) }),
      })),
      lists: except(groundLists(rules), "places", ...layersOf(display)).map(({ name }) => ({
        name,
        label: labelOf(scopes, name),
        items: [plan.setup[name]]
          .flat()
          .filter(isRecord)
          .flatMap((item) => display.forms.describeItem?.(item, plan.setup.armies) ?? [])
          .map((mark) => markContext(narrator, mark)),
      })),
      armies: this.armies.map((army, index) => {
        const side = SIDES[index] ?? "defender";
        return {
          ...this.musterContext(army),
          side,
          role: say(`side.${side}`),
          fields: fieldsIn(this.#armyGroup(army), army, army),
          offersSaved: anySaved || army.units.length > 0,
        };
      }),
      changedSheets: changedSheets(this.draftId),
      obstacle,
      // The Scenario tab has them all.
      warnings: obstacle
        ? []
        : [...warnings, ...arrivalWarnings(draft), ...troubled.slice(0, 1).map(({ trouble }) => trouble)],
    };
  }

  override listen(closed?: AbortSignal): void {
    super.listen();
    const onActor = ({ uuid }: Actor) => {
      const { units, characters } = bothOf(this.obsolete ? [] : this.armies);
      if (hasActor([...units, ...characters], uuid)) launch(() => this.render());
    };
    Hooks.on("updateActor", onActor);
    closed?.addEventListener("abort", () => Hooks.off("updateActor", onActor));
    this.element.addEventListener("change", (event) => {
      const input = closest<HTMLInputElement>(event, "[name]");
      if (input?.name === "name") this.saveField(() => rename(this.draftId, input.value));
      const armies = this.armies.map((army) => this.#armyGroup(army));
      const terms: Group = {
        ...TERMS,
        save: (changes) => editDraft(this.draftId, (plan) => changeTerms(plan, changes)),
      };
      for (const { prefix, fields, save } of [this.#planGroup("options"), this.#planGroup("setup"), terms, ...armies]) {
        const changed = fields.filter(({ name }) => prefix + name === input?.name);
        const changes = readForm(changed, this.formData(), prefix);
        if (changed.length > 0) this.saveField(() => save(changes));
      }
    });
    this.#field.listen(this.element);
    keepTyping(this.element, this.draftId, { savesOnChange: true });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    forgetTyping(this.draftId);
    this.#pageNote.clear();
  }

  async #rollField(field: string): Promise<void> {
    const { face } = await rollDie(this.display.forms.rolled?.[field] ?? 1);
    await editDraft(this.draftId, ({ setup }) => (setup[field] = face));
  }

  async #start(): Promise<void> {
    checkCanStart(await editedDraft(this.draftId));
    await startDraft(this.draftId);
    await activate(this.draftId);
    await openWindow("tracker");
  }
}

// All that a unit's sheet shows and does. Its frame, which Foundry needs as it starts, is in start/unit-sheet.ts.
import * as v from "valibot";
import { iconPath } from "../../displays/art.ts";
import type { Display } from "../../displays/display.ts";
import { displayOfActor } from "../../displays/index.ts";
import { fieldsOf } from "../../engine/fields.ts";
import { holdersOf, nameOf } from "../../engine/muster.ts";
import { sum } from "../../engine/report.ts";
import type { Muster } from "../../engine/ruleset.ts";
import { count } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";
import { hidesWorking } from "../../engine/view.ts";
import { retinueFields, withoutPart } from "../../plans/draft/retinue.ts";
import { promptOf } from "../../present/status/prompt.ts";
import { signed } from "../../text/narrator.ts";
import { updateActor } from "../hosts/lookup.ts";
import { keptMuster, musterOfActor } from "../hosts/recruits.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { findActor } from "../hosts/tokens.ts";
import { previewOf, unitValues } from "../hosts/unit-model.ts";
import { actorFields, storedName, UnitModel } from "../hosts/unit-schema.ts";
import { writeQueue } from "../platform/connection.ts";
import { launch, narrator, notify, say, showFailure } from "../platform/words.ts";
import { actionsOf, closest, listenForActions, repeatable } from "../ui/actions.ts";
import {
  choicesBeside,
  choicesOf,
  explainedChoices,
  foldedFields,
  formFields,
  optionsOpenTo,
} from "../ui/form-fields.ts";
import { LifeCycle } from "../ui/life-cycle.ts";
import { forgetTyping, keepTyping } from "../ui/notes.ts";
import { deskActions, OrderDesk } from "../ui/orders/order-desk.ts";
import type { Parts } from "../ui/patch.ts";
import { listenToPickers, rememberFolds } from "../ui/pickers.ts";

type Frame = foundry.applications.sheets.ActorSheetV2;

const FULL_STRENGTH = fieldsOf(v.object({ fullStrength: v.optional(count) }));

const sheetFields = (display: Display) =>
  actorFields(display.forms.unitActor.fields)
    .map((field) => ({ ...field, name: storedName(field.name) }))
    // The actor cannot hold a blank where there is a default.
    .map((field) => (field.kind === "number" && field.initial !== undefined ? { ...field, optional: false } : field))
    .flatMap((field) => (field.name === display.aftermath.strength ? [field, ...FULL_STRENGTH] : [field]));

function retinueOf(display: Display, muster: Muster) {
  const [unit = { id: "" }] = muster.units;
  const style = { scopes: [display.rules.id], options: choicesOf(display), id: "" };
  return formFields(retinueFields(display, muster), unit, style).flatMap(({ name: field, label, options, control }) => {
    const people = muster.characters.filter(({ id }) => holdersOf(unit, field).includes(id));
    const words = (value: string) => say("sheet.part", { field: label, value });
    if (people.length > 0) return people.map((one) => ({ field, character: one.id, label: words(nameOf(one)) }));
    const chosen = options?.find(({ selected }) => selected)?.label ?? holdersOf(unit, field).join();
    return [{ field, character: "", label: control === "checkbox" ? label : words(chosen) }];
  });
}

function honoursOf({ system }: Actor) {
  return (system instanceof UnitModel ? system.honours : []).map(({ name, result, losses, broke }) => ({
    name,
    result: say(`sheet.result.${result}`),
    losses: losses > 0 ? say("sheet.losses", { count: losses }) : say("sheet.noLosses"),
    broke: broke.length > 0 && say("sheet.broke", { names: [...broke] }),
  }));
}

/** Foundry would round or clamp a bad number, or drop it, without a word. So the change never reaches it. */
function refuseInvalid(event: Event): void {
  const input = closest<HTMLInputElement>(event, "input:invalid");
  if (!input) return;
  event.stopImmediatePropagation();
  notify("warn", say("sheet.notSaved", { field: input.ariaLabel ?? input.name, reason: input.validationMessage }));
  input.value = input.defaultValue;
}

const actions = {
  ...deskActions,
  ...actionsOf<UnitSheetContents>({
    toggleChoice: repeatable((sheet, { path = "", choice }) => sheet.save(() => sheet.toggle(path, choice))),
    dropPart: (sheet, { field = "", character }) => sheet.save(() => sheet.dropPart(field, character)),
  }),
};

export class UnitSheetContents {
  readonly desk: OrderDesk = new OrderDesk(this, () => findActor(this.document)?.battle.id);
  readonly live = true;
  readonly lifeCycle = new LifeCycle(this);
  readonly #inTurn = writeQueue();

  constructor(private readonly sheet: Frame) {}

  get id(): string {
    return this.sheet.id;
  }

  get document(): Actor {
    return this.sheet.document;
  }

  get element(): HTMLElement {
    return this.sheet.element;
  }

  render(): Promise<unknown> {
    return this.sheet.render();
  }

  close(): Promise<unknown> {
    return this.sheet.close();
  }

  context() {
    const actor = this.document;
    const display = displayOfActor(actor);
    const found = findActor(actor);
    const seen = found && perspectiveOf(found.battle);
    const ref = found?.refs[0];
    const veil = seen && ref && !actor.isOwner ? seen.view.veil(ref) : {};
    const { alias } = veil;
    const context = {
      name: alias ? narrator.say(alias) : actor.name,
      img: alias ? iconPath("knight-banner") : actor.img,
      battle: seen &&
        ref &&
        seen.sees(ref) && { name: seen.battle.name, prompt: promptOf(seen), piece: this.desk.context(seen, ref) },
    };
    if (!display || actor.limited || alias || hidesWorking(veil)) return context;

    const values = unitValues(display, actor);
    // A unit that is wiped out could join no battle, but its sheet still shows what it would bring.
    const muster = musterOfActor(display, actor, { [display.aftermath.strength]: 1 });
    const { description } = previewOf(display, values);
    const [choices, options] = [choicesBeside(display, values), optionsOpenTo(display)];
    const { fields, more } = foldedFields(
      sheetFields(display),
      { ...values, [storedName("notes")]: values.notes, fullStrength: valueAt(actor, "system.fullStrength") },
      {
        scopes: [display.rules.id, "sheet", "scenario"],
        prefix: "system.",
        options: { ...choices, ...explainedChoices(display, choices, options, values) },
        id: this.id,
      },
      display.forms.rareFields,
    );
    return {
      ...context,
      details: {
        description: narrator.say(description),
        fields: fields.map((field) => ({ ...field, toggles: true })),
        more,
        sums: display.forms.unitActor.sums(values, muster, options).map(({ label, terms }) => ({
          label: say(label),
          value: narrator.text(sum(terms)),
          terms: terms.map((term) => ({ label: narrator.say(term), amount: signed(term.amount) })),
        })),
        sumsHint: say(`${display.rules.id}.sheetHint`),
        retinue: retinueOf(display, muster),
        honours: honoursOf(actor),
        notes: valueAt(actor, "system.notes"),
      },
    };
  }

  /** `replace` is Foundry's own way of putting parts in their place. */
  replaceParts(parts: Parts, content: HTMLElement, replace: (parts: Parts) => void): void {
    const restoreFolds = rememberFolds(content);
    replace(this.lifeCycle.patch(parts, content));
    restoreFolds();
  }

  listen(closed: AbortSignal): void {
    // On the content and not on the frame, so that Foundry never looks for these actions among the sheet's own.
    listenForActions(this.element.querySelector<HTMLElement>(".window-content") ?? this.element, this, actions);
    this.desk.listen(closed);
    this.element.addEventListener("change", refuseInvalid, { capture: true, signal: closed });
    listenToPickers(this.sheet);
    this.element.addEventListener("change", (event) => this.#onPick(event), { capture: true, signal: closed });
    keepTyping(this.element, this.document.uuid, { savesOnChange: true });
  }

  /** Foundry disables a sheet's controls for all but its owners, and a commander's player need not own the unit. */
  afterRender(): void {
    for (const button of this.element.querySelectorAll(":is(.battleline-desk, .battleline-prompt) button")) {
      button.removeAttribute("disabled");
    }
    this.lifeCycle.afterRender();
  }

  closed(): void {
    this.lifeCycle.closed();
    forgetTyping(this.document.uuid);
  }

  /** Each edit is made to the actor as the one before has left it, however fast they come. */
  save(edit: () => Promise<unknown>): Promise<void> {
    return this.lifeCycle.whileSaving(this.#inTurn(edit));
  }

  /** Foundry submits the whole form for each change. Its other fields may be out of date, and would undo newer edits. */
  submit(event: Event, submitted: object, update: (data: object) => Promise<unknown>): Promise<void> {
    const path = closest<HTMLInputElement>(event, ":not(form)[name]")?.name ?? "";
    const value = valueAt(submitted, path);
    const data = value === undefined ? submitted : foundry.utils.expandObject({ [path]: value });
    return this.save(() => update(data)).catch(showFailure);
  }

  async dropPart(field: string, character: string | undefined): Promise<void> {
    const display = displayOfActor(this.document);
    const kept = display && keptMuster(display, this.document);
    if (!display || !kept) return;
    const left = JSON.stringify(withoutPart(display, kept, field, character));
    await updateActor(this.document, { "flags.battleline.roster.muster": left });
  }

  #onPick(event: Event): void {
    const row = closest(event, "[data-picks] li");
    if (!row) return;
    event.stopPropagation();
    const [path, choice] = [row.parentElement?.dataset.picks ?? "", row.dataset.choice];
    const rank = row.querySelector<HTMLInputElement>("input[type=number]");
    const held = row.querySelector(":checked") ? rank?.valueAsNumber : 0;
    const edit = () => (rank ? updateActor(this.document, { [`${path}.${choice}`]: held }) : this.toggle(path, choice));
    launch(() => this.save(edit));
  }

  /** A list is toggled by hand, since Foundry's reading of several checkboxes with one name is not to be relied on. */
  toggle(path: string, choice: string | undefined): Promise<void> {
    const held = valueAt(this.document, path);
    const list: unknown[] = Array.isArray(held) ? held : [];
    const toggled = list.includes(choice) ? list.filter((other) => other !== choice) : [...list, choice];
    return updateActor(this.document, { [path]: toggled });
  }
}

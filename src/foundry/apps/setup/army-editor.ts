import * as v from "valibot";
import type { Display } from "../../../displays/display.ts";
import { displayOfActor } from "../../../displays/index.ts";
import { pickFields } from "../../../engine/fields.ts";
import type { Post } from "../../../engine/muster.ts";
import { Fault, phrase, type Ref } from "../../../engine/phrase.ts";
import type { Fields, Muster, PlannedArmy } from "../../../engine/ruleset.ts";
import { read } from "../../../engine/schema.ts";
import { byId } from "../../../engine/state.ts";
import type { Newcomers } from "../../../files/roster/army.ts";
import {
  addCharacter,
  addPieces,
  changeCharacter,
  changeUnit,
  type Editing,
  hasActor,
  postForDrop,
  removePiece,
  type Taken,
  takenIn,
} from "../../../plans/draft/edits.ts";
import { dragDataOf, droppedActor } from "../../hosts/lookup.ts";
import { noteAnswers, readCharacter } from "../../hosts/numbers.ts";
import { musterOf, musterOfActor, musterOfTroop } from "../../hosts/recruits.ts";
import { faultSaying, launch, narrator, say } from "../../platform/words.ts";
import { isTroopDrag, troopAt } from "../../storage/library.ts";
import { actionsOf, closest } from "../../ui/actions.ts";
import { choicesOf, type Option, optionsOpenTo, readForm, valueOf } from "../../ui/form-fields.ts";
import { faultText } from "../../ui/form-window.ts";
import { Note } from "../../ui/notes.ts";
import { openWindow } from "../../ui/open-window.ts";
import { BattlelineWindow, type WindowOptions } from "../../ui/window.ts";
import { exportRoster } from "../library/roster-export.ts";
import { importRoster } from "../library/rosters.ts";
import { musterContext, quickPrefix } from "./army-context.ts";
import { creatureForms } from "./creature-form.ts";
import { askCharacter, askUnit } from "./piece-forms.ts";

/** A window in which units and characters are added to armies: a draft's two, or a reinforcement. */
export abstract class ArmyEditor extends BattlelineWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["battleline-setup"],
    window: { resizable: true },
    actions: actionsOf<ArmyEditor>({
      addUnit: (app, { army = "" }) => app.#addQuickUnit(army),
      browse: (app, { army = "" }) => app.#browse(army),
      importRoster: (app, { army = "" }) => app.#importRoster(army),
      exportRoster: (app, { army = "" }) => exportRoster(app.display, app.nameOfArmy(army), byId(app.armies, army)),
      editUnit: (app, { army = "", id = "" }) => app.#editUnit(army, id),
      removeUnit: (app, { army = "", id = "" }) => app.#remove(army, { kind: "unit", id }),
      addCharacter: (app, { army = "", unit, role }) =>
        app.#addCharacter(army, unit && role ? { unit, role } : undefined),
      editCharacter: (app, { army = "", id = "" }) => app.#editCharacter(army, id),
      removeCharacter: (app, { army = "", id = "" }) => app.#remove(army, { kind: "character", id }),
    }),
  };

  /** Tells this draft or battle from others in the browser's notes. */
  protected abstract get subject(): string;
  abstract get obsolete(): boolean;
  protected abstract get display(): Display;
  /** With `settled` the world no longer changes them, as once the battle has started. */
  protected abstract get battleOptions(): { options: Fields; settled: boolean };
  protected abstract nameOfArmy(id: string): string;
  protected abstract get armies(): PlannedArmy[];
  /** Runs `edit` on the armies as they are by then, and keeps the result unless it throws. */
  protected abstract editArmies(edit: (armies: PlannedArmy[]) => void): Promise<void>;

  protected get choices(): Record<string, Option[]> {
    const { options, settled } = this.battleOptions;
    return choicesOf(this.display, options, settled);
  }

  get #openOptions(): Fields {
    const { options, settled } = this.battleOptions;
    return optionsOpenTo(this.display, options, settled);
  }

  /** The pieces that are in the battle already, whose ids and actors are taken and whose numbers are settled. */
  protected get enlisted(): Taken | undefined {
    return undefined;
  }

  #isEnlisted(character: string): boolean {
    return this.enlisted?.characters.some(({ id }) => id === character) ?? false;
  }

  /** What an army's quick row holds, so that neither a render nor a reload empties it. */
  #quick(army: string) {
    return new Note(sessionStorage, `quick.${this.subject}.${army}`, v.record(v.string(), v.unknown()));
  }

  protected musterContext(army: PlannedArmy) {
    const side = this.armies.findIndex(({ id }) => id === army.id);
    return musterContext(this.display, army, this.#quick(army.id).read() ?? {}, {
      formId: this.id,
      side,
      options: this.#openOptions,
    });
  }

  protected edit(army: string, edit: (editing: Editing) => void): Promise<void> {
    return this.editArmies((armies) =>
      edit({ display: this.display, narrator, armies, army, enlisted: this.enlisted }),
    );
  }

  /** Starts an edit, and has a fault name its field as the form does. */
  protected attempt(work: () => Promise<unknown>): void {
    launch(() =>
      work().catch(async (error: unknown) => {
        await this.render();
        throw faultSaying(faultText(error, [this.display.rules.id]));
      }),
    );
  }

  /** The same, for a field that shows its new value already. */
  protected saveField(save: () => Promise<unknown>): void {
    this.attempt(() => this.whileSaving(save()));
  }

  override listen(): void {
    const { element } = this;
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", (event) => {
      const army = closest(event, "[data-quick]")?.dataset.quick;
      if (army !== undefined)
        this.#quick(army).write(readForm(this.display.forms.quickFields, this.formData(), quickPrefix(army)));
    });
    element.addEventListener("keydown", (event) => {
      const army = closest(event, "[data-quick]")?.dataset.quick;
      if (army !== undefined && event.key === "Enter" && closest(event, "input")) this.#addQuickUnit(army);
    });
    element.addEventListener("change", (event) => {
      const { army, unit } = closest(event, "[data-place]")?.dataset ?? {};
      const [field] = pickFields(this.display.rules.schemas.unit, [this.display.field.placeField]);
      if (!army || !unit || !field) return;
      const place = valueOf(field, [closest<HTMLSelectElement>(event, "select")?.value ?? ""]);
      this.saveField(() =>
        this.edit(army, (editing) => changeUnit(editing, unit, (present) => ({ ...present, [field.name]: place }))),
      );
    });
    element.addEventListener("dragover", (event) => closest(event, "[data-drop]") && event.preventDefault());
    element.addEventListener("drop", (event) => {
      const target = closest(event, "[data-drop]")?.dataset;
      const data = dragDataOf(event);
      event.preventDefault();
      if (target) this.attempt(() => this.#onDrop(target, data));
    });
  }

  #add(army: string, newcomers: Newcomers): Promise<void> {
    return this.edit(army, (editing) => addPieces(editing, newcomers));
  }

  #browse(army: string): Promise<unknown> {
    const name = this.nameOfArmy(army);
    return openWindow("troops", { name, ruleset: this.display.rules.id, add: (muster) => this.#add(army, muster) });
  }

  #importRoster(army: string): Promise<void> {
    const title = say("roster.into", { army: this.nameOfArmy(army) });
    return importRoster({
      display: this.display,
      title,
      ...this.battleOptions,
      side: this.armies[0]?.id === army ? "attacker" : "defender",
      take: (roster) => this.#add(army, roster),
    });
  }

  #remove(army: string, ref: Ref): Promise<void> {
    return this.edit(army, (editing) => removePiece(editing, ref));
  }

  #addQuickUnit(army: string): void {
    const values = readForm(this.display.forms.quickFields, this.formData(), quickPrefix(army));
    const nameInput = this.element.querySelector<HTMLInputElement>(`[name="${quickPrefix(army)}name"]`);
    this.attempt(async () => {
      const unit = read(this.display.rules.schemas.unit, { ...values, id: "unit" });
      // The rest of the row stays, since the next unit is often much the same.
      this.#quick(army).write({ ...values, name: undefined });
      if (nameInput) nameInput.value = "";
      nameInput?.focus();
      const name = values.name ?? narrator.say(this.display.forms.preview(unit, { units: [], characters: [] }).name);
      await this.#add(army, musterOf(this.display, { ...values, name }));
    });
  }

  /** What the forms of all pieces share. One for a new piece has no `list`. */
  #formFor(army: string, id: string, list?: keyof Muster) {
    return {
      display: this.display,
      options: this.choices,
      houseRules: this.#openOptions,
      mayArriveLate: !this.battleOptions.settled,
      muster: byId(this.armies, army),
      subject: [this.subject, army, list ?? "new", id].join("."),
      isGone: () => this.obsolete || (!!list && !byId(this.armies, army)[list].some((piece) => piece.id === id)),
    };
  }

  #editUnit(army: string, id: string): Promise<void> {
    const form = this.#formFor(army, id, "units");
    return askUnit(form, byId(form.muster.units, id), (onto) =>
      this.edit(army, (editing) => changeUnit(editing, id, onto)),
    );
  }

  #addCharacter(army: string, post: Post | undefined): Promise<void> {
    return askCharacter({
      ...this.#formFor(army, `${post?.unit}.${post?.role}`),
      values: {},
      post,
      save: ({ values, post: to }) => this.edit(army, (editing) => addCharacter(editing, values, to)),
    });
  }

  #editCharacter(army: string, id: string): Promise<void> {
    const form = this.#formFor(army, id, "characters");
    return askCharacter({
      ...form,
      values: byId(form.muster.characters, id),
      postOnly: this.#isEnlisted(id),
      save: ({ onto, post, moved }) =>
        this.edit(army, (editing) => changeCharacter(editing, id, onto, moved ? post : undefined)),
    });
  }

  async #onDrop({ army = "", unit, role }: DOMStringMap, data: Fields): Promise<void> {
    if (isTroopDrag(data)) {
      const troop = await troopAt(data);
      if (troop.ruleset !== this.display.rules.id) throw new Fault(phrase("setup.otherRuleset", { name: troop.name }));
      return this.#add(army, musterOfTroop(troop));
    }
    const actor = await droppedActor(data);
    if (!actor) return;
    const kind = displayOfActor(actor);
    if (kind && kind !== this.display) throw new Fault(phrase("setup.otherRuleset", { name: actor.name }));
    const link = { actor: actor.pack ? undefined : actor.uuid };
    await (kind
      ? this.#add(army, musterOfActor(this.display, actor, link))
      : this.#enlistCharacter(army, actor, link, { unit, role }));
  }

  async #enlistCharacter(army: string, actor: Actor, link: Fields, target: Partial<Post>): Promise<void> {
    const { display } = this;
    const form = this.#formFor(army, actor.uuid);
    const present = form.muster.characters.find((character) => character.actor === actor.uuid);
    const post = postForDrop(display.rules, form.muster, target, present?.id);
    if (present) return this.edit(army, (editing) => changeCharacter(editing, present.id, (same) => same, post));
    if (hasActor(takenIn({ armies: this.armies, enlisted: this.enlisted }).characters, actor.uuid))
      throw new Fault(phrase("setup.alreadyIn", { name: actor.name }));

    const host = readCharacter(display, actor);
    return askCharacter({
      ...form,
      values: { ...host.values, name: actor.name },
      post,
      host,
      instead: post ? [] : creatureForms(form, actor, (muster) => this.#add(army, muster)),
      save: async ({ values, post: to }) => {
        await this.edit(army, (editing) => addCharacter(editing, { ...values, ...link, img: actor.img }, to));
        if (!actor.pack) await noteAnswers(display, actor, values, host);
      },
    });
  }
}

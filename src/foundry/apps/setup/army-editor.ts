import type { Display } from "../../../displays/display.ts";
import { displayOfActor } from "../../../displays/index.ts";
import { pickFields } from "../../../engine/fields.ts";
import { checkLimit } from "../../../engine/limits.ts";
import { assign, dismiss, holdersOf, idFrom, type Post, putPiece, rolesOf } from "../../../engine/muster.ts";
import { Fault, phrase, type Ref } from "../../../engine/phrase.ts";
import type { Fields, Muster, PlannedArmy, PlannedPiece } from "../../../engine/ruleset.ts";
import { read } from "../../../engine/schema.ts";
import { byId } from "../../../engine/state.ts";
import { joinArmy, type Newcomers } from "../../../files/roster/army.ts";
import { dragDataOf, droppedActor } from "../../hosts/lookup.ts";
import { noteAnswers, readCharacter } from "../../hosts/numbers.ts";
import { musterOf, musterOfActor, musterOfTroop } from "../../hosts/recruits.ts";
import { faultSaying, launch, narrator, say } from "../../platform/words.ts";
import { isTroopDrag, troopAt } from "../../storage/library.ts";
import { actionsOf, closest } from "../../ui/actions.ts";
import { choicesOf, type Option, readForm, valueOf } from "../../ui/form-fields.ts";
import { faultText } from "../../ui/form-window.ts";
import { openWindow } from "../../ui/open-window.ts";
import { BattlelineWindow, type WindowOptions } from "../../ui/window.ts";
import { exportRoster } from "../library/roster-export.ts";
import { importRoster } from "../library/rosters.ts";
import { musterContext, quickPrefix } from "./army-context.ts";
import { askCharacter, askUnit } from "./piece-forms.ts";

type List = keyof Muster;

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

  /** What each army's quick row holds, so that a render does not empty it. */
  readonly #quick = new Map<string, Fields>();

  protected abstract get display(): Display;
  /** With `settled` they can no longer grow, as once the battle has started. */
  protected abstract get battleOptions(): { options: Fields; settled: boolean };
  protected abstract nameOfArmy(id: string): string;
  protected abstract get armies(): PlannedArmy[];
  /** Runs `edit` on the armies as they are by then, and keeps the result unless it throws. */
  protected abstract editArmies(edit: (armies: PlannedArmy[]) => void): Promise<void>;

  protected get choices(): Record<string, Option[]> {
    const { options, settled } = this.battleOptions;
    return choicesOf(this.display, options, settled);
  }

  /** The pieces that are in the battle already, whose ids and actors are taken and whose numbers are settled. */
  protected enlisted(_list: List): readonly { id: string; actor: string | null }[] {
    return [];
  }

  protected musterContext(army: PlannedArmy) {
    return musterContext(
      this.display,
      army,
      this.armies.findIndex(({ id }) => id === army.id),
      this.#quick.get(army.id) ?? {},
      this.id,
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

  override listen(): void {
    const { element } = this;
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", (event) => {
      const army = closest(event, "[data-quick]")?.dataset.quick;
      if (army !== undefined)
        this.#quick.set(army, readForm(this.display.forms.quickFields, this.formData(), quickPrefix(army)));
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
      this.attempt(() => this.#save(army, "units", unit, { [field.name]: place }));
    });
    element.addEventListener("dragover", (event) => closest(event, "[data-drop]") && event.preventDefault());
    element.addEventListener("drop", (event) => {
      const target = closest(event, "[data-drop]")?.dataset;
      const data = dragDataOf(event);
      event.preventDefault();
      if (target) this.attempt(() => this.#onDrop(target, data));
    });
  }

  #taken(armies: readonly PlannedArmy[], list: List) {
    return [...armies.flatMap((army) => army[list]), ...this.enlisted(list)];
  }

  /** Changes the piece with this id, or adds a new one where there is no id. `then` goes on to edit the same army. */
  #save(
    armyId: string,
    list: List,
    id: string | undefined,
    values: Fields,
    then?: (army: PlannedArmy, piece: PlannedPiece) => void,
  ) {
    const kind = list === "units" ? "unit" : "character";
    return this.editArmies((armies) => {
      const army = byId(armies, armyId);
      const takenIds = this.#taken(armies, list).map((piece) => piece.id);
      const old = army[list].find((piece) => piece.id === id) ?? {
        id: idFrom(typeof values.name === "string" ? values.name : "", takenIds, kind),
      };
      const piece = read(this.display.rules.schemas[kind], { ...old, ...values });
      putPiece(army[list], piece);
      then?.(army, piece);
    });
  }

  #add(armyId: string, newcomers: Newcomers): Promise<void> {
    return this.editArmies((armies) => {
      const taken = { units: this.#taken(armies, "units"), characters: this.#taken(armies, "characters") };
      checkLimit("units", taken.units.length + newcomers.units.length);
      joinArmy(this.display.rules, byId(armies, armyId), newcomers, taken);
    });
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
    return this.editArmies((armies) => dismiss(this.display.rules, byId(armies, army), ref));
  }

  #addQuickUnit(army: string): void {
    const values = readForm(this.display.forms.quickFields, this.formData(), quickPrefix(army));
    const nameInput = this.element.querySelector<HTMLInputElement>(`[name="${quickPrefix(army)}name"]`);
    this.attempt(async () => {
      const unit = read(this.display.rules.schemas.unit, { ...values, id: "unit" });
      // The rest of the row stays, since the next unit is often much the same.
      this.#quick.set(army, { ...values, name: undefined });
      if (nameInput) nameInput.value = "";
      nameInput?.focus();
      const name = values.name ?? narrator.say(this.display.forms.preview(unit, { units: [], characters: [] }).name);
      await this.#add(army, musterOf(this.display, { ...values, name }));
    });
  }

  #editUnit(army: string, id: string): Promise<void> {
    return askUnit(this.display, this.choices, byId(byId(this.armies, army).units, id), (values) =>
      this.#save(army, "units", id, values),
    );
  }

  #saveCharacter(army: string, id: string | undefined, values: Fields, post: Post | undefined): Promise<void> {
    return this.#save(army, "characters", id, values, (edited, character) =>
      assign(this.display.rules, edited, character.id, post),
    );
  }

  #addCharacter(army: string, post: Post | undefined): Promise<void> {
    const muster = byId(this.armies, army);
    return askCharacter({
      display: this.display,
      options: this.choices,
      muster,
      values: {},
      post,
      save: (values, to) => this.#saveCharacter(army, undefined, values, to),
    });
  }

  #editCharacter(army: string, id: string): Promise<void> {
    const muster = byId(this.armies, army);
    return askCharacter({
      display: this.display,
      options: this.choices,
      muster,
      values: byId(muster.characters, id),
      postOnly: this.enlisted("characters").some((character) => character.id === id),
      save: (values, post) => this.#saveCharacter(army, id, values, post),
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
    await (kind ? this.#enlistUnit(army, actor) : this.#enlistCharacter(army, actor, this.#postAt(army, unit, role)));
  }

  /** A drop on a unit as a whole fills its first post that has room, or else takes over its first. */
  #postAt(army: string, unitId: string | undefined, named: string | undefined): Post | undefined {
    const unit = byId(this.armies, army).units.find(({ id }) => id === unitId);
    const roles = rolesOf(this.display.rules);
    const role =
      unit && (named ?? (roles.find(({ name, many }) => many || holdersOf(unit, name).length === 0) ?? roles[0])?.name);
    return unit && role ? { unit: unit.id, role } : undefined;
  }

  /** Only the first unit from an actor is linked to it, or its losses would be taken off several times. */
  #enlistUnit(army: string, actor: Actor): Promise<void> {
    const units = this.#taken(this.armies, "units");
    const linked = !actor.pack && !units.some((unit) => unit.actor === actor.uuid);
    return this.#add(army, musterOfActor(this.display, actor, { actor: linked ? actor.uuid : undefined }));
  }

  async #enlistCharacter(army: string, actor: Actor, post: Post | undefined): Promise<void> {
    const { display } = this;
    const muster = byId(this.armies, army);
    const present = muster.characters.find((character) => character.actor === actor.uuid);
    if (present) return this.#saveCharacter(army, present.id, {}, post);
    if (this.#taken(this.armies, "characters").some((character) => character.actor === actor.uuid)) {
      throw new Fault(phrase("setup.alreadyIn", { name: actor.name }));
    }

    const host = readCharacter(display, actor);
    const identity = { img: actor.img, actor: actor.pack ? undefined : actor.uuid };
    const save = async (values: Fields, to: Post | undefined) => {
      await this.#saveCharacter(army, undefined, { ...values, ...identity }, to);
      if (!actor.pack) await noteAnswers(display, actor, values, host);
    };
    return askCharacter({
      display,
      options: this.choices,
      muster,
      values: { ...host.values, name: actor.name },
      post,
      host,
      save,
    });
  }
}

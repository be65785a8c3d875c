import * as v from "valibot";
import type { Display } from "../../../displays/display.ts";
import { reinforceOrder } from "../../../engine/gm-orders.ts";
import type { PlannedArmy } from "../../../engine/ruleset.ts";
import { sideAt } from "../../../engine/sides.ts";
import { byId } from "../../../engine/state.ts";
import { gatheredArmies, isEmpty, newcomersOf, withoutSent } from "../../../plans/draft/reinforcements.ts";
import { dropUnknown, lessonsFor } from "../../../plans/house-rules/uses.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { refreshAll } from "../../platform/refresh.ts";
import { tellOfLosses, worldBook } from "../../storage/house-rules.ts";
import { shownBattle } from "../../storage/landing.ts";
import { battleAt } from "../../storage/store.ts";
import { actionsOf } from "../../ui/actions.ts";
import { Note } from "../../ui/notes.ts";
import { ArmyEditor } from "./army-editor.ts";

/** Gathers new units for either army of a battle under way. They wait in this browser until they are sent in. */
export class Reinforcements extends ArmyEditor {
  static override DEFAULT_OPTIONS = {
    position: { width: 1000, left: 56 },
    window: { title: "BATTLELINE.reinforce.title", icon: "fa-solid fa-flag" },
    actions: actionsOf<Reinforcements>({ send: (app, { army = "" }) => app.#send(army) }),
  };

  static override PARTS = { armies: { template: templatePath("setup/reinforcements"), scrollable: [""] } };

  static open(battleId: string): Promise<Reinforcements> {
    return Reinforcements.single(`reinforce.${battleId}`, Reinforcements, () => new Reinforcements(battleId));
  }

  constructor(private readonly battleId: string) {
    super();
  }

  protected get subject(): string {
    return `reinforcements.${this.battleId}`;
  }

  get #note(): Note<PlannedArmy[]> {
    return new Note(localStorage, this.subject, v.array(this.display.rules.schemas.army));
  }

  #keep(newcomers: PlannedArmy[]): void {
    if (newcomers.every(isEmpty)) this.#note.clear();
    else this.#note.write(newcomers);
    refreshAll();
  }

  get #newcomers(): PlannedArmy[] {
    return this.armies.map((army) => newcomersOf(this.enlisted, army));
  }

  protected get display(): Display {
    return battleAt(this.battleId).display;
  }

  protected get battleOptions() {
    return { options: this.enlisted.options, settled: true };
  }

  protected nameOfArmy(id: string): string {
    return byId(battleAt(this.battleId).state.armies, id).name;
  }

  protected get armies(): PlannedArmy[] {
    return gatheredArmies(this.display, this.enlisted, this.#note.read() ?? []);
  }

  get obsolete(): boolean {
    return !shownBattle(this.battleId);
  }

  protected override get enlisted() {
    return battleAt(this.battleId).state;
  }

  protected editArmies(edit: (armies: PlannedArmy[]) => void): Promise<void> {
    return new Promise((resolve) => {
      const { armies } = this;
      edit(armies);
      this.#dropUnknownTraits(armies);
      this.#keep(armies.map((army) => newcomersOf(this.enlisted, army)));
      resolve();
    });
  }

  #dropUnknownTraits(armies: PlannedArmy[]): void {
    tellOfLosses(dropUnknown(this.display, worldBook(this.display), this.enlisted.options, armies));
  }

  protected context() {
    return {
      armies: this.armies.map((army, index) => ({
        ...this.musterContext(army),
        name: this.nameOfArmy(army.id),
        side: sideAt(index),
      })),
    };
  }

  async #send(armyId: string): Promise<void> {
    const gathered = this.#newcomers;
    this.#dropUnknownTraits(gathered);
    const { units, characters } = byId(gathered, armyId);
    // The note takes the ids under which they go, by which they are struck off it afterwards.
    this.#keep(gathered);
    const lessons = lessonsFor(worldBook(this.display), this.enlisted, { units, characters });
    const order = { ...reinforceOrder(armyId, { units, characters }), ...lessons };
    await sendRequest(battleAt(this.battleId), { kind: "give", order });
    const left = (this.#note.read() ?? []).map((army) => withoutSent(army, { units, characters }));
    if (left.every(isEmpty)) await this.close();
    this.#keep(left);
  }
}

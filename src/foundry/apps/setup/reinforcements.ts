import type { Display } from "../../../displays/display.ts";
import { reinforceOrder } from "../../../engine/gm-orders.ts";
import type { Muster, PlannedArmy } from "../../../engine/ruleset.ts";
import { byId } from "../../../engine/state.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { shownBattle } from "../../storage/landing.ts";
import { battleAt } from "../../storage/store.ts";
import { actionsOf } from "../../ui/actions.ts";
import { ArmyEditor } from "./army-editor.ts";

/** Gathers new units for either army of a battle under way. Nothing is stored until they are sent in. */
export class Reinforcements extends ArmyEditor {
  static override DEFAULT_OPTIONS = {
    position: { width: 1000, left: 56 },
    window: { title: "BATTLELINE.reinforce.title", icon: "fa-solid fa-flag" },
    actions: actionsOf<Reinforcements>({ send: (app, { army }) => app.#send(army) }),
  };

  static override PARTS = { armies: { template: templatePath("setup/reinforcements"), scrollable: [""] } };

  static open(battleId: string): Promise<Reinforcements> {
    return Reinforcements.single(`reinforce.${battleId}`, Reinforcements, () => new Reinforcements(battleId));
  }

  #armies: PlannedArmy[];

  constructor(private readonly battleId: string) {
    super();
    this.#armies = battleAt(battleId).state.armies.map(({ id }) => this.#fresh(id));
  }

  #fresh(id: string): PlannedArmy {
    const { display, state } = battleAt(this.battleId);
    return { id, units: [], characters: display.forms.reserves(state, id) };
  }

  protected get display(): Display {
    return battleAt(this.battleId).display;
  }

  protected get battleOptions() {
    return { options: battleAt(this.battleId).readPlan().options, settled: true };
  }

  protected nameOfArmy(id: string): string {
    return byId(battleAt(this.battleId).state.armies, id).name;
  }

  protected get armies(): PlannedArmy[] {
    return this.#armies;
  }

  get obsolete(): boolean {
    return !shownBattle(this.battleId);
  }

  protected override enlisted(list: keyof Muster) {
    return battleAt(this.battleId).state[list];
  }

  protected async editArmies(edit: (armies: PlannedArmy[]) => void): Promise<void> {
    const armies = structuredClone(this.#armies);
    edit(armies);
    this.#armies = armies;
    await this.render();
  }

  protected context() {
    const { armies } = battleAt(this.battleId).state;
    return {
      armies: this.#armies.map((army, index) => ({
        ...this.musterContext(army),
        name: armies[index]?.name,
        side: index === 0 ? "attacker" : "defender",
      })),
    };
  }

  async #send(armyId: string | undefined): Promise<void> {
    const army = this.#armies.find(({ id }) => id === armyId);
    if (!army) return;
    const battle = battleAt(this.battleId);
    const characters = army.characters.filter(
      ({ id }) => !battle.state.characters.some((present) => present.id === id),
    );
    await sendRequest(battle, {
      kind: "give",
      order: reinforceOrder(army.id, { units: army.units, characters }),
    });
    this.#armies = this.#armies.map((other) => (other === army ? this.#fresh(army.id) : other));
    await (this.#armies.some(({ units }) => units.length > 0) ? this.render() : this.close());
  }
}

import { nameOf } from "../../../engine/muster.ts";
import { Fault, type Phrase, phrase } from "../../../engine/phrase.ts";
import { byId } from "../../../engine/state.ts";
import { wholeArmies } from "../../../plans/draft/arrivals.ts";
import { putArmyKeepingLatecomers } from "../../../plans/draft/put-latecomers.ts";
import { isEmpty } from "../../../plans/draft/reinforcements.ts";
import { Draft } from "../../../referee/battle.ts";
import { noteReadings, readerOfSheets } from "../../hosts/readings.ts";
import { templatePath } from "../../platform/paths.ts";
import { narrator, notify, say } from "../../platform/words.ts";
import { editDraft } from "../../storage/drafts.ts";
import { deleteArmy, saveArmy, savedArmies } from "../../storage/saved-armies.ts";
import { draftAt, stored } from "../../storage/store.ts";
import { actionsOf, closest } from "../../ui/actions.ts";
import { confirm } from "../../ui/form-dialog.ts";
import { BattlelineWindow } from "../../ui/window.ts";

const TITLE = "BATTLELINE.savedArmy.title";

/** Saves one of a draft's armies under a name, or puts a saved one in its place. */
export class SavedArmies extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-saved-armies"],
    position: { width: 480 },
    window: { title: TITLE, icon: "fa-solid fa-bookmark" },
    actions: actionsOf<SavedArmies>({
      save: (app) => app.#save(),
      add: (app, { id = "" }) => app.#put(id, false),
      replace: (app, { id = "" }) => app.#put(id, true),
      async delete(app, { id: name = "" }) {
        const { display } = draftAt(app.draftId);
        if (await confirm(TITLE, say("savedArmy.deleteWarning", { name }))) await deleteArmy(name, display);
      },
    }),
  };

  static override PARTS = { armies: { template: templatePath("setup/saved-armies"), scrollable: [""] } };

  static open(draftId: string, armyId: string): Promise<SavedArmies> {
    return SavedArmies.single(`saved.${draftId}.${armyId}`, SavedArmies, () => new SavedArmies(draftId, armyId));
  }

  #typedName: string | undefined;

  constructor(
    private readonly draftId: string,
    private readonly armyId: string,
  ) {
    super();
  }

  get obsolete(): boolean {
    return !(stored(this.draftId) instanceof Draft);
  }

  get #army() {
    const { rules, plan } = draftAt(this.draftId);
    return byId(wholeArmies(rules, plan), this.armyId);
  }

  protected context() {
    const army = this.#army;
    return {
      id: this.id,
      army: nameOf(army),
      name: this.#typedName ?? nameOf(army),
      empty: isEmpty(army),
      saved: savedArmies(draftAt(this.draftId).display).map(({ name, army: { units } }) => ({
        name,
        units: say("savedArmy.units", { count: [units].flat().length }),
      })),
    };
  }

  override listen(): void {
    const { element } = this;
    element.addEventListener("input", (event) => (this.#typedName = closest<HTMLInputElement>(event, "input")?.value));
    element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && closest(event, "input"))
        element.querySelector<HTMLElement>("[data-action=save]")?.click();
    });
  }

  async #save(): Promise<void> {
    const name = (this.#typedName ?? nameOf(this.#army)).trim();
    const exists = savedArmies(draftAt(this.draftId).display).some((saved) => saved.name === name);
    if (exists && !(await confirm(TITLE, say("savedArmy.overwriteWarning", { name })))) return;
    const { display, plan } = draftAt(this.draftId);
    const side = plan.setup.armies.findIndex(({ id }) => id === this.armyId);
    await saveArmy(name, display, this.#army, plan.options, side);
  }

  async #put(name: string, replace: boolean): Promise<void> {
    const warning = say("savedArmy.replaceWarning", { army: nameOf(this.#army), name });
    if (replace && !isEmpty(this.#army) && !(await confirm(TITLE, warning))) return;
    const { display } = draftAt(this.draftId);
    const { rules, plan: was } = draftAt(this.draftId);
    const others = wholeArmies(rules, was).filter(({ id }) => !replace || id !== this.armyId);
    let notices: Phrase[] = [];
    await editDraft(this.draftId, (plan) => {
      const saved = savedArmies(display).find((one) => one.name === name);
      if (!saved) throw new Fault(phrase("savedArmy.deleted", { name }));
      notices = putArmyKeepingLatecomers({ ...readerOfSheets(display), army: this.armyId, saved, replace }, plan);
    });
    await noteReadings(this.draftId, others);
    for (const notice of notices) notify("warn", narrator.say(notice));
    await this.close();
  }
}

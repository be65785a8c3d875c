// The troop templates, to search and to drag into a battle or onto a scene.
import { displayFor } from "../../../displays/index.ts";
import { inModule, tokenFile, type Troop } from "../../../files/troops.ts";
import { fieldsOn } from "../../../plans/scene/ground.ts";
import { hostAllowsUnitActors } from "../../hosts/actor-refusal.ts";
import { musterOfTroop } from "../../hosts/recruits.ts";
import { createTroopActor, fillTroopPack, lacksTroopPack } from "../../hosts/troop-pack.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch, narrator, notify, say } from "../../platform/words.ts";
import { groundOf } from "../../scene/ground.ts";
import { currentScene } from "../../scene/lay.ts";
import { placeTroop } from "../../scene/tokens.ts";
import { rulesetChoices } from "../../storage/directory.ts";
import { allTroops, TROOP_DRAG, troopAt, type TroopDrag } from "../../storage/library.ts";
import { actionsOf, closest } from "../../ui/actions.ts";
import type { Recipient } from "../../ui/open-window.ts";
import { BattlelineWindow } from "../../ui/window.ts";
import { exportActors, importActors } from "./rosters.ts";

function rowOf(troop: Troop) {
  const { ruleset, id, name, description, group } = troop;
  const muster = musterOfTroop(troop);
  const previews = muster.units.map((unit) => displayFor(ruleset).forms.preview(unit, muster));
  const numbers = previews.flatMap(({ description: kind, marks }) => [kind, ...marks.map(({ label }) => label)]);
  return {
    ruleset,
    id,
    name,
    description,
    group,
    img: inModule(tokenFile(troop)),
    numbers: [...numbers.map((text) => narrator.say(text)), ...muster.characters.map((leader) => leader.name)].join(
      " · ",
    ),
    gauges: previews.map(({ gauge }) => ({ label: say(gauge.label), value: gauge.max })),
  };
}

/** That of the battlefield on the current scene, where it has just one. */
function rulesetOfScene(): string | undefined {
  const fields = game.scenes.current ? fieldsOn(groundOf(game.scenes.current)) : [];
  return fields.length === 1 ? fields[0]?.rules.id : undefined;
}

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export class TroopBrowser extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-troops",
    tag: "form",
    position: { width: 470, height: 660, left: 2000, top: 30 },
    window: { title: "BATTLELINE.library.troops", icon: "fa-solid fa-people-line", resizable: true },
    actions: actionsOf<TroopBrowser>({
      // These do not hold their buttons up, since a GM may well want several of one kind.
      recruit: (app, { id }) => launch(async () => app.#recipient?.add(musterOfTroop(await app.#troop(id)))),
      place: (app, { id }) => launch(() => app.#place(id)),
      createActor: (app, { id }) => app.#createActor(id),
      fillPack: async () => notify("info", say("library.packFilled", { count: await fillTroopPack() })),
      importActors: (app) => importActors(displayFor(app.#filter.ruleset)),
      exportActors: (app) => exportActors(displayFor(app.#filter.ruleset)),
    }),
  };

  static override PARTS = {
    filters: { template: templatePath("library/filters") },
    troops: { template: templatePath("library/troops"), scrollable: [""] },
    footer: { template: templatePath("library/footer") },
  };

  static async open(recipient?: Recipient): Promise<TroopBrowser> {
    const rows = (await allTroops()).map(rowOf);
    const browser = await TroopBrowser.single("troops", TroopBrowser, () => new TroopBrowser(rows));
    browser.#recipient = recipient;
    const ruleset = recipient?.ruleset ?? rulesetOfScene();
    if (ruleset && ruleset !== browser.#filter.ruleset) browser.#filter = { ruleset, group: "", search: "" };
    return browser.render();
  }

  override readonly live = false;
  #recipient: Recipient | undefined;
  #filter = { ruleset: rulesetOfScene() ?? rulesetChoices()[0]?.value ?? "", group: "", search: "" };

  constructor(private readonly rows: ReturnType<typeof rowOf>[]) {
    super();
  }

  protected context() {
    const { ruleset, group, search } = this.#filter;
    const own = this.rows.filter((row) => row.ruleset === ruleset);
    const groupName = (name: string) => say(`${ruleset}.group.${name}`);
    const words = folded(search).split(/\s+/);
    const matches = (row: (typeof own)[number]) =>
      words.every((word) =>
        folded([row.name, row.description, row.numbers, groupName(row.group)].join(" ")).includes(word),
      );
    const troops = own.filter((row) => (group === "" || row.group === group) && matches(row));
    return {
      id: this.id,
      search,
      rulesets: rulesetChoices().map((choice) => ({ ...choice, selected: choice.value === ruleset })),
      groups: [...new Set(own.map((row) => row.group))].map((value) => ({
        value,
        label: groupName(value),
        selected: value === group,
      })),
      troops,
      found: say("library.found", { count: troops.length }),
      addLabel: this.#recipient?.ruleset === ruleset ? say("library.addTo", { army: this.#recipient.name }) : undefined,
      hasActors: hostAllowsUnitActors(),
      lacksPack: lacksTroopPack(),
    };
  }

  override listen(): void {
    const { element } = this;
    element.addEventListener("submit", (event) => event.preventDefault());
    element.addEventListener("input", () => {
      const entered = (name: string) => [this.formData().get(name)].find((entry) => typeof entry === "string") ?? "";
      const ruleset = entered("ruleset");
      const same = ruleset === this.#filter.ruleset;
      this.#filter = { ruleset, group: same ? entered("group") : "", search: entered("search") };
      // The filters are left alone where they can be, so that the caret stays where it is.
      launch(() => this.render(same ? { parts: ["troops", "footer"] } : {}));
    });
    element.addEventListener("dragstart", (event) => {
      const id = closest(event, "[data-troop]")?.dataset.troop;
      const data: TroopDrag = { type: TROOP_DRAG, ruleset: this.#filter.ruleset, id: id ?? "" };
      if (id) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
    });
    element.querySelector<HTMLElement>("[name=search]")?.focus();
  }

  #troop(id: string | undefined): Promise<Troop> {
    return troopAt({ ruleset: this.#filter.ruleset, id });
  }

  async #place(id: string | undefined): Promise<void> {
    await placeTroop(currentScene(), await this.#troop(id));
  }

  async #createActor(id: string | undefined): Promise<void> {
    const troop = await this.#troop(id);
    await createTroopActor(troop);
    notify("info", say("library.actorMade", { name: troop.name }));
  }
}

// The one screen between two battles. It holds only the GM's choices, and reads the battle and the sheets whenever it draws.
import { armyRef, Fault, phrase, type Ref } from "../../../engine/phrase.ts";
import { type CampChoices, CampChoicesSchema } from "../../../files/receipts.ts";
import { choiceFor, choose, freshChoices, refill, rest, typeIn } from "../../../plans/camp/choices.ts";
import { planCamp } from "../../../plans/camp/plan.ts";
import { campScreen } from "../../../plans/camp/screen.ts";
import { encamp, type Encampment } from "../../../plans/camp/veterans.ts";
import { nextChapter } from "../../../plans/campaign.ts";
import { finalState } from "../../../present/aftermath/outcome.ts";
import type { Perspective } from "../../../present/perspective.ts";
import type { Battle } from "../../../referee/battle.ts";
import { departureOf, sheetsOf } from "../../hosts/aftermath.ts";
import { perspectiveOn } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { faultSaying, launch, say } from "../../platform/words.ts";
import { shownBattle } from "../../storage/landing.ts";
import { actionsOf, closest } from "../../ui/actions.ts";
import { lockedFor } from "../../ui/lock.ts";
import { Note } from "../../ui/notes.ts";
import { openWindow } from "../../ui/open-window.ts";
import { BattlelineWindow, type RenderOptions } from "../../ui/window.ts";
import { askToSave } from "./save-army.ts";

const including = (list: string[], item: string, wanted: boolean) => [
  ...list.filter((one) => one !== item),
  ...(wanted ? [item] : []),
];

export class Camp extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-camp"],
    position: { width: 1240, height: 690 },
    window: { icon: "fa-solid fa-campground", resizable: true },
    actions: actionsOf<Camp>({
      rest: (app) => app.#set(rest(app.#battle, app.#shown.veterans, app.#choices, !app.#choices.rested)),
      refill: (app, { handle }) => app.#withPiece(handle, (unit) => app.#toggleRefill(unit)),
      promote: (app, { handle }) =>
        app.#withPiece(handle, (unit) =>
          choose(app.#choices, unit, { promoted: !choiceFor(app.#choices, unit).promoted }),
        ),
      refillAll: (app, { army }) => app.#refillAll(army),
      add: (app, { army = "" }) => app.#recruitFor(army),
      remove: (app, { index }) =>
        app.#set({ ...app.#choices, recruits: app.#choices.recruits.filter((_one, at) => at !== Number(index)) }),
      settle: (app, { army = "" }) => app.#giveOwed(army),
      save: (app, { army = "" }) => askToSave(app.#battle, army, () => app.#armyToSave(army)),
      draft: (app) => app.#draft(),
    }),
  };

  static override PARTS = {
    armies: { template: templatePath("camp/armies"), scrollable: [""] },
    footer: { template: templatePath("camp/footer") },
  };

  static async open(battleId: string, army: string): Promise<Camp> {
    const camp = await Camp.single(`camp.${battleId}`, Camp, () => new Camp(battleId, army));
    if (!camp.#choices.armies.includes(army))
      await camp.#set({ ...camp.#choices, armies: [...camp.#choices.armies, army] });
    return camp;
  }

  readonly steadyParts = ["armies", "footer"];
  readonly #note: Note<CampChoices>;
  #choices: CampChoices;
  #shown: Encampment;
  #closed: AbortSignal | undefined;

  constructor(
    private readonly battleId: string,
    army: string,
  ) {
    super();
    const { title, number } = nextChapter(this.#battle);
    this.#note = new Note(sessionStorage, `camp.${battleId}`, CampChoicesSchema);
    this.#choices = this.#note.read() ?? freshChoices(say("camp.nextName", { title, number }), [army]);
    this.#shown = encamp(this.#battle, sheetsOf(this.#battle));
  }

  get #seen(): Perspective {
    return perspectiveOn(this.battleId);
  }

  get #battle(): Battle {
    return this.#seen.battle;
  }

  override get title(): string {
    return say("camp.title", { name: this.#battle.name });
  }

  get obsolete(): boolean {
    return !shownBattle(this.battleId)?.state.over;
  }

  protected context() {
    const seen = this.#seen;
    const { battle } = seen;
    this.#shown = encamp(battle, sheetsOf(battle));
    const goneOn = (army: string) => {
      const name = departureOf(battle, army)?.next.name;
      return name === undefined ? undefined : seen.say("camp.goneOn", { armies: [armyRef(army)], name });
    };
    this.#choices = { ...this.#choices, armies: this.#choices.armies.filter((army) => !goneOn(army)) };
    return campScreen(seen, this.#shown, this.#choices, goneOn);
  }

  override listen(closed: AbortSignal): void {
    this.#closed = closed;
    this.element.addEventListener("change", (event) => {
      const input = closest<HTMLInputElement>(event, "input");
      if (input) launch(() => this.#take(input));
    });
    const onActor = ({ uuid }: Actor) => {
      if (this.#shown.veterans.some(({ sheet }) => sheet?.uuid === uuid)) launch(() => this.render());
    };
    Hooks.on("updateActor", onActor);
    closed.addEventListener("abort", () => Hooks.off("updateActor", onActor));
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#note.clear();
  }

  async #set(choices: CampChoices): Promise<void> {
    this.#choices = choices;
    this.#note.write(choices);
    await this.render();
  }

  async #withPiece(handle: string | undefined, edit: (piece: Ref) => CampChoices): Promise<void> {
    const piece = this.#seen.refAt(handle);
    if (piece) await this.#set(edit(piece));
  }

  #take({ name, value, checked, dataset: { army = "", handle, field = "" } }: HTMLInputElement): Promise<void> {
    const choices = this.#choices;
    if (name === "name") return this.#set({ ...choices, name: value });
    if (name === "writes") return this.#set({ ...choices, writesToActors: checked });
    if (name === "army") return this.#set({ ...choices, armies: including(choices.armies, army, checked) });
    return this.#withPiece(handle, (piece) =>
      name === "comes"
        ? choose(choices, piece, { comes: checked })
        : typeIn(choices, piece, field, value === "" ? undefined : Number(value)),
    );
  }

  /** To refill a unit that would have stayed behind is to raise it again. */
  #toggleRefill(unit: Ref): CampChoices {
    const refilled = !choiceFor(this.#choices, unit).refilled;
    return choose(refill(this.#battle, this.#choices, unit, refilled), unit, { comes: refilled || undefined });
  }

  #refillAll(army: string | undefined): Promise<void> {
    const battle = this.#battle;
    const { marchers } = planCamp(battle, this.#shown, this.#choices);
    const { strength } = battle.display.aftermath;
    const units = marchers.filter(
      (one) => one.army === army && one.comes && Number(one.brings[strength]) < (one.fullStrength ?? 0),
    );
    return this.#set(units.reduce((choices, { ref }) => refill(battle, choices, ref, true), this.#choices));
  }

  #recruitFor(army: string): Promise<void> {
    return openWindow("troops", {
      name: this.#seen.name(armyRef(army)),
      ruleset: this.#battle.rules.id,
      add: async (muster) => {
        if (this.#closed?.aborted) throw new Fault(phrase("camp.closed"));
        await this.#set({ ...this.#choices, recruits: [...this.#choices.recruits, { army, muster }] });
      },
    });
  }

  async #giveOwed(army: string): Promise<void> {
    const battle = this.#battle;
    const owed = battle.display.aftermath.camp.owed?.(finalState(battle), army);
    if (owed) await sendRequest(battle, { kind: "sweep", orders: owed.orders });
  }

  #armyToSave(id: string) {
    const { armies, problem } = planCamp(this.#battle, this.#shown, { ...this.#choices, name: id, armies: [id] });
    if (problem || !armies[0]) throw faultSaying(this.#seen.say(problem ?? "camp.noArmy"));
    return armies[0];
  }

  async #draft(): Promise<void> {
    const choices = this.#choices;
    const shown = this.#shown.fingerprint;
    try {
      await lockedFor(this.element, () => sendRequest(this.#battle, { kind: "makeCamp", choices, shown }));
    } catch (error) {
      if (!this.#closed?.aborted) await this.render();
      throw error;
    }
    await this.close();
    const next = departureOf(this.#battle, choices.armies[0] ?? "")?.next;
    if (next) await openWindow("setup", next.id);
  }
}

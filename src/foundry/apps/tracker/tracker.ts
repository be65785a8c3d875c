import type { Ref } from "../../../engine/phrase.ts";
import { sendRequest } from "../../net/courier.ts";
import { activeBattle } from "../../storage/directory.ts";
import { templatePath } from "../../platform/paths.ts";
import { declarationsOf } from "../../../present/declarations.ts";
import { Perspective } from "../../../present/perspective.ts";
import { invitationOf, promptOf } from "../../../present/prompt.ts";
import { stepContext } from "../../../present/report.ts";
import { launch, say } from "../../platform/words.ts";
import { focusFirst } from "../../ui/focus.ts";
import { giveOrder } from "../../ui/orders/give-order.ts";
import { adjustField, endBattle } from "../../ui/orders/gm-forms.ts";
import { AmendDialog } from "../../ui/orders/order-dialog.ts";
import { deskActions, OrderDesk } from "../../ui/orders/order-desk.ts";
import { isSecondClick } from "../../ui/orders/prompt-actions.ts";
import { actionsOf, BattlelineWindow, type RenderOptions } from "../../ui/window.ts";
import { commanderOf } from "../../../present/tracker/commander.ts";
import { listenToTileDrags } from "./dragging.ts";
import { fieldOf } from "../../../present/tracker/field.ts";
import { headerOf } from "../../../present/tracker/header.ts";
import { LOG_PAGE, logOf } from "../../../present/tracker/log.ts";
import { roundEndOf } from "../../../present/tracker/round-end.ts";

/** The GM's other windows, which themselves open the tracker. They load when they are first wanted. */
export const gmWindows = () => import("../gm-windows.ts");

/** The battle that is on the table, as a picture of the field. */
export class Tracker extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-tracker",
    position: { width: 1000, height: 690, left: 56, top: 8 },
    window: { title: "BATTLELINE.tracker.title", icon: "fa-solid fa-chess-rook", resizable: true },
    actions: {
      ...deskActions,
      ...actionsOf<Tracker>({
        pick: (app, { handle }, event) => (isSecondClick(event) ? app.desk.pan(handle) : app.#pick(handle, event)),
        async page(app, { page = "orders" }, event) {
          await app.#turnTo(page);
          if (event.detail === 0 && page === "roundEnd")
            focusFirst(app.element, ".battleline-page .battleline-primary");
        },
        expand: (app, { key = "" }) => app.#expand(key),
        longerLog: (app) => app.#lengthenLog(),
        undo: (app) => app.#jump(app.desk.seen.battle.log.undoKey),
        redo: (app) => app.#jump(app.desk.seen.battle.log.redoKey),
        jump: (app, { id }) => app.#jump(id),
        amend: ({ desk }) => AmendDialog.openOn(desk.seen),
        open: ({ desk: { seen } }, _data, event) =>
          seen.battle.opening && !isSecondClick(event) && giveOrder(seen, seen.battle.opening, event.shiftKey),
        skip: ({ desk }) => sendRequest(desk.seen.battle, { kind: "skipOpening" }),
        sweep: ({ desk: { seen } }, _data, event) =>
          !isSecondClick(event) &&
          sendRequest(seen.battle, { kind: "sweep", orders: seen.display.roundEnd?.(seen.state).sweep ?? [] }),
        endRound: (app, _data, event) => !isSecondClick(event) && app.#endRound(),
        adjustField: ({ desk }, { id = "" }) => adjustField(desk.seen, id),
        endBattle: ({ desk }) => endBattle(desk.seen),
        export: async ({ desk }) => (await gmWindows()).exportBattle(desk.seen.battle),
        reinforce: async ({ desk }) => (await gmWindows()).Reinforcements.open(desk.seen.battle.id),
        aftermath: async ({ desk }) => (await gmWindows()).Aftermath.open(desk.seen.battle.id),
        reload: () => location.reload(),
        delegate: ({ desk }, { standing }) =>
          sendRequest(desk.seen.battle, { kind: "delegate", standing: standing === "true" }),
        fightOut: ({ desk }, _data, event) =>
          !isSecondClick(event) && sendRequest(desk.seen.battle, { kind: "fightOut" }),
        forecast: async ({ desk }) => (await gmWindows()).ForecastWindow.open(desk.seen.battle.id),
        deploy: async () => (await gmWindows()).deployUnits(),
        battles: async () => (await gmWindows()).BattleList.open(),
      }),
    },
  };

  static override PARTS = {
    header: { template: templatePath("tracker/header") },
    field: { template: templatePath("tracker/field"), scrollable: [""] },
    side: { template: templatePath("tracker/side"), scrollable: [".battleline-page"] },
  };

  /** A tracker that opens by itself leaves the focus where the user has it. */
  static async open(options = { focus: true }): Promise<Tracker> {
    await game.settings.set("battleline", "trackerOpen", true);
    return Tracker.single("tracker", Tracker, () => new Tracker(), options);
  }

  readonly desk = new OrderDesk(this, () => activeBattle()?.id);
  protected override readonly focusOrder = [
    ".battleline-prompt button",
    ".battleline-next .battleline-primary",
    ".battleline-page .battleline-primary",
    ".battleline-battlefield [aria-pressed=true]",
    ".battleline-tile-name",
  ];
  /** An order changes a few tiles of a hundred. Laying the others out again would be most of the wait for it. */
  protected override readonly steadyParts = ["field"];
  #battleId: string | undefined;
  #selected: Ref | undefined;
  #page = "orders";
  #logLength = LOG_PAGE;
  readonly #expanded = new Set<string>();

  select(actor: Ref): Promise<void> {
    this.#selected = actor;
    return this.#turnTo("orders");
  }

  /** Selects a unit or character, and chooses one of its orders as a click on that would. */
  async prepare(actor: Ref, command: string): Promise<void> {
    await this.select(actor);
    await this.desk.choose(actor, command);
  }

  protected context() {
    const battle = activeBattle();
    const { isGM } = game.user;
    if (battle?.id !== this.#battleId) this.#startOver(battle?.id);
    if (!battle) return { isGM, empty: say(isGM ? "tracker.emptyForGm" : "tracker.empty") };

    const seen = new Perspective(battle);
    const selected = this.#selected && seen.has(this.#selected) ? this.#selected : undefined;
    const armed = this.desk.armedCommand(seen);
    const declarations = declarationsOf(seen);
    const closed =
      (["roundEnd", "commander"].includes(this.#page) && seen.state.over) ||
      (this.#page === "declared" && !declarations);
    const page = closed ? "orders" : this.#page;
    const latest = battle.log.played.at(-1);
    return {
      isGM,
      ...headerOf(seen),
      ...(armed && {
        aiming: true,
        next: say("next.aim", { order: armed.label }),
      }),
      prompt: promptOf(seen),
      invitation: invitationOf(seen),
      field: fieldOf(seen, selected, armed),
      page,
      declarations,
      piece: selected && page === "orders" ? this.desk.context(seen, selected) : undefined,
      latest: latest && !selected ? stepContext(seen, latest) : undefined,
      log: page === "log" ? logOf(seen, this.#logLength, this.#expanded) : undefined,
      commander: page === "commander" ? commanderOf(seen) : undefined,
      roundEnd: page === "roundEnd" ? roundEndOf(seen) : undefined,
    };
  }

  protected override listen(): void {
    this.desk.listen();
    listenToTileDrags(this.element, this.desk);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    launch(() => game.settings.set("battleline", "trackerOpen", false));
  }

  #startOver(battleId: string | undefined): void {
    this.#battleId = battleId;
    this.#selected = undefined;
    this.desk.armed = undefined;
    this.#page = "orders";
    this.#logLength = LOG_PAGE;
  }

  /** A click on the field aims the chosen order, or else selects. */
  async #pick(handle: string | undefined, event: MouseEvent): Promise<void> {
    if (await this.desk.aim(handle, event)) return;
    const again = this.#selected && this.#page === "orders" && this.desk.seen.handleOf(this.#selected) === handle;
    this.#selected = again ? undefined : this.desk.seen.refAt(handle);
    await this.#turnTo("orders");
    // A key press counts no clicks. From a keyboard, the orders would be a whole field of tiles away.
    if (event.detail === 0 && this.#selected)
      focusFirst(this.element, ".battleline-commands button", ".battleline-side button");
  }

  #turnTo(page: string): Promise<void> {
    this.#page = page;
    return this.desk.disarm();
  }

  async #expand(key: string): Promise<void> {
    if (!this.#expanded.delete(key)) this.#expanded.add(key);
    await this.render({ parts: ["side"] });
  }

  async #lengthenLog(): Promise<void> {
    this.#logLength += LOG_PAGE;
    await this.render({ parts: ["side"] });
  }

  async #jump(to: string | undefined): Promise<void> {
    if (to !== undefined) await sendRequest(this.desk.seen.battle, { kind: "jump", to });
  }

  async #endRound(): Promise<void> {
    const { battle, display, state } = this.desk.seen;
    const order = display.roundEnd?.(state).order;
    if (order) await sendRequest(battle, { kind: "give", order });
    this.#selected = undefined;
    await this.#turnTo("orders");
  }
}

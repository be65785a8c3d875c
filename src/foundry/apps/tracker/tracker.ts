import { stepContext } from "../../../present/cards/report.ts";
import { statusOf } from "../../../present/status/status.ts";
import { commanderOf } from "../../../present/tracker/commander.ts";
import { DrawnTiles } from "../../../present/tracker/drawn-tiles.ts";
import { fieldOf } from "../../../present/tracker/field.ts";
import { headerOf } from "../../../present/tracker/header.ts";
import { LOG_PAGE, logOf } from "../../../present/tracker/log.ts";
import { roundEndOf } from "../../../present/tracker/round-end.ts";
import { delegatedArmies } from "../../../referee/delegating.ts";
import { perspectiveOf } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { connection } from "../../platform/connection.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch, say } from "../../platform/words.ts";
import { activeBattle } from "../../storage/directory.ts";
import { actionsOf, repeatable } from "../../ui/actions.ts";
import { focusFirst } from "../../ui/focus.ts";
import { openWindow, type TrackerOptions } from "../../ui/open-window.ts";
import { giveOrder } from "../../ui/orders/give-order.ts";
import { adjustField, endBattle } from "../../ui/orders/gm-forms.ts";
import { deskActions, OrderDesk } from "../../ui/orders/order-desk.ts";
import type { Parts } from "../../ui/patch.ts";
import { BattlelineWindow, type RenderOptions } from "../../ui/window.ts";
import { listenToTileDrags } from "./dragging.ts";
import { listenForLines } from "./lines.ts";
import { animateField } from "./motion.ts";
import { watchForOffer } from "./offer-focus.ts";
import { trackerPosition } from "./placement.ts";
import { step } from "./stepping.ts";
import { refitOnResize } from "./tile-size.ts";
import { listenToToolsMenu, rememberToolsMenu } from "./tools-menu.ts";
import { pointAtLesson, tutorialActions, tutorialContext } from "./tutorial.ts";

/** The battle that is on the table, as a picture of the field. */
export class Tracker extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-tracker",
    window: { title: "BATTLELINE.tracker.title", icon: "fa-solid fa-chess-rook", resizable: true },
    actions: {
      ...deskActions,
      ...tutorialActions,
      ...actionsOf<Tracker>({
        pick: repeatable((app, { handle }, event) =>
          event.detail > 1 ? app.desk.pan(handle) : app.#pick(handle, event),
        ),
        async page(app, { page = "orders" }, event) {
          await app.#turnTo(page);
          if (event.detail === 0 && page === "roundEnd")
            focusFirst(app.element, ".battleline-page .battleline-primary");
        },
        async several(app) {
          app.#page = "orders";
          await app.desk.toggleGroup();
        },
        expand: repeatable((app, { key = "" }) => app.#expand(key)),
        toDecisions: (app) => focusFirst(app.element, ".battleline-decision button"),
        longerLog: (app) => app.#lengthenLog(),
        undo: repeatable((app) => step(() => app.desk.seen.battle, "undoKey")),
        redo: repeatable((app) => step(() => app.desk.seen.battle, "redoKey")),
        jump: ({ desk }, { id: to = "" }) => sendRequest(desk.seen.battle, { kind: "jump", to }),
        amend: async ({ desk }) => (await import("../../ui/orders/order-dialog.ts")).AmendDialog.openOn(desk.seen),
        open: ({ desk: { seen } }, _data, event) =>
          seen.battle.opening && giveOrder(seen, seen.battle.opening, event.shiftKey),
        skip: ({ desk }) => sendRequest(desk.seen.battle, { kind: "skipOpening" }),
        sweep: ({ desk: { seen } }) =>
          sendRequest(seen.battle, { kind: "sweep", orders: seen.display.roundEnd?.(seen.state).sweep ?? [] }),
        endRound: (app) => app.#endRound(),
        adjustField: ({ desk }, { id = "" }) => adjustField(desk.seen, id),
        endBattle: ({ desk }) => endBattle(desk.seen),
        export: async ({ desk }) => (await import("../transfer.ts")).exportBattle(desk.seen.battle),
        reinforce: ({ desk }) => openWindow("reinforcements", desk.seen.battle.id),
        chronicle: ({ desk }) => openWindow("chronicle", desk.seen.battle.id),
        aftermath: ({ desk }) => openWindow("aftermath", desk.seen.battle.id),
        delegate: (app, { handle, standing }) => app.#delegate(handle, standing === "true"),
        fightOut: ({ desk }) => sendRequest(desk.seen.battle, { kind: "fightOut" }),
        forecast: ({ desk }) => openWindow("forecast", desk.seen.battle.id),
        deploy: async () => (await import("../../scene/commands.ts")).deployUnits(),
        battles: () => openWindow("battles"),
      }),
    },
  };

  static override PARTS = {
    header: { template: templatePath("tracker/header") },
    field: { template: templatePath("tracker/field"), scrollable: [""] },
    side: { template: templatePath("tracker/side"), scrollable: [".battleline-page"] },
  };

  static async open({ focus = true, select, command }: TrackerOptions = {}): Promise<void> {
    await game.settings.set("battleline", "trackerOpen", true);
    const tracker = await Tracker.single("tracker", Tracker, () => new Tracker({ position: trackerPosition() }), {
      focus,
    });
    if (!select) return;
    tracker.desk.selection.set(select);
    await tracker.#turnTo("orders");
    if (command !== undefined) await tracker.desk.choose(select, command);
  }

  readonly desk = new OrderDesk(this, () => activeBattle()?.id);
  override readonly focusOrder = [
    ".battleline-prompt button",
    ".battleline-next .battleline-primary",
    ".battleline-page .battleline-primary",
    ".battleline-battlefield [aria-pressed=true]",
    ".battleline-tile-name",
  ];
  /** An order changes little. Replacing a part would have all of it laid out again, and at once. */
  readonly steadyParts = Object.keys(Tracker.PARTS);
  readonly #tiles = new DrawnTiles();
  #battleId: string | undefined;
  #followOffer: (() => void) | undefined;
  #page = "orders";
  #logLength = LOG_PAGE;
  readonly #expanded = new Set<string>();

  protected context() {
    const battle = activeBattle();
    const { isGM } = game.user;
    this.#tiles.begin();
    if (battle?.id !== this.#battleId) this.#startOver(battle?.id);
    if (!battle) return { isGM, empty: say(isGM ? "tracker.emptyForGm" : "tracker.empty") };

    const seen = perspectiveOf(battle);
    this.desk.selection.follow(seen);
    const { piece: selected, group } = this.desk.selection;
    const armed = this.desk.armedCommand(seen);
    const status = statusOf(seen, connection.isBehind);
    const closed =
      (["roundEnd", "commander"].includes(this.#page) && seen.state.over) ||
      (this.#page === "declared" && !status.declarations);
    const page = closed ? "orders" : this.#page;
    const latest = battle.log.played.at(-1);
    return {
      isGM,
      ...status,
      ...headerOf(seen),
      ...(armed && {
        aiming: true,
        next: say("next.aim", { order: armed.label }),
      }),
      field: fieldOf(seen, selected, armed, group, this.#tiles),
      page,
      piece: selected && page === "orders" ? this.desk.context(seen, selected, { shortcuts: true }) : undefined,
      group: page === "orders" ? this.desk.groupContext(seen) : undefined,
      tutorial: tutorialContext(seen, { page, selected, armed: armed?.id, hasGroup: group !== undefined }),
      latest: latest && !selected ? stepContext(seen, latest) : undefined,
      log: page === "log" ? logOf(seen, this.#logLength, this.#expanded) : undefined,
      commander: page === "commander" ? commanderOf(seen) : undefined,
      roundEnd: page === "roundEnd" ? roundEndOf(seen) : undefined,
    };
  }

  override listen(closed: AbortSignal): void {
    this.desk.listen(closed);
    listenToTileDrags(this.element, this.desk);
    listenToToolsMenu(this.element);
    listenForLines(this.element, closed);
    refitOnResize(this.element, closed);
  }

  protected override _replaceHTML(parts: Parts, content: HTMLElement, options: object): void {
    const restoreMenu = rememberToolsMenu(content);
    this.#followOffer = watchForOffer(content);
    animateField(content, parts.field);
    super._replaceHTML(parts, content, options);
    if (parts.field) this.#tiles.commit();
    restoreMenu();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#followOffer?.();
    pointAtLesson(this.element);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    launch(() => game.settings.set("battleline", "trackerOpen", false));
  }

  #startOver(battleId: string | undefined): void {
    this.#battleId = battleId;
    this.desk.selection.set(undefined);
    this.desk.armed = undefined;
    this.#page = "orders";
    this.#logLength = LOG_PAGE;
  }

  /** A click on the field aims the chosen order, or else selects. */
  async #pick(handle: string | undefined, event: MouseEvent): Promise<void> {
    if (await this.desk.aim(handle, event)) return;
    const { selection, seen } = this.desk;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    selection.pick(seen, handle, { adds, shown: this.#page === "orders" });
    await this.#turnTo("orders");
    // A key press counts no clicks. From a keyboard, the orders would be a whole field of tiles away.
    if (event.detail === 0 && selection.piece && !adds)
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

  #delegate(handle: string | undefined, standing: boolean): Promise<void> {
    const { seen } = this.desk;
    const army = seen.refAt(handle)?.id ?? "";
    const others = delegatedArmies(seen.battle).filter((other) => other !== army);
    return sendRequest(seen.battle, { kind: "delegate", armies: standing ? [...others, army] : others });
  }

  async #endRound(): Promise<void> {
    const { battle, display, state } = this.desk.seen;
    const order = display.roundEnd?.(state).order;
    if (order) await sendRequest(battle, { kind: "give", order });
    // The GM may have gone on to something else meanwhile.
    if (this.#page !== "roundEnd") return;
    this.desk.selection.set(undefined);
    await this.#turnTo("orders");
  }
}

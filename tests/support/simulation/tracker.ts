// A seat's tracker, pressed as a user would press it: a control that the templates do not draw cannot be clicked.
import { deskOf } from "../../../src/present/orders/desk.ts";
import { menuFor } from "../../../src/present/orders/menu.ts";
import { pieceContext } from "../../../src/present/pieces.ts";
import { choresOf } from "../../../src/present/status/round-controls.ts";
import { Selection } from "../../../src/present/orders/selection.ts";
import { fieldOf } from "../../../src/present/tracker/field.ts";
import { headerOf } from "../../../src/present/tracker/header.ts";
import { roundEndOf } from "../../../src/present/tracker/round-end.ts";
import { html } from "./markup.ts";

/** The data attributes in a tag, or in a selector. */
export const dataIn = (text) =>
  Object.fromEntries([...text.matchAll(/data-([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]));

export class SimulatedTracker {
  selection = new Selection();
  page = "orders";
  armed;
  clicks = 0;

  constructor(private readonly seat) {}

  get desk() {
    this.selection.follow(this.seat.seen);
    return { page: this.page, selected: this.selection.piece, armed: this.armed?.command, hasGroup: false };
  }

  #markup(action) {
    const { seen, status } = this.seat;
    const { page, selected, armed } = this.desk;
    if (action === "pick") return html("tracker/field", { field: fieldOf(seen, selected, undefined) });
    const context = {
      ...status,
      ...headerOf(seen),
      isGM: seen.user.isGM,
      aiming: armed !== undefined,
      page,
      roundEnd: page === "roundEnd" && roundEndOf(seen),
      piece: selected && { ...pieceContext(seen, selected), ...deskOf(seen, selected, { armed, shortcuts: true }) },
    };
    return html("tracker/header", context) + html("tracker/side", context);
  }

  shows(control) {
    const tags = this.#markup(control.action).match(/<[^>]*data-action[^>]*>/g);
    const fits = (data) => Object.entries(control).every(([name, value]) => data[name] === value);
    return tags.some((tag) => !tag.includes("aria-disabled") && fits(dataIn(tag)));
  }

  async click(control) {
    if (!this.shows(control)) throw new Error(`The tracker does not show ${JSON.stringify(control)}.`);
    this.clicks += 1;
    const { seat, armed } = this;
    const { seen } = seat;
    const { action, handle, command, target, page, chore } = control;
    this.armed = undefined;
    const end = seen.display.roundEnd?.(seen.state);
    if (action === "command") await this.#order({ handle, command }, target);
    else if (action === "aim" || (action === "pick" && armed)) await this.#order(armed, target ?? handle);
    else if (action === "pick") this.selection.pick(seen, handle, { shown: this.page === "orders" });
    else if (action === "chore")
      await seat.does({ kind: "sweep", orders: choresOf(seen).find(({ id }) => id === chore).orders });
    else if (action === "sweep") await seat.does({ kind: "sweep", orders: end.sweep });
    else if (action === "open") await seat.does({ kind: "give", order: seen.battle.opening });
    else if (action === "endRound") await seat.does({ kind: "give", order: end.order });
    if (action !== "sweep") this.page = page ?? "orders";
  }

  async #order({ handle, command }, target) {
    const { seen } = this.seat;
    const { open } = menuFor(seen, seen.refAt(handle)).find(({ id }) => id === command);
    const choice = open.find((one) => one.target === target);
    if (choice) await this.seat.does({ kind: "give", order: choice.order });
    else this.armed = { handle, command };
  }
}

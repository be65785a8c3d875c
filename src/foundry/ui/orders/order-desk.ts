// Choosing an order and its target. The tracker, the command panel and the unit sheet each have a desk.
import { headlineOf } from "../../../engine/order.ts";
import { phrase, type Phrase, type Ref, sameRef } from "../../../engine/phrase.ts";
import type { Order } from "../../../engine/ruleset.ts";
import { deskOf } from "../../../present/orders/desk.ts";
import { GROUP, groupDeskOf, groupMenu } from "../../../present/orders/group.ts";
import { type Choice, type Command, menuFor } from "../../../present/orders/menu.ts";
import { isAdjustable } from "../../../present/orders/overrules.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { pieceContext } from "../../../present/pieces.ts";
import { Selection } from "../../../present/orders/selection.ts";
import { perspectiveOn, players } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { refreshCount } from "../../platform/refresh.ts";
import { isOn } from "../../platform/settings.ts";
import { faultSaying, launch } from "../../platform/words.ts";
import { actionsOf, closest, cumulative, repeatable } from "../actions.ts";
import { focusFirst } from "../focus.ts";
import { panTo, tokenInSight } from "../pan.ts";
import { giveChoice, giveOrder, preferences } from "./give-order.ts";
import { adjustPiece } from "./gm-forms.ts";
import { showOddsOnPointing } from "./odds.ts";
import { startOrderDrag } from "./order-drag.ts";
import { giveToGroup } from "./order-group.ts";
import { showPending } from "./pending.ts";
import { markPointedTargets } from "./pointing.ts";
import { promptActions } from "./prompt-actions.ts";
import { storyActions } from "./story-actions.ts";

interface Host {
  id: string;
  element: HTMLElement;
  render(): Promise<unknown>;
}

/** In milliseconds. */
const LONGEST_UNDRAWN = 150;

export class OrderDesk {
  readonly selection = new Selection();
  /** The order that has been chosen and still needs its target. Without an actor, it is for the selected group. */
  armed: { actor: Ref | undefined; command: string } | undefined;
  /** Advice holds only for the battle as it stood when it was asked for. */
  #suggestion: { piece: Ref; head: string; order?: Order; reason: Phrase } | undefined;
  /** The piece whose "More" is open. */
  #unfolded: Ref | undefined;

  constructor(
    private readonly host: Host,
    private readonly battleId: () => string | undefined,
  ) {}

  get seen(): Perspective {
    return perspectiveOn(this.battleId());
  }

  #menuOf(seen: Perspective, actor: Ref | undefined): Command[] {
    if (!actor) return groupMenu(seen, this.selection.group ?? []);
    return seen.has(actor) ? menuFor(seen, actor) : [];
  }

  #give(seen: Perspective, actor: Ref | undefined, choice: Choice, event?: MouseEvent): Promise<void> {
    return actor ? giveChoice(seen, choice, event) : giveToGroup(seen, this.selection.group ?? [], choice);
  }

  /** The chosen order, for as long as it is still open. */
  armedCommand(seen: Perspective, armed = this.armed): Command | undefined {
    return armed && this.#menuOf(seen, armed.actor).find(({ id, open }) => id === armed.command && open.length > 0);
  }

  /** Gives an order that needs no target, and otherwise waits for one. */
  async choose(actor: Ref | undefined, id: string, event?: MouseEvent): Promise<void> {
    const { seen, armed } = this;
    const command = this.#menuOf(seen, actor).find((one) => one.id === id);
    const [first] = command?.open ?? [];
    if (!first) throw faultSaying(seen.say(command?.whyNot ?? phrase("orders.notOnOffer")));
    const again = event && armed?.command === id && (actor ? sameRef(armed.actor, actor) : !armed.actor);
    this.armed = first.aim && !again ? { actor, command: id } : undefined;
    await this.host.render();
    if (this.armed && !event?.detail) focusFirst(this.host.element, ".battleline-targets button");
    if (!first.aim) await this.#give(seen, actor, first, event);
  }

  /** Gives the chosen order against a target. False if that is not one of its targets. */
  async aim(target: string | undefined, event: MouseEvent, armed = this.armed): Promise<boolean> {
    const { seen } = this;
    const choice = this.armedCommand(seen, armed)?.choices.find((one) => one.target === target);
    if (!choice) return false;
    if (!choice.refusal) this.armed = undefined;
    // An order that goes through has the window drawn anyway, and a large field is too slow to draw twice.
    const drawnAt = refreshCount();
    const redraw = () => launch(() => refreshCount() === drawnAt && this.host.render());
    const patience = setTimeout(redraw, LONGEST_UNDRAWN);
    await this.#give(seen, armed?.actor, choice, event).finally(() => {
      clearTimeout(patience);
      redraw();
    });
    return true;
  }

  async disarm(): Promise<void> {
    this.armed = undefined;
    await this.host.render();
  }

  /** Changes the selection, which drops an order that was chosen for the old one. */
  select(change: () => void): Promise<void> {
    change();
    return this.disarm();
  }

  async toggleGroup(): Promise<void> {
    await this.select(() => this.selection.toggleGroup(this.seen));
    if (this.selection.group) focusFirst(this.host.element, ".battleline-members button");
  }

  async toggleMore(handle: string | undefined): Promise<void> {
    const piece = this.seen.refAt(handle);
    this.#unfolded = sameRef(this.#unfolded, piece) ? undefined : piece;
    await this.disarm();
    this.host.element.querySelector(".battleline-more")?.scrollIntoView({ block: "nearest" });
  }

  async suggest(piece: Ref): Promise<void> {
    const { suggestionFor } = await import("../../../present/orders/suggestion.ts");
    const { seen } = this;
    this.#suggestion = { piece, head: seen.battle.log.head, ...(await suggestionFor(seen, piece)) };
    await this.disarm();
  }

  async followSuggestion(event: MouseEvent): Promise<void> {
    const order = this.#suggestion?.order;
    if (order) await giveOrder(this.seen, order, event.shiftKey);
  }

  #suggestionContext(seen: Perspective, ref: Ref) {
    const { piece, head, order, reason } = this.#suggestion ?? {};
    if (!reason || head !== seen.battle.log.head || !sameRef(piece, ref)) return undefined;
    return { headline: order && seen.say(headlineOf(seen.battle.rules, seen.state, order)), reason: seen.say(reason) };
  }

  /** The order that a click here would give: on a target of the chosen order, or on an order that needs no target. */
  #orderAt(event: Event) {
    const { target, handle, command } =
      closest(event, "[data-target], [data-handle]:not([aria-disabled=true])")?.dataset ?? {};
    if (command === undefined && (!this.armed || (target ?? handle) === undefined)) return undefined;
    // A window that closes with its battle hands the focus to buttons that are about to go as well.
    if (this.battleId() === undefined) return undefined;
    const { seen } = this;
    const actor = command === undefined ? this.armed?.actor : seen.refAt(handle);
    const commands = actor && seen.has(actor) ? menuFor(seen, actor) : [];
    const choices = commands.find(({ id }) => id === (command ?? this.armed?.command))?.open ?? [];
    const order = choices.find(
      (choice) => choice.target === (command === undefined ? (target ?? handle) : target),
    )?.order;
    return (
      actor && order && { seen, order, place: this.host.element.querySelector(`[data-odds="${seen.handleOf(actor)}"]`) }
    );
  }

  async pan(handle: string | undefined): Promise<void> {
    const { seen } = this;
    const unit = seen.refAt(handle);
    if (unit) await panTo(seen.battle.id, unit);
  }

  /** `listsAll` is for a window that has no tiles to click. */
  groupContext(seen: Perspective, { listsAll = false } = {}) {
    const { group: units, gathers } = this.selection;
    const armed = this.armed?.actor ? undefined : this.armed?.command;
    return units && { ...groupDeskOf(seen, units, { armed, listsAll, gathers }), idPrefix: `${this.host.id}-group` };
  }

  context(seen: Perspective, ref: Ref, { shortcuts = false } = {}) {
    const { armed } = this;
    const chosen = sameRef(armed?.actor, ref) ? armed?.command : undefined;
    const holder = seen.battle.handed.find(({ piece }) => sameRef(piece, ref))?.user;
    const gm =
      game.user.isGM && !seen.state.over
        ? {
            ...preferences,
            mayDeclare: isOn("declareFirst"),
            ofPiece: ref.kind !== "army",
            adjustable: isAdjustable(seen, ref),
            players: players().map(({ id, name }) => ({ id, name, selected: id === holder })),
          }
        : undefined;
    const onMap = tokenInSight(seen.battle.id, ref) !== undefined;
    return {
      ...pieceContext(seen, ref),
      onMap,
      suggestion: this.#suggestionContext(seen, ref),
      idPrefix: `${this.host.id}-${seen.handleOf(ref)}`,
      ...deskOf(seen, ref, { armed: chosen, shortcuts, unfolded: sameRef(this.#unfolded, ref) }),
      gm,
    };
  }

  listen(closed: AbortSignal): void {
    const { element } = this.host;
    showPending(element, closed);
    markPointedTargets(element);
    element.addEventListener("change", (event) => this.#onChange(event), { capture: true });
    showOddsOnPointing(element, (event) => this.#orderAt(event));
    element.addEventListener("dragstart", (event) => startOrderDrag(event, () => this.seen));
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !(this.armed ?? this.selection.group)) return;
      // Foundry would close every window.
      event.stopPropagation();
      launch(() => (this.armed ? this.disarm() : this.toggleGroup()));
    });
  }

  #onChange(event: Event): void {
    const input = closest<HTMLInputElement>(event, "[data-desk]");
    if (!input) return;
    // A sheet would take it for an edit of its document.
    event.stopPropagation();
    const { desk, handle } = input.dataset;
    if (desk === "review" || desk === "declare") preferences[desk] = input.checked;
    if (desk !== "hand") return;
    launch(() => {
      const { seen } = this;
      const piece = seen.refAt(handle);
      return piece && sendRequest(seen.battle, { kind: "hand", piece, user: input.value || null });
    });
  }
}

const ownActions = actionsOf<{ desk: OrderDesk }>({
  command({ desk }, { handle, command = "", target }, event) {
    const actor = desk.seen.refAt(handle);
    if (!actor && handle !== GROUP) return undefined;
    return target === undefined ? desk.choose(actor, command, event) : desk.aim(target, event, { actor, command });
  },
  several: ({ desk }) => desk.toggleGroup(),
  member: repeatable(({ desk }, { handle }) => desk.select(() => desk.selection.toggle(desk.seen, handle))),
  // The next unit's order may have the same target. The same order cannot go twice, since giving it drops the choice.
  aim: cumulative(({ desk }, { target }, event) => desk.aim(target, event)),
  suggest({ desk }, { handle }) {
    const piece = desk.seen.refAt(handle);
    return piece && desk.suggest(piece);
  },
  followSuggestion: ({ desk }, _data, event) => desk.followSuggestion(event),
  playPiece({ desk: { seen } }, { handle }) {
    const piece = seen.refAt(handle);
    return piece && sendRequest(seen.battle, { kind: "playPiece", piece });
  },
  pan: ({ desk }, { handle }) => desk.pan(handle),
  more: repeatable(({ desk }, { handle }) => desk.toggleMore(handle)),
  disarm: ({ desk }) => desk.disarm(),
  adjust({ desk: { seen } }, { handle }) {
    const piece = seen.refAt(handle);
    return piece && adjustPiece(seen, piece);
  },
});

export const deskActions = { ...promptActions, ...storyActions, ...ownActions };

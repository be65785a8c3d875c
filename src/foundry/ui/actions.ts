// The one way in which a click becomes work: in a window, on a chat card and in the token HUD.
import { launch } from "../platform/words.ts";

type ClickAction<Owner> = (owner: Owner, data: DOMStringMap, event: MouseEvent) => unknown;
type Handlers<Owner> = Record<string, (this: Owner, event: MouseEvent, target: HTMLElement) => void>;

const repeatables = new WeakSet<object>();
const cumulatives = new WeakSet<object>();

/** Marks an action that counts every click, however fast they come, such as Undo. */
export function repeatable<Owner>(action: ClickAction<Owner>): ClickAction<Owner> {
  repeatables.add(action);
  return action;
}

/** Marks an action that may be asked for again while it is under way, such as moving a row. A double click is still one. */
export function cumulative<Owner>(action: ClickAction<Owner>): ClickAction<Owner> {
  cumulatives.add(action);
  return action;
}

/** By window or card, the buttons whose work has not finished. */
const underWay = new WeakMap<object, Set<string>>();

/** What a button does, which stays the same when it is drawn again. */
export const purposeOf = ({ dataset }: HTMLElement): string =>
  JSON.stringify(Object.entries(dataset).filter(([name]) => !/^(tooltip|ready)/.test(name)));

/**
 * The second click of a double click would make a thing twice, or fall on whatever has taken the button's place. So it
 * does nothing, and nor does a click on a button whose work is still under way.
 */
async function runOnce<Owner extends object>(
  action: ClickAction<Owner>,
  owner: Owner,
  event: MouseEvent,
  target: HTMLElement,
): Promise<void> {
  const busy = underWay.get(owner) ?? new Set();
  // A toggle that shows its new state already does the opposite now.
  const purpose = purposeOf(target) + target.ariaPressed;
  if (event.detail > 1 || (busy.has(purpose) && !cumulatives.has(action))) return;
  underWay.set(owner, busy.add(purpose));
  try {
    await action(owner, target.dataset, event);
  } finally {
    busy.delete(purpose);
  }
}

/** A window may open under the pointer between the two clicks of a double click. The second must not answer it unread. */
export function ignoreOpeningClick(window: HTMLElement): void {
  let clickedHere = false;
  const onClick = (event: MouseEvent) => {
    clickedHere ||= event.detail === 1;
    if (clickedHere || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener("click", onClick, { capture: true });
}

/** Makes ApplicationV2 actions that are handed their button's data, and whose failures reach the user. */
export function actionsOf<Owner extends object>(actions: Record<string, ClickAction<Owner>>): Handlers<Owner> {
  const handlerFor = (action: ClickAction<Owner>) =>
    function (this: Owner, event: MouseEvent, target: HTMLElement): void {
      launch(() =>
        repeatables.has(action) ? action(this, target.dataset, event) : runOnce(action, this, event, target),
      );
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, handlerFor(action)]));
}

/** Does for an element that is no window of Battleline's what ApplicationV2 does for one. */
export function listenForActions<Owner>(element: HTMLElement, owner: Owner, handlers: Handlers<Owner>): void {
  element.addEventListener("click", (event) => {
    const target = closest(event, "[data-action]");
    const handler = target && element.contains(target) ? handlers[target.dataset.action ?? ""] : undefined;
    if (!target || !handler) return;
    // The chat log and the HUD are applications with actions of their own.
    event.stopPropagation();
    handler.call(owner, event, target);
  });
}

// A window can be detached into another browser window, where `instanceof Element` is false.
const isElement = (target: unknown): target is Element =>
  typeof target === "object" && target !== null && "closest" in target;

export const closest = <Found extends HTMLElement = HTMLElement>(event: Event, selector: string): Found | undefined =>
  (isElement(event.target) ? event.target.closest<Found>(selector) : null) ?? undefined;

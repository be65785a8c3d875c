// Brings a part of a window up to date in place, where replacing it would be slow or would disturb someone typing.
import morphdom from "morphdom";

const TEXT_FIELD = ":is(input[type=text], input[type=number], input[type=search], textarea)";
const CONTROL = "input, select, textarea";
/** Replaced, these would never report what had been typed, or the file that was being chosen. */
const IN_USE = `${TEXT_FIELD}:focus, input[type=file]`;

/** Fields that have been typed in since they last reported a change. */
const unfinished = new WeakSet<EventTarget>();

export function watchTyping(element: HTMLElement): void {
  element.addEventListener("input", ({ target }) => target && unfinished.add(target));
  for (const type of ["change", "focusout"])
    element.addEventListener(type, ({ target }) => target && unfinished.delete(target));
}

function needsUpdate(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (unfinished.has(shown)) return false;
  // A template marks an element so where it has left out all but its classes, since the page has the rest already.
  if (fresh.hasAttribute("data-kept")) {
    if (shown.className !== fresh.className) shown.className = fresh.className;
    return false;
  }
  // morphdom empties a select in which no option is marked, where a browser shows the first.
  if (fresh.matches("select")) fresh.querySelector("option:checked")?.toggleAttribute("selected", true);
  // A control can show a refused value while its markup is unchanged.
  return !shown.isEqualNode(fresh) || shown.matches(CONTROL) || shown.querySelector(CONTROL) !== null;
}

/**
 * To put a new element before others that have ids, morphdom takes each of those out and back in, and they are laid out
 * afresh. So every newcomer that is marked `data-slotted` is first given an empty place.
 */
function makeRoom(shown: Element, fresh: HTMLElement): void {
  const find = (id: string | undefined) => (id ? shown.ownerDocument.getElementById(id) : null);
  for (const newcomer of [...fresh.querySelectorAll("[data-slotted]")].reverse()) {
    if (!find(newcomer.id)) find(newcomer.nextElementSibling?.id)?.before(newcomer.cloneNode());
  }
}

function patch(shown: Element, fresh: HTMLElement): void {
  makeRoom(shown, fresh);
  morphdom(shown, fresh, { onBeforeElUpdated: needsUpdate });
}

export type Parts = Record<string, HTMLElement>;

/** Patches the `steady` parts, and those with a field that may be in use. Gives the other parts, for Foundry to replace. */
export function patchParts(parts: Parts, content: HTMLElement, steady: readonly string[] = []): Parts {
  const others: Parts = {};
  for (const [name, fresh] of Object.entries(parts)) {
    const shown = content.querySelector(`[data-application-part=${name}]`);
    if (shown && (steady.includes(name) || shown.querySelector(IN_USE))) patch(shown, fresh);
    else others[name] = fresh;
  }
  return others;
}

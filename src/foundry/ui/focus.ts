// Keeps a window usable by keyboard alone.
import { purposeOf } from "./actions.ts";

const CONTROLS = ".window-content :is(button, input, select, textarea, summary):not(:disabled, [hidden])";

/** Foundry has uses of its own for these keys, such as pausing the game, whenever the focus is not in a form. */
const OWN_KEYS = new Set(["Tab", " ", "Enter"]);

export function keepKeys(element: HTMLElement): void {
  element.addEventListener("keydown", (event) => OWN_KEYS.has(event.key) && event.stopPropagation());
}

/** Focuses the first of these that the window has, or else its first control. */
export function focusFirst(element: HTMLElement, ...selectors: string[]): void {
  const found = [...selectors, CONTROLS].map((selector) => element.querySelector<HTMLElement>(selector)).find(Boolean);
  found?.focus({ preventScroll: selectors.length === 0 });
}

/**
 * After a render Foundry gives the focus back only to a control with an id or a name. This notes what the focused
 * control does, and gives the function that finds its like afterwards, or else the first of `fallbacks`.
 */
export function rememberFocus(element: HTMLElement | undefined, fallbacks: readonly string[]): () => void {
  const focused = element?.querySelector<HTMLElement>(".window-content :focus");
  if (!element || !focused) return () => {};
  const purpose = purposeOf(focused);
  return () => {
    const { activeElement, body } = element.ownerDocument;
    // A patch can turn the focused button into another, which the next key must not press unread.
    const isRepurposed = activeElement === focused && purposeOf(focused) !== purpose;
    if (activeElement !== body && activeElement !== null && !isRepurposed) return;
    const controls = purpose === "[]" ? [] : [...element.querySelectorAll<HTMLElement>(CONTROLS)];
    const like = controls.find((control) => purposeOf(control) === purpose);
    if (like) like.focus({ preventScroll: true });
    else focusFirst(element, ...fallbacks);
  };
}

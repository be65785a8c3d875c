// The menu of the GM's tools, which works as the menu of a desktop program does.
import { closest } from "../../ui/actions.ts";

const BUTTON = "#battleline-tools-button";
const MENU = "#battleline-tools-menu";

const itemsIn = (window: HTMLElement) => [...window.querySelectorAll<HTMLElement>(`${MENU} button:enabled`)];
const isOpen = (window: HTMLElement) => window.querySelector(`${MENU}:not([hidden])`) !== null;

function setOpen(window: HTMLElement, open: boolean): void {
  window.querySelector(MENU)?.toggleAttribute("hidden", !open);
  window.querySelector(BUTTON)?.setAttribute("aria-expanded", String(open));
}

function openAt(window: HTMLElement, index: number): void {
  setOpen(window, true);
  itemsIn(window).at(index)?.focus();
}

function close(window: HTMLElement): void {
  window.querySelector<HTMLElement>(BUTTON)?.focus();
  setOpen(window, false);
}

/** The place of the item that a key leads to from the one at `from`, which is -1 on the menu's button. */
function itemAfterKey(key: string, labels: readonly string[], from: number): number | undefined {
  if (key === "ArrowDown") return (from + 1) % labels.length;
  if (key === "ArrowUp") return (from > 0 ? from : labels.length) - 1;
  if (key === "Home") return 0;
  if (key === "End") return labels.length - 1;
  if (key.length > 1) return undefined;
  const matching = labels.flatMap((label, index) => (label.toLowerCase().startsWith(key.toLowerCase()) ? index : []));
  return matching.find((index) => index > from) ?? matching[0];
}

function onKey(window: HTMLElement, event: KeyboardEvent): void {
  const { key } = event;
  if (!closest(event, `${BUTTON}, ${MENU}`) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!isOpen(window) && !key.startsWith("Arrow")) return;
  // Foundry would close the window on Escape, pan the scene on an arrow, and has uses for most letters.
  event.stopImmediatePropagation();
  if (key === "Escape" || key === "Tab") return close(window);
  const items = itemsIn(window);
  const labels = items.map(({ textContent }) => textContent.trim());
  const to = itemAfterKey(
    key,
    labels,
    items.findIndex((item) => item === event.target),
  );
  if (to === undefined) return;
  event.preventDefault();
  openAt(window, to);
}

export function listenToToolsMenu(window: HTMLElement): void {
  // While capturing, so that the focus is back on the button before a tool opens a window and takes it there.
  const first = { capture: true };
  window.addEventListener("keydown", (event) => onKey(window, event), first);
  window.addEventListener(
    "click",
    (event) => {
      if (!closest(event, `${BUTTON}, ${MENU} button`)) return;
      if (isOpen(window)) close(window);
      else openAt(window, 0);
    },
    first,
  );
  window.addEventListener("focusout", (event) => {
    const controls = [window.querySelector(BUTTON), ...itemsIn(window)];
    if (closest(event, `${BUTTON}, ${MENU}`) && !controls.some((control) => control === event.relatedTarget))
      setOpen(window, false);
  });
}

/** A player's order draws the header anew. Call this before, and what it gives after, and an open menu stays open. */
export function rememberToolsMenu(content: HTMLElement): () => void {
  if (!isOpen(content)) return () => {};
  const focused = itemsIn(content).findIndex((item) => item.matches(":focus"));
  return () => openAt(content, Math.min(Math.max(0, focused), itemsIn(content).length - 1));
}

// A window that is about to close on what it has sent takes no further edit, which would be lost.
import { connection } from "../platform/connection.ts";

const EDITS = ["mousedown", "click", "keydown", "paste", "drop"];
const HARMLESS_KEYS = new Set(["Tab", "Escape"]);

function turnAway(event: Event): void {
  if ("key" in event && HARMLESS_KEYS.has(String(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
}

/** It is not made inert, which would cost it the focus. */
export async function lockedFor(window: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  const content = window.querySelector(".window-content") ?? window;
  const over = new AbortController();
  for (const type of EDITS) content.addEventListener(type, turnAway, { capture: true, signal: over.signal });
  content.ariaBusy = "true";
  try {
    await connection.unlessDropped(work());
  } finally {
    over.abort();
    content.ariaBusy = null;
  }
}

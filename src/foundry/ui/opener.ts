// v14 can detach a window into a browser window of its own. A dialog belongs in the one from which it was opened.
import { besideWindow } from "../platform/compat.ts";

let lastUsed: object | undefined;

/** Takes note, until it closes, of whether this is the window that the user last clicked or typed in. */
export function watchUse(app: { element: HTMLElement }, closed: AbortSignal): void {
  const options = { signal: closed, capture: true };
  const forget = () => {
    if (lastUsed === app) lastUsed = undefined;
  };
  for (const type of ["pointerdown", "keydown"]) {
    // The page hears of an event before a window in it does.
    document.addEventListener(type, forget, options);
    app.element.addEventListener(type, () => (lastUsed = app), options);
  }
  closed.addEventListener("abort", forget);
}

/** Options for a dialog's first render. */
export const besideOpener = (): object => besideWindow(lastUsed);

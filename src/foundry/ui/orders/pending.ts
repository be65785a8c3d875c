import { pendingText } from "../../../present/status/status.ts";
import { perspectiveOf } from "../../hosts/table.ts";
import { onPending, thisStation } from "../../net/this-tab.ts";
import { findBattle } from "../../storage/store.ts";

/** In milliseconds. A request that is answered sooner would only make the note flicker, and be read out. */
const PATIENCE = 150;

/** Shows this tab's unanswered request in a window, in an element of its own, so that nothing else is drawn again. */
export function showPending(window: HTMLElement, closed: AbortSignal): void {
  const note = Object.assign(window.ownerDocument.createElement("p"), {
    className: "battleline-pending",
    ariaLive: "polite",
  });
  window.append(note);
  function show(): void {
    const [request] = thisStation().courier.pending.values();
    const battle = request && findBattle(request.battle);
    note.textContent = request && battle ? pendingText(perspectiveOf(battle), request.action) : "";
  }
  let waiting: ReturnType<typeof setTimeout> | undefined;
  onPending(() => {
    clearTimeout(waiting);
    if (note.hasChildNodes()) show();
    else waiting = setTimeout(show, PATIENCE);
  }, closed);
  show();
}

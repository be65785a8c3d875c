import type { Order } from "../../../engine/ruleset.ts";
import { oddsContext } from "../../../present/orders/odds.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch } from "../../platform/words.ts";
import { closest } from "../actions.ts";

/** Shows the odds of whatever is pointed at or has the focus, in a place of their own. Nothing else is drawn again. */
export function showOddsOnPointing(
  element: HTMLElement,
  pointedAt: (event: Event) => { seen: Perspective; order: Order; place: Element | null | undefined } | undefined,
): void {
  const shown = new WeakMap<Element, string>();
  let latest: { event: Event; odds: Element | null } | undefined;
  async function show(event: Event): Promise<void> {
    const { seen, order, place } = pointedAt(event) ?? {};
    if (!seen || !order || !place) return;
    const wanted = JSON.stringify(order);
    // A render may empty the place without replacing it.
    if (place.hasChildNodes() && shown.get(place) === wanted) return;
    shown.set(place, wanted);
    const context = oddsContext(seen, order);
    const html = context ? await foundry.applications.handlebars.renderTemplate(templatePath("odds"), context) : "";
    // The first time, the template has to be fetched, and the order can be given or dropped meanwhile.
    if (shown.get(place) !== wanted || JSON.stringify(pointedAt(event)?.order) !== wanted) return;
    place.innerHTML = html;
    latest = { event, odds: place.firstElementChild };
  }
  /** Somebody else's order takes the odds away, and a pointer that rests causes no event to bring them back. */
  function showAgain(): void {
    if (latest?.odds?.isConnected !== false) return;
    const { event } = latest;
    latest = undefined;
    if (closest(event, "[data-action]")?.matches(":hover, :focus-within")) launch(() => show(event));
  }
  new MutationObserver(showAgain).observe(element, { childList: true, subtree: true });
  for (const type of ["pointerover", "focusin"]) element.addEventListener(type, (event) => launch(() => show(event)));
}

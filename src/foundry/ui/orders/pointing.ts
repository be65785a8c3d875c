import { closest } from "../actions.ts";

const POINTED = "battleline-is-pointed";

/** While a target's button is pointed at or has the focus, its tile or zone stands out on the field. */
export function markPointedTargets(element: HTMLElement): void {
  function mark(event: Event): void {
    element.querySelector(`.${POINTED}`)?.classList.remove(POINTED);
    const target = closest(event, "[data-target]")?.dataset.target;
    if (target) element.querySelector(`.battleline-battlefield [data-handle="${target}"]`)?.classList.add(POINTED);
  }
  for (const type of ["pointerover", "focusin"]) element.addEventListener(type, mark);
}

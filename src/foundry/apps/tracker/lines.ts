// Lays the lines of attack over the field, wherever the browser has put their tiles.
import { arrowBetween, type Box } from "../../../present/tracker/arrow.ts";
import { closest } from "../../ui/actions.ts";

export const FIELD = ".battleline-battlefield";

const hasOffsets = (element: Element | null): element is HTMLElement => element !== null && "offsetTop" in element;

/** Where something stands on the field, however far that is scrolled, and even while it slides there. */
export function boxOn(field: HTMLElement, element: HTMLElement): Box {
  const box = { left: 0, top: 0, width: element.offsetWidth, height: element.offsetHeight };
  for (let inner: Element | null = element; hasOffsets(inner) && inner !== field; inner = inner.offsetParent) {
    box.left += inner.offsetLeft;
    box.top += inner.offsetTop;
  }
  return box;
}

export function drawLines(field: HTMLElement): void {
  const boxOf = (kind: "handle" | "wall", id: string | undefined) => {
    const piece = id && field.querySelector<HTMLElement>(`[data-${kind}="${CSS.escape(id)}"]`);
    return piece && boxOn(field, piece);
  };
  // All are measured before any is drawn, or each would lay the field out again.
  const arrows = [...field.querySelectorAll<SVGElement>(".battleline-line")].map((line) => {
    const to = boxOf("handle", line.dataset.to) || boxOf("wall", line.dataset.atWall);
    const from = to && boxOf("handle", line.dataset.from);
    return { line, path: from && to ? arrowBetween(from, to) : "" };
  });
  for (const { line, path } of arrows) for (const stroke of line.children) stroke.setAttribute("d", path);
}

/** While an order is aimed, its line follows the target that is pointed at, on the field or among the orders. */
function followAim(window: HTMLElement, event: Event): void {
  const field = window.querySelector<HTMLElement>(FIELD);
  const line = field?.querySelector<SVGElement>(".battleline-line.battleline-is-aimed");
  if (!field || !line) return;
  const { target, handle } = closest(event, "[data-target], .battleline-is-target")?.dataset ?? {};
  const to = target ?? handle ?? "";
  if ((line.dataset.to ?? "") === to) return;
  line.dataset.to = to;
  drawLines(field);
}

export function listenForLines(window: HTMLElement, closed: AbortSignal): void {
  for (const type of ["pointerover", "focusin"]) window.addEventListener(type, (event) => followAim(window, event));
  const field = window.querySelector<HTMLElement>(FIELD);
  if (!field) return;
  const resizing = new ResizeObserver(() => drawLines(field));
  resizing.observe(field);
  closed.addEventListener("abort", () => resizing.disconnect());
}

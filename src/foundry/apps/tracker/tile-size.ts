// Gives the tiles the largest size at which the whole field is in sight.
import { drawLines, FIELD } from "./lines.ts";

/** The style sheets read the size from the window's frame, which no render replaces. */
const SIZES = ["large", "usual", "tight"];

const overflows = (field: HTMLElement) => field.scrollHeight > field.clientHeight;

/** For each frame, the battle and round in which its tiles were last free to grow. */
const fitted = new WeakMap<HTMLElement, string>();

/**
 * Within a round tiles only shrink, or they would change their size with every prompt that comes and goes. A crowded
 * field keeps the usual size, since trying each would be a quarter of the wait for it.
 */
export function fitTiles(field: HTMLElement): void {
  const frame = field.closest<HTMLElement>(".application");
  if (!frame) return;
  if (field.classList.contains("battleline-is-crowded")) return frame.removeAttribute("data-tiles");
  const occasion = `${field.dataset.battle} ${field.dataset.round}`;
  const isFresh = fitted.get(frame) !== occasion || !frame.dataset.tiles;
  fitted.set(frame, occasion);
  for (const size of SIZES.slice(isFresh ? 0 : SIZES.indexOf(frame.dataset.tiles ?? ""))) {
    if (frame.dataset.tiles !== size) frame.dataset.tiles = size;
    if (!overflows(field)) return;
  }
}

export function refitOnResize(frame: HTMLElement, closed: AbortSignal): void {
  const resizing = new ResizeObserver(() => {
    const field = frame.querySelector<HTMLElement>(FIELD);
    if (!field) return;
    fitted.delete(frame);
    fitTiles(field);
    drawLines(field);
  });
  resizing.observe(frame);
  closed.addEventListener("abort", () => resizing.disconnect());
}

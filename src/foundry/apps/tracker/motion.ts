// Tiles slide to where they have gone, and flash when they are hit or mended.
import { boxOn, drawLines, FIELD } from "./lines.ts";
import { fitTiles } from "./tile-size.ts";

const SLIDE = { duration: 450, easing: "ease-in-out" };
const FLASH = { duration: 900, easing: "ease-out" };

const piecesOn = (field: HTMLElement) =>
  new Map([...field.querySelectorAll<HTMLElement>("[data-spot]")].map((piece) => [piece.dataset.handle, piece]));

/** Below zero for a unit that is worse off. A number that is secret is not in the page, and so changes nothing. */
const fortuneOf = (before: DOMStringMap, after: DOMStringMap): number =>
  Number(after.health) - Number(before.health) || Number(before.pending) - Number(after.pending) || 0;

function flash(piece: HTMLElement, fortune: number): void {
  const color = `var(--battleline-${fortune < 0 ? "harm" : "good"})`;
  const backgroundColor = `color-mix(in srgb, ${color} 45%, var(--battleline-raised))`;
  piece.animate([{ offset: 0, backgroundColor, boxShadow: `0 0 12px 4px ${color}` }], FLASH);
}

/** What the fresh field changes. Only the tiles that are about to move are measured. */
function changesBetween(field: HTMLElement, fresh: HTMLElement) {
  const shown = piecesOn(field);
  return [...piecesOn(fresh)].flatMap(([handle, { dataset }]) => {
    const piece = shown.get(handle);
    if (!piece) return [];
    const from = piece.dataset.spot === dataset.spot ? undefined : boxOn(field, piece);
    const fortune = fortuneOf(piece.dataset, dataset);
    return from || fortune ? [{ handle, from, fortune }] : [];
  });
}

function play(field: HTMLElement, changes: ReturnType<typeof changesBetween>): void {
  fitTiles(field);
  const pieces = piecesOn(field);
  const measured = changes.flatMap((change) => {
    const piece = pieces.get(change.handle);
    return piece ? [{ ...change, piece, to: change.from && boxOn(field, piece) }] : [];
  });
  drawLines(field);
  for (const { piece, from, to, fortune } of measured) {
    if (fortune) flash(piece, fortune);
    if (from && to) piece.animate({ translate: [`${from.left - to.left}px ${from.top - to.top}px`, "0 0"] }, SLIDE);
  }
}

/** Call this before the field is patched to look like `fresh`. The rest waits for the frame, which lays it out anyway. */
export function animateField(content: HTMLElement, fresh: HTMLElement | undefined): void {
  const field = content.querySelector<HTMLElement>(FIELD);
  const view = content.ownerDocument.defaultView;
  if (!field || !fresh || !view) return;
  const isStill =
    field.dataset.battle !== fresh.dataset.battle || view.matchMedia("(prefers-reduced-motion: reduce)").matches;
  const changes = isStill ? [] : changesBetween(field, fresh);
  view.requestAnimationFrame(() => play(field, changes));
}

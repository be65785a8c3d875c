// Tiles slide to where they have gone, and flash when they are hit or mended.
import { boxOn, drawLines, FIELD } from "./lines.ts";
import { fitTiles } from "./tile-size.ts";

// Only place and opacity are animated, which a browser does without drawing the field again for each frame.
const SLIDE = { duration: 450, easing: "ease-in-out" };
const FLASH = { duration: 900, easing: "ease-out", pseudoElement: "::after" };

/** They lift a piece over the others, and give it a glow to fade. The first patch after its motion takes them off. */
const LOOK = { sliding: "battleline-is-sliding", hit: "battleline-is-hit", mended: "battleline-is-mended" };
const LOOKS = Object.values(LOOK);
const MARKED = LOOKS.map((look) => `.${look}`).join();

/** A marked piece that has none yet is waiting for the next frame. */
const motions = new WeakMap<HTMLElement, Animation[]>();

const piecesOn = (field: HTMLElement, selector = "[data-spot]") =>
  new Map([...field.querySelectorAll<HTMLElement>(selector)].map((piece) => [piece.dataset.handle, piece]));

/** Below zero for a unit that is worse off. A number that is secret is not in the page, and so changes nothing. */
const fortuneOf = (before: DOMStringMap, after: DOMStringMap): number =>
  Number(after.health) - Number(before.health) || Number(before.pending) - Number(after.pending) || 0;

/** Or the patch would cut short what an earlier order began. */
function keepLooks(field: HTMLElement, fresh: HTMLElement): void {
  for (const [handle, piece] of piecesOn(field, MARKED)) {
    if (motions.get(piece)?.every(({ playState }) => playState === "finished")) continue;
    const looks = LOOKS.filter((look) => piece.classList.contains(look));
    fresh.querySelector(`[data-handle="${handle}"]`)?.classList.add(...looks);
  }
}

/** Marks what the fresh field changes, and lists it. Only the tiles that are about to move are measured. */
function markChanges(field: HTMLElement, fresh: HTMLElement) {
  const shown = piecesOn(field);
  return [...piecesOn(fresh)].flatMap(([handle, { dataset, classList }]) => {
    const piece = shown.get(handle);
    if (!piece) return [];
    const from = piece.dataset.spot === dataset.spot ? undefined : boxOn(field, piece);
    const fortune = fortuneOf(piece.dataset, dataset);
    if (!from && !fortune) return [];
    motions.delete(piece);
    if (from) classList.add(LOOK.sliding);
    if (fortune) {
      classList.toggle(LOOK.hit, fortune < 0);
      classList.toggle(LOOK.mended, fortune > 0);
    }
    return [{ handle, from, flashes: fortune !== 0 }];
  });
}

function play(field: HTMLElement, changes: ReturnType<typeof markChanges>): void {
  fitTiles(field);
  const pieces = piecesOn(field, MARKED);
  const measured = changes.flatMap((change) => {
    const piece = pieces.get(change.handle);
    return piece ? [{ ...change, piece, to: change.from && boxOn(field, piece) }] : [];
  });
  drawLines(field);
  for (const { piece, from, to, flashes } of measured) {
    const offset = from && to && `${from.left - to.left}px ${from.top - to.top}px`;
    motions.set(piece, [
      ...(flashes ? [piece.animate({ opacity: [1, 0] }, FLASH)] : []),
      ...(offset ? [piece.animate({ translate: [offset, "0 0"] }, SLIDE)] : []),
    ]);
  }
}

/** Call this before the field is patched to look like `fresh`. The rest waits for the frame, which lays it out anyway. */
export function animateField(content: HTMLElement, fresh: HTMLElement | undefined): void {
  const field = content.querySelector<HTMLElement>(FIELD);
  const view = content.ownerDocument.defaultView;
  if (!field || !fresh || !view) return;
  const isStill =
    field.dataset.battle !== fresh.dataset.battle || view.matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!isStill) keepLooks(field, fresh);
  const changes = isStill ? [] : markChanges(field, fresh);
  view.requestAnimationFrame(() => play(field, changes));
}

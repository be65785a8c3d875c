// A window's frame: its place on the screen, and moving and resizing it.
import { closestTo, icon, iconButton, make } from "./dom.ts";

export interface Position {
  width?: number;
  height?: number;
  left?: number;
  top?: number;
}

let topmost = 100;

function onDrag(handle: HTMLElement, start: () => (dx: number, dy: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (closestTo(down, "button, menu")) return;
    const move = start();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onpointerup = () => (handle.onpointermove = null);
  });
}

export class Frame {
  readonly content = make("section", { className: "window-content" });
  readonly title = make("h1", { className: "window-title" });
  /** Where a window's own header buttons go. */
  readonly controls = make("div", { className: "window-controls" });
  #position: Position;

  constructor(
    readonly element: HTMLElement,
    options: { position: Position; icon: string | undefined; resizable: boolean; onClose: () => unknown },
  ) {
    this.#position = { ...options.position };
    const header = make("header", { className: "window-header" }, icon(options.icon ?? ""), this.title, this.controls);
    header.append(iconButton("fa-solid fa-xmark", "Close Window", options.onClose));
    element.append(header, this.content);
    element.addEventListener("pointerdown", () => this.bringToFront());

    onDrag(header, () => {
      const { offsetLeft, offsetTop } = element;
      return (dx, dy) => this.place({ left: offsetLeft + dx, top: offsetTop + dy });
    });
    if (!options.resizable) return;
    onDrag(element.appendChild(make("div", { className: "window-resize-handle" })), () => {
      const { offsetWidth, offsetHeight } = element;
      return (dx, dy) => this.place({ width: offsetWidth + dx, height: offsetHeight + dy });
    });
  }

  bringToFront(): void {
    this.element.style.zIndex = String(++topmost);
  }

  /** Centres the window where it has no place yet, and keeps it on the screen. */
  place(change: Position = {}): void {
    const { element } = this;
    const { width, height, left, top } = { ...this.#position, ...change };
    Object.assign(element.style, { width: width ? `${width}px` : "", height: height ? `${height}px` : "" });
    const within = (wanted: number | undefined, room: number) =>
      Math.max(0, Math.min(wanted ?? Math.round(room / 2), room));
    this.#position = {
      width,
      height,
      left: within(left, innerWidth - element.offsetWidth),
      top: within(top, innerHeight - element.offsetHeight),
    };
    Object.assign(element.style, { left: `${this.#position.left}px`, top: `${this.#position.top}px` });
  }
}

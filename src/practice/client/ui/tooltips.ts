import { closestTo, find } from "../dom.ts";
import { i18n } from "../templates.ts";

const DELAY = 500;
const GAP = 6;

function show(tooltip: HTMLElement, owner: HTMLElement): void {
  const { tooltipText, tooltip: key = "", tooltipDirection } = owner.dataset;
  // `data-tooltip` is a language key or HTML. Only `data-tooltip-text` is safe for what users typed.
  if (tooltipText === undefined) tooltip.innerHTML = i18n.localize(key);
  else tooltip.textContent = tooltipText;
  tooltip.hidden = !owner.isConnected;

  const box = owner.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const beside = tooltipDirection === "LEFT";
  const left = beside ? box.left - width - GAP : box.left + (box.width - width) / 2;
  const top = beside ? box.top : box.bottom + GAP + height > innerHeight ? box.top - height - GAP : box.bottom + GAP;
  Object.assign(tooltip.style, { left: `${Math.max(0, Math.min(left, innerWidth - width))}px`, top: `${top}px` });
}

export function startTooltips(): void {
  const tooltip = find("#tooltip");
  let timer: number | undefined;
  const hide = () => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  addEventListener("pointerdown", hide);
  addEventListener("pointerover", (event) => {
    hide();
    const owner = closestTo(event, "[data-tooltip], [data-tooltip-text]");
    if (owner) timer = setTimeout(() => show(tooltip, owner), DELAY);
  });
}

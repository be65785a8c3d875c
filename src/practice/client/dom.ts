type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "style" | "children">
>;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<Tag> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const icon = (classes: string): HTMLElement => make("i", { className: classes, inert: true });

export function iconButton(classes: string, label: string, onclick: () => unknown): HTMLButtonElement {
  const button = make("button", { type: "button", className: "icon", ariaLabel: label, onclick }, icon(classes));
  button.dataset.tooltipText = label;
  return button;
}

export function find(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

export const closestTo = (event: Event, selector: string): HTMLElement | null =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;

export const escapeHTML = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Foundry turns inline rolls and document links in stored text into live elements. */
export const enriched = (html: string): string =>
  html
    .replace(/\[\[(.+?)\]\]/g, '<a class="inline-roll">$1</a>')
    .replace(/@\w+\[(.+?)\]/g, '<a class="content-link">$1</a>');

export function getDragEventData(event: DragEvent): unknown {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
  } catch {
    return {};
  }
}

export function saveDataToFile(data: string, type: string, download: string): void {
  make("a", { href: URL.createObjectURL(new Blob([data], { type })), download }).click();
}

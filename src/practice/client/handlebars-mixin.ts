import { type Data, dataOr, listOr, textOr } from "../objects.ts";
import type { ApplicationV2, Parts, RenderOptions } from "./application.ts";
import { make } from "./dom.ts";
import { renderTemplate } from "./templates.ts";

/** Focus returns only to an element with an id or a name, and scrolling only where the part asks for it. */
function swap(old: HTMLElement, fresh: HTMLElement, scrollable: unknown[]): void {
  const within = (root: HTMLElement, selector: unknown) =>
    selector === "" ? root : root.querySelector(textOr(selector));
  const scrolls = scrollable.map((selector) => [selector, within(old, selector)?.scrollTop ?? 0] as const);
  const focused = old.querySelector(":focus");
  const name = focused?.getAttribute("name");
  old.replaceWith(fresh);
  for (const [selector, top] of scrolls) if (top > 0) within(fresh, selector)?.scrollTo({ top });
  const selector = focused?.id ? `#${CSS.escape(focused.id)}` : name && `[name="${CSS.escape(name)}"]`;
  if (selector) fresh.querySelector<HTMLElement>(selector)?.focus();
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    get #parts(): Data {
      return dataOr(Reflect.get(this.constructor, "PARTS"));
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Parts> {
      const rendered: Parts = {};
      for (const part of options.parts ?? Object.keys(this.#parts)) {
        const innerHTML = await renderTemplate(textOr(dataOr(this.#parts[part]).template), context);
        const [root, another] = make("template", { innerHTML }).content.children;
        if (!(root instanceof HTMLElement) || another)
          throw new Error(`Template part "${part}" must render a single HTML element.`);
        root.dataset.applicationPart = part;
        rendered[part] = root;
      }
      return rendered;
    }

    protected override _replaceHTML(parts: Parts, content: HTMLElement): void {
      for (const [part, fresh] of Object.entries(parts)) {
        const old = content.querySelector<HTMLElement>(`:scope > [data-application-part="${part}"]`);
        if (old) swap(old, fresh, listOr(dataOr(this.#parts[part]).scrollable));
        else content.append(fresh);
      }
    }
  };
}

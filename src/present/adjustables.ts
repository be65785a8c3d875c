// What the GM can adjust of the whole field, such as the weather, and where its button stands.
import { phrase } from "../engine/phrase.ts";
import type { Perspective } from "./perspective.ts";

export function adjustablesOf({ display, state, battle }: Perspective, where: "toolbar" | "more") {
  const unused = display.field.unused?.(state) ?? [];
  return Object.keys(display.field.adjustables?.(state) ?? {})
    .filter((field) => unused.includes(field) === (where === "more"))
    .map((field) => ({
      field,
      icon: display.menu.icons[`adjust.${field}`],
      label: phrase("headline.adjust", { subject: phrase(`${battle.rules.id}.field.${field}`) }),
    }));
}

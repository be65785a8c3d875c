// What the GM can adjust of the whole field, such as the weather, and where its button stands.
import { phrase } from "../../engine/phrase.ts";
import type { Perspective } from "../perspective.ts";

export function adjustablesOf({ display, state, battle }: Perspective, where: "toolbar" | "more") {
  const { rare = [] } = display.field;
  return Object.keys(display.field.adjustables?.(state) ?? {})
    .filter((field) => rare.includes(field) === (where === "more"))
    .map((field) => ({
      field,
      icon: display.menu.icons[`adjust.${field}`],
      label: phrase("headline.adjust", { subject: phrase(`${battle.rules.id}.field.${field}`) }),
    }));
}

import { nameOf } from "../../engine/muster.ts";
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Newcomers } from "./army.ts";
import { columnsOf, labelOf, type RosterStyle } from "./columns.ts";
import { choicesOf } from "./vocabulary.ts";

/** What a roster says of its army, in the words of the forms, such as "General: Aldric". */
export function armySettings({ army = {}, units, characters }: Newcomers, style: RosterStyle): Phrase[] {
  return columnsOf(style.ruleset).flatMap((column) => {
    const value = column.of === "army" ? army[column.name] : undefined;
    const setting = (shown: Phrase | string | number) =>
      phrase("roster.setting", { field: labelOf(column.heading, style), value: shown });
    if (typeof value === "boolean") return setting(phrase(value ? "form.yes" : "form.no"));
    if (typeof value === "number") return setting(value);
    if (typeof value !== "string") return [];
    if (column.refers) {
      const holder = (column.refers === "unit" ? units : characters).find(({ id }) => id === value);
      return holder ? setting(nameOf(holder)) : [];
    }
    return setting(choicesOf(column, style).find((choice) => choice.value === value)?.label ?? value);
  });
}

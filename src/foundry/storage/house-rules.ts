// The GM's own traits, which the world keeps in one setting for each rule set.
import type { Display } from "../../displays/display.ts";
import { type Book, bookFrom } from "../../plans/house-rules/book.ts";
import { houseRulesJson } from "../platform/settings.ts";

export const worldBook = (display: Display): Book =>
  bookFrom(display, display.traits ? houseRulesJson(display.traits) : "{}");

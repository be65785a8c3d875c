// The GM's own traits, which the world keeps in one setting for each rule set.
import type { Display } from "../../displays/display.ts";
import { type Book, bookFrom } from "../../plans/house-rules/book.ts";
import type { Loss } from "../../plans/house-rules/uses.ts";
import { connection, writeQueue } from "../platform/connection.ts";
import { houseRulesJson, storeHouseRules } from "../platform/settings.ts";
import { notify, say } from "../platform/words.ts";

export const worldBook = (display: Display): Book => bookFrom(display, houseRulesJson(display.houseRules));

/** Each change reads what the one before it stored. */
const inTurn = writeQueue();

export const changeBook = <Change extends { book: Book }>(
  display: Display,
  change: (book: Book) => Change,
): Promise<Change> =>
  inTurn(async () => {
    connection.checkUpToDate();
    const changed = change(worldBook(display));
    await storeHouseRules(display.houseRules, JSON.stringify(changed.book.own));
    return changed;
  });

export function tellOfLosses(losses: readonly Loss[]): void {
  for (const id of new Set(losses.map((loss) => loss.id))) {
    const names = losses.filter((loss) => loss.id === id).map(({ piece }) => piece);
    notify("warn", say("houseRules.lost", { id, names, count: names.length }));
  }
}

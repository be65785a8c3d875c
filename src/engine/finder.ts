import { missing } from "./state.ts";

/**
 * Finds pieces of one kind by id, as quickly among 500 as among 10. It remembers where it last saw each id and looks
 * there first, so any list of any battle may be given: a wrong guess only costs a search.
 */
export class Finder<Item extends { id: string }> {
  readonly #places = new Map<string, number>();

  /** The item is known to be there: orders have their ids checked before a rule runs. */
  find(items: readonly Item[], id: string): Item {
    const guess = items[this.#places.get(id) ?? 0];
    return guess?.id === id ? guess : this.#search(items, id);
  }

  #search(items: readonly Item[], id: string): Item {
    const place = items.findIndex((item) => item.id === id);
    const found = items[place] ?? missing(id);
    this.#places.set(id, place);
    return found;
  }
}

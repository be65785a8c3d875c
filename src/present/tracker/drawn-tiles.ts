// An order changes a few tiles of a hundred, and drawing the others again would be most of the wait for it.

/** What each tile in the page holds, so that the template can leave out the contents that are there already. */
export class DrawnTiles {
  #inPage = new Map<string, string>();
  #coming = new Map<string, string>();

  /** Starts a drawing, which may never reach the page. */
  begin(): void {
    this.#coming = new Map();
  }

  /** Notes what a tile is to hold in this drawing, and tells whether it does so now. */
  holds(handle: string, contents: object): boolean {
    const signature = JSON.stringify(contents);
    this.#coming.set(handle, signature);
    return this.#inPage.get(handle) === signature;
  }

  /** Call this as the drawing is put in the page. */
  commit(): void {
    this.#inPage = this.#coming;
  }
}

// Stores changes one at a time and tells every tab of each. It passes the module's messages on, with no echo.
import { NOTHING_STARTED } from "./clock.ts";
import { changed, objectionTo } from "./world.ts";

export class Server {
  tabs = new Set();
  onStored;

  constructor(public world) {}

  get online() {
    return [...new Set([...this.tabs].map(({ userId }) => userId))];
  }

  #tellAll(frame, except?) {
    for (const tab of this.tabs) if (tab !== except) tab.receive(frame);
  }

  #changePresence(change) {
    const before = this.online.length;
    change();
    // Foundry says nothing of a user's second tab.
    if (this.online.length !== before) this.#tellAll({ kind: "online", online: this.online });
  }

  join(tab) {
    this.#changePresence(() => this.tabs.add(tab));
  }

  leave(tab) {
    this.#changePresence(() => this.tabs.delete(tab));
  }

  /** Without a `sender`, the change is the test's own. */
  store(change, sender?) {
    const error = change.rejected ? "The server turned it down." : objectionTo(this.world, change);
    if (error) return sender.receive({ kind: "error", error, done: change.done, sender });
    const before = this.world;
    this.world = changed(before, change);
    this.onStored?.(change, sender);
    this.#tellAll({ kind: change.kind, change, before, after: this.world, done: change.done, sender });
  }

  take(frame, sender) {
    if (!this.tabs.has(sender)) return NOTHING_STARTED;
    if ("data" in frame) this.#tellAll({ ...frame, sender }, sender);
    else this.store(frame, sender);
    return NOTHING_STARTED;
  }
}

// Most evenings have no battle, so the rules and all that shows them are loaded only when something calls for them.
import type * as Core from "../core.ts";

type Work = (core: typeof Core) => unknown;

let fetched: typeof Core | undefined;
let begun = false;
let waking: Promise<typeof Core> | undefined;
const missed: Work[] = [];

const ready = new Promise<void>((resolve) => Hooks.once("ready", () => resolve()));

/** The core, if its script has arrived. It may not have begun to follow the world yet. */
export const fetchedCore = (): typeof Core | undefined => fetched;

export const isAwake = (): boolean => begun;

async function load(): Promise<typeof Core> {
  const core = await import("../core.ts");
  fetched = core;
  await ready;
  begun = true;
  await core.begin(missed.splice(0).map((work) => () => work(core)));
  return core;
}

export const wake = (): Promise<typeof Core> => (waking ??= load());

/** Wakes the core for work that nothing waits for, such as the answer to a click, and tells the user if either fails. */
export function withCore(work: Work = () => {}): void {
  wake().then(
    (core) => core.launch(() => work(core)),
    (error: unknown) => {
      ui.notifications.error(game.i18n.localize("BATTLELINE.error.notLoaded"));
      throw error;
    },
  );
}

/** Keeps an event for the core to catch up on whenever it wakes. Once awake, it listens for itself. */
export function keepForCore(work: Work): void {
  if (!begun) missed.push(work);
}

/** The same, for an event that cannot wait. */
export function wakeFor(work: Work): void {
  if (begun) return;
  keepForCore(work);
  withCore();
}

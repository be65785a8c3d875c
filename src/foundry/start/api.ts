// `game.modules.get("battleline").api` (docs/api.md). Users' macros call this, so it only ever grows.
import type * as Reading from "../api/reading.ts";
import type { calls } from "../api/calls.ts";
import { scriptPath } from "../platform/paths.ts";
import { fetchedCore, wake, withCore } from "./wake.ts";

/**
 * `getState` and `getOrders` answer at once, even before the core has arrived, and a module cannot be imported at once.
 * So the build also makes those two into a plain script, which can. It serves only until the core is there.
 */
function readingNow(): typeof Reading {
  withCore();
  const request = new XMLHttpRequest();
  request.open("GET", scriptPath("reading"), false);
  request.send();
  if (request.status !== 200) throw new Error(game.i18n.localize("BATTLELINE.error.notLoaded"));
  // oxlint-disable-next-line typescript/no-implied-eval, typescript/no-unsafe-call, typescript/no-unsafe-type-assertion -- The module's own script.
  return new Function(`${request.responseText}\nreturn reading;`)() as typeof Reading;
}

const reading = () => fetchedCore()?.reading ?? readingNow();

export const api: typeof calls & Pick<typeof Reading, "getState" | "getOrders"> = {
  getState: (battleId) => reading().getState(battleId),
  getOrders: (piece, battleId) => reading().getOrders(piece, battleId),

  createBattle: async (file, options) => (await wake()).calls.createBattle(file, options),
  giveOrder: async (order, battleId) => (await wake()).calls.giveOrder(order, battleId),
  undo: async (battleId) => (await wake()).calls.undo(battleId),
  redo: async (battleId) => (await wake()).calls.redo(battleId),

  openTracker: () => withCore((core) => core.calls.openTracker()),
  openTroops: () => withCore((core) => core.calls.openTroops()),
  layBattlefield: () => withCore((core) => core.calls.layBattlefield()),
  battleFromScene: () => withCore((core) => core.calls.battleFromScene()),
  deploy: () => withCore((core) => core.calls.deploy()),
  prepareOrder: (piece, command) => withCore((core) => core.calls.prepareOrder(piece, command)),
};

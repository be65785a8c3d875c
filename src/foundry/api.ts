// `game.modules.get("battleline").api`. Users' macros call this, so it only ever grows.
import { Fault, line, RefSchema } from "../engine/line.ts";
import { read } from "../engine/schema.ts";
import { Tracker } from "./apps/tracker/tracker.ts";
import { activeBattle } from "./battles/directory.ts";
import { openBattleline } from "./entrances.ts";
import { Perspective } from "./present/perspective.ts";
import { launch } from "./words.ts";

/** Starts something that only a GM may do. What goes wrong is shown, since a macro has nobody to catch it. */
function asGm(work: (windows: typeof import("./apps/gm-windows.ts")) => unknown): void {
  launch(async () => {
    if (!game.user.isGM) throw new Fault(line("authority.gmOrder"));
    await work(await import("./apps/gm-windows.ts"));
  });
}

export const api = {
  openTracker: openBattleline,
  openTroops: (): void => asGm(({ TroopBrowser }) => TroopBrowser.open()),
  layBattlefield: (): void => asGm((windows) => windows.layBattlefield()),
  battleFromScene: (): void => asGm((windows) => windows.battleFromScene()),
  deploy: (): void => asGm((windows) => windows.deployUnits()),

  /** Opens the tracker with one of a unit's, character's or army's orders chosen. One that needs no target is given. */
  prepareOrder(actor: unknown, command: string): void {
    launch(async () => {
      const ref = read(RefSchema, actor);
      const battle = activeBattle();
      if (!battle || !new Perspective(battle).has(ref)) throw new Fault(line("orders.notInBattle"));
      await (await Tracker.open()).prepare(ref, command);
    });
  },
};

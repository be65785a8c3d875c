// `game.modules.get("battleline").api`. Users' macros call this, so it only ever grows.
import { Fault, line, RefSchema } from "../engine/line.ts";
import { read } from "../engine/schema.ts";
import { Tracker } from "./apps/tracker/tracker.ts";
import { activeBattle } from "./battles/directory.ts";
import { Perspective } from "./present/perspective.ts";
import { launch } from "./words.ts";

export const api = {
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

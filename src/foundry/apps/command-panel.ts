// A character's own window on the battle, opened from their sheet.
import { panelPieces } from "../../present/orders/panel.ts";
import { statusOf } from "../../present/status/status.ts";
import { perspectiveOf } from "../hosts/table.ts";
import { findActor } from "../hosts/tokens.ts";
import { connection } from "../platform/connection.ts";
import { templatePath } from "../platform/paths.ts";
import { say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { actionsOf } from "../ui/actions.ts";
import { openWindow } from "../ui/open-window.ts";
import { deskActions, OrderDesk } from "../ui/orders/order-desk.ts";
import { BattlelineWindow } from "../ui/window.ts";

export class CommandPanel extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-panel"],
    position: { width: 380, top: 40 },
    window: { icon: "fa-solid fa-chess-rook", resizable: true },
    actions: { ...deskActions, ...actionsOf<CommandPanel>({ tracker: () => openWindow("tracker") }) },
  };

  static override PARTS = { panel: { template: templatePath("command-panel"), scrollable: [""] } };

  static openFor(actor: Actor): Promise<CommandPanel> {
    return CommandPanel.single(`panel.${actor.uuid}`, CommandPanel, () => new CommandPanel(actor));
  }

  /** A screen reader tells of a change to a live region, but not of one that is replaced. */
  readonly steadyParts = ["panel"];
  readonly desk = new OrderDesk(this, () => activeBattle()?.id);

  constructor(private readonly actor: Actor) {
    super();
  }

  override get title(): string {
    return say("panel.title", { name: this.actor.name });
  }

  protected context() {
    const battle = activeBattle();
    const seen = battle && perspectiveOf(battle);
    const character = findActor(this.actor)?.refs.find(({ kind }) => kind === "character");
    const pieces = seen ? panelPieces(seen, character) : [];
    if (!seen || pieces.length === 0) return { absent: say("panel.absent", { name: this.actor.name }) };
    return {
      ...statusOf(seen, connection.isBehind),
      group: this.desk.groupContext(seen, { listsAll: true }),
      pieces: pieces.map((ref) => this.desk.context(seen, ref)),
    };
  }

  override listen(closed: AbortSignal): void {
    this.desk.listen(closed);
  }
}

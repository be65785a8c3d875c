// A character's own window on the battle, opened from their sheet.
import { armyRef, type Ref, sameRef, unitRef } from "../../engine/phrase.ts";
import { armyIdOf } from "../../engine/state.ts";
import { activeBattle, findActor } from "../storage/directory.ts";
import { templatePath } from "../platform/paths.ts";
import { cuesOf } from "../../present/round-controls.ts";
import { declarationsOf } from "../../present/declarations.ts";
import { Perspective } from "../../present/perspective.ts";
import { invitationOf, promptOf } from "../../present/prompt.ts";
import { say } from "../platform/words.ts";
import { deskActions, OrderDesk } from "../ui/orders/order-desk.ts";
import { nextStep } from "../../present/tracker/header.ts";
import { Tracker } from "./tracker/tracker.ts";
import { actionsOf, BattlelineWindow } from "../ui/window.ts";

/** A character, their unit, and for a general the army and the units that answer to it. */
function charge(seen: Perspective, character: Ref): Ref[] {
  const { rules, state } = seen.battle;
  const answersTo = (ref: Ref, superior: Ref) => rules.superiors(state, ref).some((above) => sameRef(above, superior));
  const own = seen.display.characterAppearance(state, character.id).unit;
  const army = armyRef(armyIdOf(state, character));
  const unled = state.units.filter(
    ({ id }) => id !== own && answersTo(unitRef(id), army) && !seen.display.unitAppearance(state, id).gone,
  );
  return [
    character,
    ...(own === undefined ? [] : [unitRef(own)]),
    ...(answersTo(army, character) ? [army, ...unled.map(({ id }) => unitRef(id))] : []),
  ];
}

export class CommandPanel extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-panel"],
    position: { width: 380, top: 40 },
    window: { icon: "fa-solid fa-chess-rook", resizable: true },
    actions: { ...deskActions, ...actionsOf<CommandPanel>({ tracker: () => Tracker.open() }) },
  };

  static override PARTS = { panel: { template: templatePath("command-panel"), scrollable: [""] } };

  static openFor(actor: Actor): Promise<CommandPanel> {
    return CommandPanel.single(`panel.${actor.uuid}`, CommandPanel, () => new CommandPanel(actor));
  }

  readonly desk = new OrderDesk(this, () => activeBattle()?.id);

  constructor(private readonly actor: Actor) {
    super();
  }

  override get title(): string {
    return say("panel.title", { name: this.actor.name });
  }

  protected context() {
    const found = findActor(this.actor);
    const character = found?.refs.find(({ kind }) => kind === "character");
    if (!found || !character) return { absent: say("panel.absent", { name: this.actor.name }) };
    const seen = new Perspective(found.battle);
    return {
      name: seen.battle.name,
      round: say("round", { round: seen.state.round }),
      next: nextStep(seen),
      cues: cuesOf(seen),
      prompt: promptOf(seen),
      invitation: invitationOf(seen),
      declarations: declarationsOf(seen),
      pieces: charge(seen, character)
        .filter((ref) => seen.sees(ref))
        .map((ref) => this.desk.context(seen, ref)),
    };
  }

  protected override listen(): void {
    this.desk.listen();
  }
}

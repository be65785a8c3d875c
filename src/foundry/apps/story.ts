// The briefing, and how the scenario stands. The GM directs its events and deeds from here.
import { armyRef } from "../../engine/phrase.ts";
import { storyOf } from "../../present/scenario/story.ts";
import { perspectiveOf, perspectiveOn } from "../hosts/table.ts";
import { sendRequest } from "../net/this-tab.ts";
import { templatePath } from "../platform/paths.ts";
import { say } from "../platform/words.ts";
import { activeBattle } from "../storage/directory.ts";
import { battleAt } from "../storage/store.ts";
import { actionsOf } from "../ui/actions.ts";
import { confirm } from "../ui/form-dialog.ts";
import { overrule, storyActions } from "../ui/orders/story-actions.ts";
import { BattlelineWindow } from "../ui/window.ts";

export class StoryWindow extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-story-window"],
    position: { width: 540, top: 40 },
    window: { icon: "fa-solid fa-book-open", resizable: true },
    actions: {
      ...storyActions,
      ...actionsOf<StoryWindow>({
        fire: (app, { id = "" }) => app.#fire(id),
        direct: ({ desk: { seen } }, { id }) => overrule(seen, armyRef(seen.state.armies[0].id), id),
        dismiss: (app) => app.close(),
      }),
    },
  };

  static override PARTS = { story: { template: templatePath("story"), scrollable: [""] } };

  static async open(options?: { focus?: boolean }): Promise<void> {
    const id = activeBattle()?.id;
    if (id !== undefined) await StoryWindow.single(`story.${id}`, StoryWindow, () => new StoryWindow(id), options);
  }

  override readonly focusOrder = ["footer button"];

  constructor(private readonly battleId: string) {
    super();
  }

  get desk() {
    return { seen: perspectiveOn(this.battleId) };
  }

  get obsolete(): boolean {
    return activeBattle()?.id !== this.battleId;
  }

  override get title(): string {
    return say(game.user.isGM ? "story.scenario" : "story.briefing");
  }

  protected context() {
    const battle = activeBattle();
    return battle ? storyOf(perspectiveOf(battle)) : {};
  }

  /** An undo takes an event back, but not what the players have read of it. */
  async #fire(event: string): Promise<void> {
    const name = storyOf(this.desk.seen).coming.find(({ id }) => id === event)?.name;
    if (name === undefined || !(await confirm("BATTLELINE.story.fire", say("story.fireQuestion", { name })))) return;
    await sendRequest(battleAt(this.battleId), { kind: "give", order: { order: "trigger", event } });
  }
}

// The story of a battle that is over, for everyone. The GM reveals its secrets, and saves it, from here.
import { tideChart, tideRows } from "../../present/chronicle/drawing.ts";
import { chronicleOf, havePlayersFought, playersChronicleOf } from "../../present/chronicle/index.ts";
import type { Perspective } from "../../present/perspective.ts";
import { isRevealed } from "../../referee/chronicle.ts";
import { perspectiveOf, perspectiveOn } from "../hosts/table.ts";
import { sendRequest } from "../net/this-tab.ts";
import { templatePath } from "../platform/paths.ts";
import { notify, say } from "../platform/words.ts";
import { restore } from "../storage/archive.ts";
import { activeBattle } from "../storage/directory.ts";
import { JournalPage } from "../storage/journal-page.ts";
import { shownBattle } from "../storage/landing.ts";
import { battleAt, stored } from "../storage/store.ts";
import { actionsOf } from "../ui/actions.ts";
import { confirm } from "../ui/form-dialog.ts";
import { openWindow } from "../ui/open-window.ts";
import { BattlelineWindow } from "../ui/window.ts";

const WIDTH = 800;
const GREATEST_HEIGHT = 940;
/** The room that is left around the window, above it for the battle's last banners, and beside it for the chat. */
const [MARGIN, BANNER, SIDEBAR] = [16, 54, 340];

/** Players know only of the battle that is on the table. */
const isOpenToUser = (id: string) =>
  (game.user.isGM || activeBattle()?.id === id) && shownBattle(id)?.state.over === true;

export class ChronicleWindow extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-chronicle"],
    window: { icon: "fa-solid fa-feather-pointed", resizable: true },
    actions: actionsOf<ChronicleWindow>({
      showSecrets: (app) => {
        app.#showsSecrets = !app.#showsSecrets;
        return app.render();
      },
      reveal: async (app) =>
        (await confirm("BATTLELINE.chronicle.reveal", say("chronicle.revealQuestion"))) && app.#reveal(true),
      conceal: (app) => app.#reveal(false),
      save: (app) => app.#save(),
      async aftermath(app) {
        await openWindow("aftermath", app.battleId);
        await app.close();
      },
      dismiss: (app) => app.close(),
    }),
  };

  static override PARTS = {
    story: { template: templatePath("chronicle/story"), scrollable: [""] },
    footer: { template: templatePath("chronicle/footer") },
  };

  static async open(battleId: string, options?: { focus?: boolean }): Promise<void> {
    if (!game.user.isGM && activeBattle()?.id !== battleId) return notify("warn", say("chronicle.offTable"));
    if (!stored(battleId)) await restore(battleId);
    if (!isOpenToUser(battleId)) return notify("warn", say("chronicle.notOver"));
    await ChronicleWindow.single(
      `chronicle.${battleId}`,
      ChronicleWindow,
      () => new ChronicleWindow(battleId),
      options,
    );
  }

  override readonly focusOrder = [".battleline-scroll"];

  /** A GM who reads aloud to players must not come upon a secret unawares. */
  #showsSecrets: boolean;

  constructor(private readonly battleId: string) {
    const height = Math.min(GREATEST_HEIGHT, innerHeight - BANNER - MARGIN);
    const left = Math.max(MARGIN, (innerWidth - SIDEBAR - WIDTH) / 2 + MARGIN);
    super({ position: { width: WIDTH, height, left, top: Math.max(BANNER, (innerHeight - height) / 2) } });
    this.#showsSecrets = game.user.isGM && !havePlayersFought(perspectiveOn(battleId));
  }

  override get title(): string {
    return say("chronicle.title", { name: shownBattle(this.battleId)?.name ?? "" });
  }

  get obsolete(): boolean {
    return !isOpenToUser(this.battleId);
  }

  protected context() {
    const seen = perspectiveOn(this.battleId);
    const { isGM } = seen.user;
    const revealed = isRevealed(seen.battle);
    const { chronicle, status, hasSecrets } =
      isGM && !revealed
        ? this.#behindTheScreen(seen)
        : { chronicle: chronicleOf(seen), status: isGM ? "revealed" : revealed ? "told" : "known", hasSecrets: false };
    return {
      ...chronicle,
      chart: tideChart(chronicle),
      rows: tideRows(chronicle),
      status: say(`chronicle.status.${status}`),
      showsSecrets: this.#showsSecrets,
      isGM,
      revealed,
      hasSecrets,
    };
  }

  #behindTheScreen(seen: Perspective) {
    const [whole, theirs] = [chronicleOf(seen), playersChronicleOf(seen)];
    const hasSecrets = JSON.stringify(whole) !== JSON.stringify(theirs);
    const status = hasSecrets ? (this.#showsSecrets ? "whole" : "players") : "plain";
    return { chronicle: this.#showsSecrets ? whole : theirs, status, hasSecrets };
  }

  /** A page that was saved follows, so that taking a reveal back leaves no secret on it. */
  async #reveal(revealed: boolean): Promise<void> {
    await sendRequest(battleAt(this.battleId), { kind: "revealChronicle", revealed });
    if (new JournalPage("chronicle", battleAt(this.battleId)).exists) await this.#save();
  }

  async #save(): Promise<void> {
    const battle = battleAt(this.battleId);
    if (!battle.state.over) return notify("warn", say("chronicle.notOver"));
    const chronicle = playersChronicleOf(perspectiveOf(battle));
    await new JournalPage("chronicle", battle).save({ ...chronicle, rows: tideRows(chronicle) });
  }
}

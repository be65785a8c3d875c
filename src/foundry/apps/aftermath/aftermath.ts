import { armyRef } from "../../../engine/phrase.ts";
import { summaryOf } from "../../../present/aftermath/summary.ts";
import { chartOf } from "../../../present/chart.ts";
import { offerNow } from "../../../present/orders/order-form.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { spoilsOf } from "../../../present/aftermath/spoils.ts";
import { unfinishedOf } from "../../../referee/aftermath.ts";
import type { Battle } from "../../../referee/battle.ts";
import { departureOf, sheetsOf } from "../../hosts/aftermath.ts";
import { perspectiveOn } from "../../hosts/table.ts";
import { onPending, sendRequest, thisStation } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch, say } from "../../platform/words.ts";
import { readArchive } from "../../storage/archive.ts";
import { successorOf } from "../../storage/campaign.ts";
import { JournalPage } from "../../storage/journal-page.ts";
import { shownBattle } from "../../storage/landing.ts";
import { actionsOf } from "../../ui/actions.ts";
import { confirm } from "../../ui/form-dialog.ts";
import { openWindow } from "../../ui/open-window.ts";
import { giveChoice } from "../../ui/orders/give-order.ts";
import { BattlelineWindow } from "../../ui/window.ts";
import { ApplyPreview } from "./apply-preview.ts";

function whyNotApply(battle: Battle): string | undefined {
  if (!battle.state.over) return "aftermath.notOver";
  const { display, state } = battle;
  const sheets = sheetsOf(battle);
  return display.aftermath.carryOver(state).some(({ piece, field }) => sheets(piece)?.number(field))
    ? undefined
    : "aftermath.noActors";
}

const WRITING_TO_ACTORS = new Set(["applyAftermath", "takeBackAftermath", "makeCamp", "takeBackCamp"]);

/** What is stored looks the same while it is being carried out as after an interruption. Only the tab that asked can tell. */
const isUnderWay = ({ id }: Battle) =>
  [...thisStation().courier.pending.values()].some(
    ({ battle, action }) => battle === id && WRITING_TO_ACTORS.has(action.kind),
  );

function statusOf(battle: Battle): string | undefined {
  const { receipt } = battle;
  if (!receipt) return whyNotApply(battle);
  if (receipt.finished) return "aftermath.applied";
  return receipt.takingBack ? "aftermath.interruptedBack" : "aftermath.interrupted";
}

function campsOf(seen: Perspective) {
  return seen.battle.camps.map((camp) => {
    const { id, finished, takingBack } = camp;
    const next = successorOf(camp);
    const armies = camp.armies.map(armyRef);
    const made = next ? seen.say("camp.goneOn", { armies, name: next.name }) : seen.say("camp.draftGone", { armies });
    return {
      id,
      text: finished ? made : say(takingBack ? "aftermath.interruptedBack" : "camp.interrupted"),
      next: finished && next?.id,
      resumable: !finished && !takingBack,
    };
  });
}

export class Aftermath extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-aftermath"],
    position: { width: 940, height: 690 },
    window: { icon: "fa-solid fa-scroll", resizable: true },
    actions: actionsOf<Aftermath>({
      saveJournal: (app) => new JournalPage("aftermath", app.#seen.battle).save(summaryOf(app.#seen)),
      exportCasualties: async (app) => (await import("./casualty-report.ts")).exportCasualties(app.#seen),
      spoil(app, { handle, id = "" }, event) {
        const seen = app.#seen;
        const giver = seen.refAt(handle);
        return giver && giveChoice(seen, offerNow(seen, giver, id), event);
      },
      apply: (app) => ApplyPreview.open(app.battleId),
      resume: (app) => sendRequest(app.#seen.battle, { kind: "applyAftermath", carried: [] }),
      takeBack: (app) => sendRequest(app.#seen.battle, { kind: "takeBackAftermath" }),
      nextBattle: (app, { army = "" }) => openWindow("camp", app.battleId, army),
      openNext: async (_app, { id = "" }) => (await import("../battle-list.ts")).openBattle(id),
      takeBackCamp: async (app, { id = "" }) =>
        (await confirm("BATTLELINE.camp.takeBack", say("camp.takeBackWarning"))) &&
        sendRequest(app.#seen.battle, { kind: "takeBackCamp", id }),
    }),
  };

  static override PARTS = {
    summary: { template: templatePath("aftermath/summary"), scrollable: [""] },
    camps: { template: templatePath("aftermath/camps") },
    footer: { template: templatePath("aftermath/footer") },
  };

  static async open(battleId: string): Promise<Aftermath> {
    if (shownBattle(battleId)?.camps.length) await readArchive();
    return Aftermath.single(`aftermath.${battleId}`, Aftermath, () => new Aftermath(battleId));
  }

  constructor(private readonly battleId: string) {
    super();
  }

  get #seen(): Perspective {
    return perspectiveOn(this.battleId);
  }

  override get title(): string {
    return say("aftermath.title", { name: this.#seen.battle.name });
  }

  get obsolete(): boolean {
    return !shownBattle(this.battleId);
  }

  protected context() {
    const seen = this.#seen;
    const { battle } = seen;
    const summary = summaryOf(seen);
    const isWriting = unfinishedOf(battle) && isUnderWay(battle);
    const status = isWriting ? "aftermath.writing" : statusOf(battle);
    const mayGoOn = (army: string) => summary.over && !unfinishedOf(battle) && !departureOf(battle, army);
    return {
      ...summary,
      armies: summary.armies.map((army) => ({ ...army, mayGoOn: mayGoOn(army.id) })),
      chart: chartOf(summary),
      spoils: spoilsOf(seen),
      awaited: battle.queue.length > 0,
      receipt: isWriting ? undefined : battle.receipt,
      camps: isWriting ? [] : campsOf(seen),
      status: status && say(status),
    };
  }

  override listen(closed: AbortSignal): void {
    onPending(() => launch(() => !this.obsolete && unfinishedOf(this.#seen.battle) && this.render()), closed);
  }
}

import { phrase } from "../../../engine/phrase.ts";
import { summaryOf } from "../../../present/aftermath.ts";
import { chartOf } from "../../../present/chart.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { proposals } from "../../hosts/aftermath.ts";
import { perspectiveOn } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { narrator, notify, say } from "../../platform/words.ts";
import { shownBattle } from "../../storage/landing.ts";
import { actionsOf } from "../../ui/actions.ts";
import { labelOf } from "../../ui/form-fields.ts";
import { FormWindow } from "../../ui/form-window.ts";
import { openWindow } from "../../ui/open-window.ts";
import { BattlelineWindow } from "../../ui/window.ts";
import { saveAsJournal } from "./journal-page.ts";
import { draftNextBattle } from "./next-battle.ts";

/** What applying the aftermath would write, for the GM to edit first. */
class ApplyPreview extends FormWindow {
  static override DEFAULT_OPTIONS = { window: { title: "BATTLELINE.aftermath.apply" } };

  static override PARTS = {
    numbers: { template: templatePath("aftermath/preview"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  protected readonly scopes: readonly string[];
  readonly #proposals;

  constructor(private readonly seen: Perspective) {
    super();
    this.scopes = [seen.battle.rules.id];
    this.#proposals = proposals(seen.battle);
  }

  protected context() {
    const rows = this.#proposals.map(({ actor, field, current, value, least }, index) => ({
      least,
      name: actor.name,
      first: actor !== this.#proposals[index - 1]?.actor,
      field: labelOf(this.scopes, field),
      current: current === undefined ? say("form.none") : narrator.text(current),
      value,
    }));
    return { rows, error: this.error, submitLabel: say("aftermath.applySubmit") };
  }

  protected submitForm(): Promise<void> {
    const entered = this.formData().getAll("value");
    const carried = this.#proposals.map(({ piece, field }, index) => ({ piece, field, value: Number(entered[index]) }));
    return sendRequest(this.seen.battle, { kind: "applyAftermath", carried });
  }
}

export class Aftermath extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["battleline-aftermath"],
    position: { width: 940, height: 690 },
    window: { icon: "fa-solid fa-scroll", resizable: true },
    actions: actionsOf<Aftermath>({
      saveJournal: async (app) =>
        notify("info", say("aftermath.saved", { name: await saveAsJournal(summaryOf(app.#seen)) })),
      exportCasualties: async (app) => (await import("./casualty-report.ts")).exportCasualties(app.#seen),
      apply: (app) => new ApplyPreview(app.#seen).render({ force: true }),
      resume: (app) => sendRequest(app.#seen.battle, { kind: "applyAftermath", carried: [] }),
      takeBack: (app) => sendRequest(app.#seen.battle, { kind: "takeBackAftermath" }),
      nextBattle: async (app, { army = "" }) => openWindow("setup", await draftNextBattle(app.#seen.battle, army)),
    }),
  };

  static override PARTS = {
    summary: { template: templatePath("aftermath/summary"), scrollable: [""] },
    footer: { template: templatePath("aftermath/footer") },
  };

  static open(battleId: string): Promise<Aftermath> {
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
    const summary = summaryOf(seen);
    const { receipt } = seen.battle;
    const whyNot = summary.over
      ? proposals(seen.battle).length === 0
        ? "aftermath.noActors"
        : undefined
      : "aftermath.notOver";
    return { ...summary, chart: chartOf(summary), receipt, cannotApply: whyNot && seen.say(phrase(whyNot)) };
  }
}

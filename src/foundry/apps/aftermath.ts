import { line } from "../../engine/line.ts";
import { proposals } from "../aftermath/apply.ts";
import { chartOf } from "../aftermath/chart.ts";
import { saveAsJournal } from "../aftermath/journal-page.ts";
import { draftNextBattle } from "../aftermath/next-battle.ts";
import { summaryOf } from "../aftermath/summary.ts";
import { ask } from "../authority/courier.ts";
import { shownBattle } from "../dice/landing.ts";
import { templatePath } from "../paths.ts";
import { labelOf } from "../present/form.ts";
import type { Perspective } from "../present/perspective.ts";
import { narrator, notify, say } from "../words.ts";
import { FormWindow } from "./form-window.ts";
import { perspectiveOn } from "./prompt-actions.ts";
import { BattleSetup } from "./setup/battle-setup.ts";
import { actionsOf, BattlelineWindow } from "./window.ts";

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
    return ask(this.seen.battle, { kind: "applyAftermath", carried });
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
      exportCasualties: async (app) => (await import("../aftermath/casualty-report.ts")).exportCasualties(app.#seen),
      apply: (app) => new ApplyPreview(app.#seen).render({ force: true }),
      resume: (app) => ask(app.#seen.battle, { kind: "applyAftermath", carried: [] }),
      takeBack: (app) => ask(app.#seen.battle, { kind: "takeBackAftermath" }),
      nextBattle: async (app, { army = "" }) => BattleSetup.open(await draftNextBattle(app.#seen.battle, army)),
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

  protected override get obsolete(): boolean {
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
    return { ...summary, chart: chartOf(summary), receipt, cannotApply: whyNot && seen.say(line(whyNot)) };
  }
}

import { type AftermathPlan, mayBeApplied, planAftermath } from "../../../plans/aftermath/plan.ts";
import { refuse } from "../../../referee/context.ts";
import { sheetsOf } from "../../hosts/aftermath.ts";
import { perspectiveOn } from "../../hosts/table.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { say } from "../../platform/words.ts";
import { shownBattle } from "../../storage/landing.ts";
import { labelOf } from "../../ui/form-fields.ts";
import { FormWindow } from "../../ui/form-window.ts";

/** What applying the aftermath would write, for the GM to edit first. */
export class ApplyPreview extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 540 }, window: { title: "BATTLELINE.aftermath.apply" } };

  static override PARTS = {
    numbers: { template: templatePath("aftermath/preview"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  static open(battleId: string): Promise<ApplyPreview> {
    return ApplyPreview.single(`apply.${battleId}`, ApplyPreview, () => new ApplyPreview(battleId));
  }

  protected readonly scopes: readonly string[];
  #shown: AftermathPlan;

  constructor(private readonly battleId: string) {
    super();
    this.scopes = [perspectiveOn(battleId).battle.rules.id];
    this.#shown = this.#plan();
  }

  get obsolete(): boolean {
    return !shownBattle(this.battleId)?.state.over;
  }

  #plan(): AftermathPlan {
    const { battle } = perspectiveOn(this.battleId);
    return planAftermath(battle, sheetsOf(battle));
  }

  protected context() {
    const seen = perspectiveOn(this.battleId);
    const { proposals, records, lessons } = this.#shown;
    const rows = proposals.map(({ pieces, sheet, field, current, left, value, least, most, paid, began }, index) => ({
      name: seen.name(pieces),
      first: sheet.uuid !== proposals[index - 1]?.sheet.uuid,
      field: labelOf(this.scopes, field),
      current: current === undefined ? say("form.none") : seen.name(current),
      left: seen.name(left),
      value,
      least,
      most,
      paid,
      changedSince: began !== undefined && say("aftermath.changedSince", { began }),
    }));
    const warning = mayBeApplied(seen.battle) ? "aftermath.maybePaid" : "aftermath.paid";
    return {
      rows,
      warning: rows.some(({ paid }) => paid) && say(warning),
      lessons: lessons.map(({ learner, name }) => seen.say("aftermath.lesson", { learner, name })),
      honours: records.some(({ entryOf }) => entryOf),
      error: this.error,
      submitLabel: say("aftermath.applySubmit"),
    };
  }

  protected async submitForm(): Promise<void> {
    const fresh = this.#plan();
    if (fresh.fingerprint !== this.#shown.fingerprint) {
      this.#shown = fresh;
      await this.render();
      refuse("aftermath.changed");
    }
    const entered = this.formData().getAll("value");
    const carried = fresh.proposals.map(({ piece, field }, index) => ({ piece, field, value: Number(entered[index]) }));
    await sendRequest(perspectiveOn(this.battleId).battle, {
      kind: "applyAftermath",
      carried,
      shown: fresh.fingerprint,
    });
  }
}

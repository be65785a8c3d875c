import { Fault, phrase } from "../../../engine/phrase.ts";
import { attemptJob, type Job } from "../../../engine/queue.ts";
import type { Division } from "../../../engine/ruleset.ts";
import type { Perspective } from "../../../present/perspective.ts";
import { stepContext } from "../../../present/cards/report.ts";
import { waitingOrder } from "../../../referee/waiting.ts";
import { sendRequest } from "../../net/this-tab.ts";
import { templatePath } from "../../platform/paths.ts";
import { launch, say } from "../../platform/words.ts";
import { activeBattle } from "../../storage/directory.ts";
import { FormWindow } from "../form-window.ts";

/** Shares out what the waiting order has to share, such as casualties among sections, and shows what would come of it. */
export class SharesDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { window: { title: "BATTLELINE.shares.open" } };

  static override PARTS = {
    fields: { template: templatePath("form/fields") },
    outcome: { template: templatePath("form/outcome"), scrollable: [""] },
    footer: { template: templatePath("form/footer") },
  };

  static open(seen: Perspective): Promise<SharesDialog> {
    return SharesDialog.single(`shares.${seen.battle.queue[0]?.id}`, SharesDialog, () => new SharesDialog(seen));
  }

  protected readonly scopes = [];
  readonly #job: Job;
  readonly #division: Division;
  #entered: number[];

  constructor(private readonly seen: Perspective) {
    super();
    const waiting = waitingOrder(seen.battle);
    if (waiting?.need.kind !== "shares") throw new Fault(phrase("authority.notWaiting"));
    this.#job = waiting.job;
    this.#division = waiting.need.division;
    this.#entered = this.#division.parts.map(({ share }) => share);
  }

  get obsolete(): boolean {
    const battle = activeBattle();
    const waiting = battle && waitingOrder(battle);
    return waiting?.job.id !== this.#job.id || waiting.need.kind !== "shares";
  }

  /** Parts at the end that get nothing are left out. */
  get #shares(): number[] {
    return this.#entered.slice(0, this.#entered.findLastIndex((share) => share !== 0) + 1);
  }

  protected context() {
    const { seen } = this;
    const { rules, state } = seen.battle;
    const { field, prompt, parts } = this.#division;
    const result = attemptJob(rules, state, { ...this.#job, choices: { ...this.#job.choices, [field]: this.#shares } });
    return {
      intro: seen.say(prompt),
      fields: parts.map(({ label }, index) => ({
        id: `${this.id}-${index}`,
        name: "share",
        label: seen.say(label),
        control: "number",
        min: 0,
        value: this.#entered[index],
      })),
      outcome: result.status === "done" ? stepContext(seen, result.step) : undefined,
      refusal: result.status === "refused" ? seen.say(result.reason) : undefined,
      error: this.error,
      submitLabel: say("roll.submit"),
    };
  }

  override listen(): void {
    super.listen();
    this.element.addEventListener("input", () => {
      this.#entered = this.formData().getAll("share").map(Number);
      launch(() => this.render({ parts: ["outcome"] }));
    });
  }

  protected submitForm(): Promise<void> {
    return sendRequest(this.seen.battle, { kind: "divide", job: this.#job.id, shares: this.#shares });
  }
}

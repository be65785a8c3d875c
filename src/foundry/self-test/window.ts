import { download } from "../platform/download.ts";
import { templatePath } from "../platform/paths.ts";
import { say } from "../platform/words.ts";
import type { Finding } from "./probe.ts";
import { actionsOf } from "../ui/actions.ts";
import { BattlelineWindow } from "../ui/window.ts";

/** Checks, in the running world, what Battleline assumes of Foundry. */
export class SelfTest extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    id: "battleline-self-test",
    position: { width: 640, top: 60 },
    window: { title: "BATTLELINE.selfTest.name", icon: "fa-solid fa-stethoscope", resizable: true },
    actions: actionsOf<SelfTest>({
      run: (app) => app.#run(),
      save: (app) => download(app.#report, say("selfTest.name"), "txt"),
    }),
  };

  static override PARTS = {
    report: { template: templatePath("self-test/report"), scrollable: [""] },
    footer: { template: templatePath("self-test/footer") },
  };

  static async open(): Promise<void> {
    await SelfTest.single("self-test", SelfTest, () => new SelfTest());
  }

  override readonly live = false;
  #findings: Finding[] = [];
  #report = "";
  #running = false;

  protected context() {
    const count = (outcome: Finding["outcome"]) =>
      this.#findings.filter((finding) => finding.outcome === outcome).length;
    const counts = { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
    const status = this.#running ? say("selfTest.running") : this.#report && say("selfTest.summary", counts);
    return { report: this.#report, running: this.#running, status, failed: counts.failed > 0 };
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.#findings = [];
    try {
      const { reportOf, runSelfTest } = await import("./run.ts");
      for await (const finding of runSelfTest()) {
        this.#findings.push(finding);
        this.#report = reportOf(this.#findings);
        await this.render();
      }
    } finally {
      this.#running = false;
      await this.render();
    }
  }
}

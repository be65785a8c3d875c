import * as v from "valibot";
import { HIGHEST_SEED } from "../../../engine/dice.ts";
import { fieldsOf } from "../../../engine/fields.ts";
import { MOST_RUNS } from "../../../engine/forecast.ts";
import type { Assumption } from "../../../engine/scenario/assumed.ts";
import type { Deed } from "../../../engine/scenario/schema.ts";
import { between, read } from "../../../engine/schema.ts";
import { assumptionFields, assumptionsIn, forecastContext } from "../../../present/forecast.ts";
import { Draft } from "../../../referee/battle.ts";
import { templatePath } from "../../platform/paths.ts";
import { randomSeed } from "../../platform/seed.ts";
import { launch, narrator, say } from "../../platform/words.ts";
import { playableAt, stored } from "../../storage/store.ts";
import { actionsOf } from "../../ui/actions.ts";
import { formFields, readForm } from "../../ui/form-fields.ts";
import { faultText } from "../../ui/form-window.ts";
import { BattlelineWindow, type RenderOptions } from "../../ui/window.ts";
import { forecastInWorker } from "./forecasting.ts";

const Asked = v.object({ runs: between(1, MOST_RUNS), seed: between(0, HIGHEST_SEED) });

/** How a draft or a battle is likely to end, if the automatic commander leads both armies from here. */
export class ForecastWindow extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["battleline-forecast"],
    position: { width: 760, height: 660 },
    window: { icon: "fa-solid fa-chart-column", resizable: true },
    actions: actionsOf<ForecastWindow>({ cancel: (app) => app.#running?.abort() }),
  };

  static override PARTS = {
    controls: { template: templatePath("forecast/controls") },
    result: { template: templatePath("forecast/result"), scrollable: [""] },
  };

  static async open(battleId: string): Promise<void> {
    const app = await ForecastWindow.single(`forecast.${battleId}`, ForecastWindow, () => new ForecastWindow(battleId));
    await app.#run();
  }

  override readonly live = false;
  #asked = { runs: 1000, seed: randomSeed() };
  /** The deeds that were open at the latest run. */
  #deeds: Deed[] = [];
  #assumed: Assumption[] = [];
  #running: AbortController | undefined;
  #result: ReturnType<typeof forecastContext> | undefined;
  #error: string | undefined;

  constructor(private readonly battleId: string) {
    super();
  }

  override get title(): string {
    return say("forecast.title", { name: stored(this.battleId)?.name ?? "" });
  }

  protected context() {
    return {
      fields: formFields(fieldsOf(Asked), this.#asked, { scopes: ["forecast"], id: this.id }),
      deeds: assumptionFields(this.#deeds, this.#assumed, narrator),
      running: this.#running && this.#asked,
      result: this.#result,
      error: this.#error,
    };
  }

  override listen(): void {
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      launch(() => this.#run());
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#running?.abort();
  }

  async #run(): Promise<void> {
    this.#running?.abort();
    const running = new AbortController();
    this.#running = running;
    this.#error = undefined;
    try {
      const entered = this.formData();
      this.#asked = read(Asked, readForm(fieldsOf(Asked), entered));
      const source = playableAt(this.battleId);
      const state = source instanceof Draft ? source.rules.start(source.plan) : source.state;
      this.#deeds = state.over ? [] : (state.scenario?.deeds.filter(({ outcome }) => !outcome) ?? []);
      this.#assumed = assumptionsIn(this.#deeds, (name) => entered.get(name));
      await this.render();
      const onProgress = (fought: number) =>
        this.element?.querySelector("progress")?.setAttribute("value", String(fought));
      const forecast = running.signal.aborted
        ? undefined
        : await forecastInWorker(
            { ruleset: source.rules.id, state, ...this.#asked, deeds: this.#assumed },
            onProgress,
            running.signal,
          );
      if (forecast) this.#result = forecastContext(forecast, state, narrator);
    } catch (error) {
      this.#error = faultText(error, ["forecast"]);
    }
    if (this.#running !== running) return;
    this.#running = undefined;
    await this.render();
  }
}

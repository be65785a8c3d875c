import * as v from "valibot";
import { HIGHEST_SEED } from "../../../engine/dice.ts";
import { fieldsOf } from "../../../engine/fields.ts";
import { MOST_RUNS } from "../../../engine/forecast.ts";
import type { Assumption } from "../../../engine/scenario/assumed.ts";
import type { Deed } from "../../../engine/scenario/schema.ts";
import { between, read } from "../../../engine/schema.ts";
import type { SharedForecast } from "../../../engine/shared-forecast.ts";
import type { Stamina } from "../../../engine/stamina.ts";
import { assumptionFields, assumptionsIn, forecastContext } from "../../../present/forecast.ts";
import { Battle, Draft, type Stored } from "../../../referee/battle.ts";
import { loadCommander } from "../../../rules/commanders.ts";
import { templatePath } from "../../platform/paths.ts";
import { onRefresh } from "../../platform/refresh.ts";
import { randomSeed } from "../../platform/seed.ts";
import { pause } from "../../platform/serial.ts";
import { launch, narrator, say } from "../../platform/words.ts";
import { playableAt, stored } from "../../storage/store.ts";
import { actionsOf } from "../../ui/actions.ts";
import { focusFirst } from "../../ui/focus.ts";
import { formFields, readForm } from "../../ui/form-fields.ts";
import { faultText } from "../../ui/form-window.ts";
import { BattlelineWindow, type RenderOptions } from "../../ui/window.ts";
import { forecastInWorkers } from "./forecasting.ts";

const Asked = v.object({ runs: between(1, MOST_RUNS), seed: between(0, HIGHEST_SEED) });

/** In milliseconds. The first figures are looked for more often than they are then redrawn. */
const WAIT = { first: 40, later: 300 };
/** The figures of a large battle are slow to draw, so the page is left alone for this many times as long. */
const REST_AFTER_DRAWING = 8;

/** Differs after every edit of a draft, and after every order or undo. */
const standingOf = (source: Stored | undefined) =>
  source instanceof Draft || source instanceof Battle ? `${source.record.head} ${source.record.plan}` : undefined;

/** How a draft or a battle is likely to end, if the automatic commander leads both armies from here. */
export class ForecastWindow extends BattlelineWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["battleline-forecast"],
    position: { width: 760, height: 660 },
    window: { icon: "fa-solid fa-chart-column", resizable: true },
    actions: actionsOf<ForecastWindow>({ stop: (app) => app.#latest?.stop() }),
  };

  static override PARTS = {
    controls: { template: templatePath("forecast/controls") },
    result: { template: templatePath("forecast/result"), scrollable: [""] },
  };

  static async open(battleId: string): Promise<void> {
    const { stamina } = await loadCommander(playableAt(battleId).rules.id);
    const make = () => new ForecastWindow(battleId, stamina);
    const app = await ForecastWindow.single(`forecast.${battleId}`, ForecastWindow, make);
    launch(() => app.#run());
  }

  override readonly live = false;
  #asked = { runs: 1000, seed: randomSeed() };
  /** The deeds that were open at the latest run. */
  #deeds: Deed[] = [];
  #assumed: Assumption[] = [];
  #latest: SharedForecast | undefined;
  /** How the battle stood at the latest run. */
  #standing: string | undefined;
  #isOutdated = false;
  #error: string | undefined;

  constructor(
    private readonly battleId: string,
    private readonly stamina: Stamina,
  ) {
    super();
  }

  override get title(): string {
    return say("forecast.title", { name: stored(this.battleId)?.name ?? "" });
  }

  get obsolete(): boolean {
    return !stored(this.battleId);
  }

  protected context() {
    return {
      fields: formFields(fieldsOf(Asked), this.#asked, { scopes: ["forecast"], id: this.id }),
      deeds: assumptionFields(this.#deeds, this.#assumed, narrator),
      forecast: this.#latest && forecastContext(this.#latest, this.stamina, narrator),
      isOutdated: this.#isOutdated,
      error: this.#error,
    };
  }

  override listen(closed: AbortSignal): void {
    closed.addEventListener(
      "abort",
      onRefresh(() => this.#noticeChange()),
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      launch(() => this.#run());
    });
    // A forecast of settings that are no longer wanted would only keep every core busy.
    this.element.addEventListener("input", () => this.#latest?.stop());
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#latest?.stop();
  }

  #noticeChange(): void {
    if (!this.#latest || this.obsolete) return;
    const isOutdated = standingOf(stored(this.battleId)) !== this.#standing;
    if (isOutdated === this.#isOutdated) return;
    this.#isOutdated = isOutdated;
    launch(() => this.#showProgress());
  }

  async #run(): Promise<void> {
    this.#latest?.stop();
    this.#error = undefined;
    let forecast: SharedForecast;
    try {
      forecast = this.#begin();
    } catch (error) {
      this.#error = faultText(error, ["forecast"]);
      return this.#showProgress();
    }
    const ended = forecast.ended.catch((error: unknown) => (this.#error = faultText(error, ["forecast"])));
    await this.render();
    await this.#follow(forecast, ended);
  }

  #begin(): SharedForecast {
    const entered = this.formData();
    this.#asked = read(Asked, readForm(fieldsOf(Asked), entered));
    const source = playableAt(this.battleId);
    const state = source instanceof Draft ? source.rules.start(source.plan) : source.state;
    this.#deeds = state.over ? [] : (state.scenario?.deeds.filter(({ outcome }) => !outcome) ?? []);
    this.#assumed = assumptionsIn(this.#deeds, (name) => entered.get(name));
    const { runs, seed } = this.#asked;
    const matchup = { seed, deeds: this.#assumed };
    const forecast = forecastInWorkers({ ruleset: source.rules.id, state, runs, matchup });
    this.#latest = forecast;
    this.#standing = standingOf(source);
    this.#isOutdated = false;
    return forecast;
  }

  /** Redraws the figures as they change, until the forecast ends or another takes its place. */
  async #follow(forecast: SharedForecast, ended: Promise<unknown>): Promise<void> {
    let shown: unknown = 0;
    let wait = WAIT.first;
    while (forecast.isRunning) {
      await Promise.race([ended, pause(wait)]);
      const latest = forecast.glimpse ?? forecast.runs;
      if (!forecast.isRunning || latest === shown) continue;
      shown = latest;
      const began = performance.now();
      await this.#showProgress();
      wait = Math.max(WAIT.later, REST_AFTER_DRAWING * (performance.now() - began));
    }
    await ended;
    if (this.#latest === forecast) await this.#showProgress();
  }

  /** The controls are not drawn again, since someone may be typing in them or pressing Stop. */
  async #showProgress(): Promise<void> {
    await this.render({ parts: ["result"] });
    const forecast = this.#latest;
    const progress = this.element?.querySelector<HTMLElement>(".battleline-forecast-progress");
    if (!forecast || !progress) return;
    progress.querySelector("progress")?.setAttribute("value", String(forecast.runs / forecast.request.runs));
    if (forecast.isRunning) return;
    if (progress.matches(":focus-within")) focusFirst(this.element, "[type=submit]");
    progress.remove();
  }
}

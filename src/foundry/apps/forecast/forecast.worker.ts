// Runs a forecast off the page's thread. The page cancels it by ending the worker.
import { type Forecast, Forecaster } from "../../../engine/forecast.ts";
import type { Assumption } from "../../../engine/scenario/assumed.ts";
import type { BattleState } from "../../../engine/state.ts";
import { commanderFor } from "../../../rules/commanders.ts";
import { rulesetFor } from "../../../rules/index.ts";

export interface ForecastRequest {
  ruleset: string;
  state: BattleState;
  runs: number;
  seed: number;
  deeds?: Assumption[];
}

export type ForecastNews = { fought: number } | { forecast: Forecast };

const MILLISECONDS_BETWEEN_NEWS = 80;

const tell = (news: ForecastNews) => postMessage(news);

addEventListener("message", ({ data: { ruleset, state, runs, seed, deeds } }: MessageEvent<ForecastRequest>) => {
  const forecaster = new Forecaster(commanderFor(rulesetFor(ruleset)), state, { seed, deeds });
  while (forecaster.runs < runs) {
    const until = performance.now() + MILLISECONDS_BETWEEN_NEWS;
    do forecaster.run(1);
    while (forecaster.runs < runs && performance.now() < until);
    tell({ fought: forecaster.runs });
  }
  tell({ forecast: forecaster.result });
});

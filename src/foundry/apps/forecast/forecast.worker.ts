// Fights its share of a forecast off the page's thread. The first message is the request, and each further one a lot.
import { type ForecastRequest, type Lot, lotFighter, type News } from "../../../engine/forecast-thread.ts";
import { commanderFor } from "../../../rules/commanders.ts";
import { rulesetFor } from "../../../rules/index.ts";

const tell = (news: News) => postMessage(news);

function serve({ data: request }: MessageEvent<ForecastRequest>): void {
  const fightLot = lotFighter(commanderFor(rulesetFor(request.ruleset)), request, () => performance.now());
  addEventListener("message", ({ data: lot }: MessageEvent<Lot>) => {
    for (const news of fightLot(lot)) tell(news);
  });
  tell({ kind: "ready" });
}

addEventListener("message", serve, { once: true });

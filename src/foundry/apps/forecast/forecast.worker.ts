// Fights its share of a forecast off the page's thread. The first message is the request, and each further one a lot.
import { type ForecastRequest, type Lot, lotFighter, type News, reasonOf } from "../../../engine/forecast-thread.ts";
import { loadCommander } from "../../../rules/commanders.ts";

const tell = (news: News) => postMessage(news);

async function serve(request: ForecastRequest): Promise<void> {
  const fightLot = lotFighter(await loadCommander(request.ruleset), request, () => performance.now());
  addEventListener("message", ({ data: lot }: MessageEvent<Lot>) => {
    for (const news of fightLot(lot)) tell(news);
  });
  tell({ kind: "ready" });
}

/** Only an error that is thrown reaches the page by itself. A promise that fails does not. */
const fail = (error: unknown) => tell({ kind: "failed", reason: reasonOf(error) });

addEventListener("message", ({ data }: MessageEvent<ForecastRequest>) => void serve(data).catch(fail), { once: true });

// Fights its share of a forecast on a worker thread. Each message is a lot.
import { parentPort, workerData } from "node:worker_threads";
import { type ForecastRequest, type Lot, lotFighter, type News } from "../engine/forecast-thread.ts";
import { loadCommander } from "../rules/commanders.ts";

// oxlint-disable-next-line typescript/no-unsafe-assignment -- threads.ts starts the thread with a request.
const request: ForecastRequest = workerData;
const tell = (news: News) => parentPort?.postMessage(news);

const fightLot = lotFighter(await loadCommander(request.ruleset), request, () => performance.now());
parentPort?.on("message", (lot: Lot) => {
  for (const news of fightLot(lot)) tell(news);
});
tell({ kind: "ready" });

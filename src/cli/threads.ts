import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Commander } from "../engine/commander.ts";
import { type ForecastRequest, type Lot, lotFighter, type News, reasonOf } from "../engine/forecast-thread.ts";
import { SharedForecast, type Thread } from "../engine/shared-forecast.ts";
import { built } from "./disk.ts";

type Tell = (news: News) => void;

/** The command's own thread, which has the rules loaded already. It gives way after each piece of news. */
function ownThread(commander: Commander, request: ForecastRequest, tell: Tell): Thread {
  const fightLot = lotFighter(commander, request, () => performance.now());
  let isEnded = false;
  let queue = setImmediate().then(() => tell({ kind: "ready" }));
  async function work(lot: Lot): Promise<void> {
    if (isEnded) return;
    for (const news of fightLot(lot)) {
      tell(news);
      await setImmediate();
      if (isEnded) return;
    }
  }
  return {
    give: (lot) => void (queue = queue.then(() => work(lot))),
    end: () => void (isEnded = true),
  };
}

function workerThread(request: ForecastRequest, tell: Tell): Thread {
  const worker = new Worker(built("cli/battleline.js"), { workerData: request });
  worker.on("message", tell).on("error", (error) => tell({ kind: "failed", reason: reasonOf(error) }));
  return { give: (lot) => worker.postMessage(lot), end: () => void worker.terminate() };
}

export function forecastOnThreads(commander: Commander, asked: ForecastRequest, most: number): SharedForecast {
  // Each thread compiles the rules for itself. With less inlining that is done sooner, and they run as fast.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=400");
  // The cores are all taken, and a battle leaves too little behind to be worth collecting on several.
  setFlagsFromString("--no-parallel-scavenge");
  return new SharedForecast(
    asked,
    (request, tell, isFirst) => (isFirst ? ownThread(commander, request, tell) : workerThread(request, tell)),
    most,
  );
}

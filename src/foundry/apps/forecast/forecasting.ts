import { type ForecastRequest, type News, reasonOf } from "../../../engine/forecast-thread.ts";
import { phrase } from "../../../engine/phrase.ts";
import { SharedForecast, type StartThread } from "../../../engine/shared-forecast.ts";
// oxlint-disable-next-line import/default -- The default export is one that Vite adds.
import script from "./forecast.worker.ts?worker&url";

/** The Forge serves scripts from another origin. A browser refuses a worker from there, but lets a blob import it. */
const STARTER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(script, import.meta.url))};`], { type: "text/javascript" }),
);

const startWorker: StartThread = (request, tell) => {
  const worker = new Worker(STARTER, { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<News>) => tell(data));
  // A script that cannot be fetched raises a bare event, with no message.
  worker.addEventListener("error", (event: Event) =>
    tell({
      kind: "failed",
      reason: event instanceof ErrorEvent ? reasonOf(event.message) : phrase("forecast.unloaded"),
    }),
  );
  worker.postMessage(request);
  return { give: (lot) => worker.postMessage(lot), end: () => worker.terminate() };
};

export const forecastInWorkers = (request: ForecastRequest): SharedForecast =>
  new SharedForecast(request, startWorker, navigator.hardwareConcurrency);

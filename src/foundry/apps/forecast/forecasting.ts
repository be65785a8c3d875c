import type { Forecast } from "../../../engine/forecast.ts";
import { Fault, phrase } from "../../../engine/phrase.ts";
import type { ForecastNews, ForecastRequest } from "./forecast.worker.ts";
// oxlint-disable-next-line import/default -- The default export is one that Vite adds.
import script from "./forecast.worker.ts?worker&url";

/** The Forge serves scripts from another origin. A browser refuses a worker from there, but lets a blob import it. */
const STARTER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(script, import.meta.url))};`], { type: "text/javascript" }),
);

/** Gives nothing if it is cancelled. */
export function forecastInWorker(
  request: ForecastRequest,
  onProgress: (fought: number) => void,
  signal: AbortSignal,
): Promise<Forecast | undefined> {
  const worker = new Worker(STARTER, { type: "module" });
  return new Promise<Forecast | undefined>((resolve, reject) => {
    signal.addEventListener("abort", () => resolve(undefined));
    worker.addEventListener("error", (event: Event) =>
      reject(new Fault(phrase("forecast.failed", { detail: event instanceof ErrorEvent ? event.message : "" }))),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<ForecastNews>) =>
      "forecast" in data ? resolve(data.forecast) : onProgress(data.fought),
    );
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

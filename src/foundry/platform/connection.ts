// A client that has been cut off has missed whatever was written meanwhile, so it writes nothing until it knows better.
import { Fault, phrase } from "../../engine/phrase.ts";
import { refreshAll } from "./refresh.ts";

let behind = false;
const dropListeners = new Set<() => void>();

export const isBehind = (): boolean => behind;

export function checkUpToDate(): void {
  if (behind) throw new Fault(phrase("connection.behind"));
}

export function setBehind(now: boolean): void {
  behind = now;
  if (now) for (const listener of dropListeners) listener();
  refreshAll();
}

/** What was sent just before a drop is never answered, and must not keep everything after it waiting. */
export function unlessDropped<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const onDrop = () => reject(new Fault(phrase("connection.dropped")));
    dropListeners.add(onDrop);
    work.then(resolve, reject).finally(() => dropListeners.delete(onDrop));
  });
}

// A client that has been cut off has missed whatever was written meanwhile, so it writes nothing until it knows better.
import { Fault, phrase } from "../../engine/phrase.ts";
import { refreshAll } from "./refresh.ts";
import { serial } from "./serial.ts";

export class Connection {
  #behind = false;
  readonly #dropListeners = new Set<() => void>();

  constructor(private readonly onChange: () => void) {}

  get isBehind(): boolean {
    return this.#behind;
  }

  checkUpToDate(): void {
    if (this.#behind) throw new Fault(phrase("connection.behind"));
  }

  setBehind(behind: boolean): void {
    this.#behind = behind;
    if (behind) for (const listener of this.#dropListeners) listener();
    this.onChange();
  }

  /** What was sent just before a drop is never answered, and must not keep everything after it waiting. */
  unlessDropped<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const onDrop = () => reject(new Fault(phrase("connection.dropped")));
      this.#dropListeners.add(onDrop);
      work.then(resolve, reject).finally(() => this.#dropListeners.delete(onDrop));
    });
  }
}

/** This tab's. */
export const connection = new Connection(refreshAll);

/** Makes a function that runs work on the world in turn. Work that a drop has cut off fails, and holds nothing up. */
export function writeQueue(): ReturnType<typeof serial> {
  const inTurn = serial();
  return (task) => inTurn(() => connection.unlessDropped(task()));
}

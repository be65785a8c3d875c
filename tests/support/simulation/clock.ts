// Virtual time. Whatever is due happens in order, and all promises settle between one event and the next.
const promisesSettled = () => new Promise((resolve) => setImmediate(resolve));

const MOST_EVENTS = 100_000;

export class Clock {
  now = 0;
  /** The next to happen is the last. */
  #events = [];
  #running;

  /** Gives the function that calls it off. */
  after(milliseconds, work) {
    const event = { at: this.now + milliseconds, work };
    this.#events.splice(this.#events.findLastIndex(({ at }) => at > event.at) + 1, 0, event);
    return () => void (this.#events = this.#events.filter((other) => other !== event));
  }

  /** Lets time pass until nothing is left to happen, `isDone` says so, or `end` has come. */
  async run(isDone = () => false, end = Infinity) {
    await promisesSettled();
    for (let count = 0; !isDone() && this.#events.at(-1)?.at <= end; count++) {
      if (count > MOST_EVENTS) throw new Error("The table does not come to rest.");
      const { at, work } = this.#events.pop();
      this.now = at;
      if (work() !== NOTHING_STARTED) await promisesSettled();
    }
    if (end !== Infinity) this.now = end;
  }

  settle() {
    return (this.#running ??= this.run().finally(() => (this.#running = undefined)));
  }
}

/** What an event gives back if no promise can be waiting on it. */
export const NOTHING_STARTED = Symbol("nothing started");

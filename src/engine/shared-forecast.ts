// A forecast whose runs are dealt out among threads. The browser and the command line each bring their own kind of thread.
import type { Glimpse } from "./forecast.ts";
import { type ForecastRequest, type Lot, type News, reasonOf } from "./forecast-thread.ts";
import { Fault } from "./phrase.ts";
import { assumedOrders } from "./scenario/assumed.ts";
import { addTally, emptyTally, type Forecast, forecastFrom, type Tally } from "./tally.ts";

export interface Thread {
  give(lot: Lot): void;
  end(): void;
}

/** Starts a thread. It tells its news later, never during this call, and is given no lot until it says that it is ready. */
export type StartThread = (request: ForecastRequest, tell: (news: News) => void, isFirst: boolean) => Thread;

/** In milliseconds: long enough that messages cost little, and short enough that the figures keep moving. */
const LOT_TIME = 40;
/** In milliseconds. Until then the rules are still being compiled, and their pace says little about the work that is left. */
const WARM_UP = 200;
/** In milliseconds. A new thread must load and compile the rules again, which only this much work repays. */
const WORK_FOR_A_THREAD = 1500;
/** A few quick battles may be followed by slow ones, so a lot is at most this many times the one before. */
const LOT_GROWTH = 4;

interface Member {
  thread: Thread;
  /** The lots that it has been given and has not finished. */
  owed: number;
}

/**
 * It begins with one thread, and starts more, up to `mostThreads`, once the work that is left is worth them. The figures
 * at any moment are those of the first so many runs, so that quick battles are not counted ahead of slow ones.
 */
export class SharedForecast {
  /** Settles when every run is counted or it is stopped, and fails with a Fault if a thread does. No thread outlives it. */
  readonly ended: Promise<void>;
  /** The first run, for as long as it is being fought. */
  glimpse: Glimpse | undefined;
  readonly #tally: Tally;
  readonly #members: Member[] = [];
  /** Finished lots that wait for an earlier one, by their first run. */
  readonly #early = new Map<number, Tally>();
  #dealt = 0;
  #spent = 0;
  #settle: ((fault?: Fault) => void) | undefined;

  /** Throws a Fault for a bad assumption. */
  constructor(
    readonly request: ForecastRequest,
    private readonly startThread: StartThread,
    private readonly mostThreads: number,
  ) {
    assumedOrders(request.state, request.matchup.deeds);
    this.#tally = emptyTally(request.state);
    this.#addThread();
    this.ended = new Promise((resolve, reject) => {
      this.#settle = (fault) => (fault ? reject(fault) : resolve());
    });
  }

  get isRunning(): boolean {
    return this.#settle !== undefined;
  }

  /** How many runs are counted. */
  get runs(): number {
    return this.#tally.totals.runs;
  }

  /** The figures so far, once there are any. */
  get result(): Forecast | undefined {
    return this.runs > 0 ? forecastFrom(this.#tally, this.request.matchup) : undefined;
  }

  stop(): void {
    this.#end();
  }

  #end(fault?: Fault): void {
    this.#settle?.(fault);
    this.#settle = undefined;
    for (const { thread } of this.#members.splice(0)) thread.end();
  }

  #addThread(): void {
    const tell = (news: News) => this.#hear(member, news);
    const member: Member = { thread: this.startThread(this.request, tell, this.#members.length === 0), owed: 0 };
    this.#members.push(member);
  }

  #hear(member: Member, news: News): void {
    if (!this.isRunning) return;
    if (news.kind === "failed") return this.#end(new Fault(news.reason));
    if (news.kind === "ready") return this.#deal(member, 1);

    const { lot, spent } = news;
    const timeOfARun = spent / lot.count;
    if (news.kind === "fought") {
      this.#spent += spent;
      this.#count(lot, news.tally);
      if (this.runs === this.request.runs) return this.#end();
      member.owed -= 1;
      const count = Math.min(LOT_GROWTH * lot.count, Math.ceil(LOT_TIME / timeOfARun));
      // A second lot in hand keeps a thread busy while its news waits to be read. A long battle is left for whoever is free.
      const inHand = timeOfARun < LOT_TIME ? 2 : 1;
      for (let owed = member.owed; owed < inHand; owed++) this.#deal(member, count);
    } else if (lot.from === 0) this.glimpse = news.glimpse;
    if (Math.max(this.#spent, spent) >= WARM_UP) this.#addThreadsFor(timeOfARun);
  }

  #count({ from }: Lot, tally: Tally): void {
    this.#early.set(from, tally);
    for (let next = this.#early.get(this.runs); next; next = this.#early.get(this.runs)) {
      this.#early.delete(this.runs);
      addTally(this.#tally, next);
      this.glimpse = undefined;
    }
  }

  /** Lots shrink towards the end, so that the threads finish together. */
  #deal(member: Member, most: number): void {
    const count = Math.min(most, Math.ceil((this.request.runs - this.#dealt) / (2 * this.#members.length)));
    if (count === 0) return;
    const lot = { from: this.#dealt, count };
    this.#dealt += count;
    member.owed += 1;
    member.thread.give(lot);
  }

  #addThreadsFor(timeOfARun: number): void {
    const left = this.request.runs - this.#dealt;
    const wanted = Math.min(this.mostThreads, 1 + left, 1 + Math.floor((left * timeOfARun) / WORK_FOR_A_THREAD));
    try {
      while (this.#members.length < wanted) this.#addThread();
    } catch (error) {
      this.#end(new Fault(reasonOf(error)));
    }
  }
}

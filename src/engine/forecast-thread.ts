// What each thread of a shared forecast does, and what it says to the SharedForecast that deals out the work.
import type { Commander } from "./commander.ts";
import type { Matchup } from "./fight.ts";
import { Forecaster, type Glimpse } from "./forecast.ts";
import { Fault, messageOf, phrase, type Phrase } from "./phrase.ts";
import type { BattleState } from "./state.ts";
import { emptyTally, type Tally } from "./tally.ts";

export interface ForecastRequest {
  ruleset: string;
  state: BattleState;
  matchup: Matchup;
  runs: number;
}

/** Runs with consecutive numbers. */
export interface Lot {
  from: number;
  count: number;
}

/** `spent` is the milliseconds that a lot has taken. */
export type News =
  | { kind: "ready" }
  | { kind: "fighting"; lot: Lot; spent: number; glimpse: Glimpse }
  | { kind: "fought"; lot: Lot; spent: number; tally: Tally }
  | { kind: "failed"; reason: Phrase };

const ORDERS_BETWEEN_LOOKS_AT_THE_CLOCK = 16;
const MILLISECONDS_BETWEEN_NEWS = 150;

/** Why a thread failed, in a form that can be posted. */
export function reasonOf(error: unknown): Phrase {
  return error instanceof Fault ? error.reason : phrase("forecast.failed", { detail: messageOf(error) });
}

/** Gives the function that fights a lot. That yields several times a second, however long a battle takes. */
export function lotFighter(commander: Commander, { state, matchup }: ForecastRequest, now: () => number) {
  let forecaster: Forecaster | undefined;
  return function* fightLot(lot: Lot): Generator<News, void> {
    try {
      forecaster ??= new Forecaster(commander, state, matchup);
      const tally = emptyTally(state);
      const began = now();
      let told = began;
      for (let number = lot.from; number < lot.from + lot.count; number++) {
        const run = forecaster.begin(number);
        while (run.fightOn(ORDERS_BETWEEN_LOOKS_AT_THE_CLOCK)) {
          if (now() - told < MILLISECONDS_BETWEEN_NEWS) continue;
          yield { kind: "fighting", lot, spent: now() - began, glimpse: run.glimpse };
          told = now();
        }
        run.countIn(tally);
      }
      yield { kind: "fought", lot, spent: now() - began, tally };
    } catch (error) {
      yield { kind: "failed", reason: reasonOf(error) };
    }
  };
}

// The same battle, fought many times over.
import type { Commander } from "./commander.ts";
import { SeededDice } from "./dice.ts";
import { inPlace, type Matchup } from "./fight.ts";
import { Sandbox } from "./sandbox.ts";
import { readExactly } from "./schema.ts";
import { countStall, FIRST_WATCHED_ROUND } from "./stalls.ts";
import type { BattleState } from "./state.ts";
import { countBattle, emptyTally, type Forecast, forecastFrom, type Tally } from "./tally.ts";

export const MOST_RUNS = 1_000_000;

/** How a battle stands part-way, which is all that there is to show until a first one has ended. */
export interface Glimpse {
  round: number;
  orders: number;
  /** The attacker, then the defender. `standing` counts the units in good order. */
  armies: { id: string; units: number; standing: number; casualties: number }[];
}

/** One battle of a forecast, which can be fought a few orders at a time. */
class Run {
  readonly #playNext: () => boolean;
  #orders = 0;
  #staminaBeforeWatch: number[] | undefined;

  constructor(
    private readonly commander: Commander,
    private readonly state: BattleState,
    matchup: Matchup,
    number: number,
  ) {
    this.#playNext = inPlace(commander, state, matchup, new SeededDice(matchup.seed, number));
  }

  /** Plays at most so many orders, and says whether there may be more. */
  fightOn(orders: number): boolean {
    const { commander, state } = this;
    for (let count = 0; count < orders; count++) {
      if (state.round === FIRST_WATCHED_ROUND) this.#staminaBeforeWatch ??= commander.stamina.ofEach(state);
      if (!this.#playNext()) return false;
      this.#orders += 1;
    }
    return true;
  }

  get glimpse(): Glimpse {
    const { commander, state } = this;
    const armies = state.armies.map(({ id }) => {
      const tolls = state.units
        .filter(({ army }) => army === id)
        .map((unit) => commander.ruleset.tollOn(state, unit.id));
      return {
        id,
        units: tolls.length,
        standing: tolls.filter(({ survives }) => survives).length,
        casualties: tolls.reduce((total, { casualties }) => total + casualties, 0),
      };
    });
    return { round: state.round, orders: this.#orders, armies };
  }

  countIn(tally: Tally): void {
    const { commander, state } = this;
    countBattle(tally, commander.ruleset, state, this.#orders);
    if (!state.over && this.#staminaBeforeWatch)
      countStall(tally.stalls, this.#staminaBeforeWatch, commander.stamina.ofEach(state));
  }
}

/** Fights a forecast's runs on one thread. How a run goes depends only on the seed and its number. */
export class Forecaster {
  readonly #sandbox: Sandbox;
  readonly #tally: Tally;

  constructor(
    private readonly commander: Commander,
    start: BattleState,
    private readonly matchup: Matchup,
  ) {
    // Parsing puts every unit's keys in the same order, which lets JavaScript run the rules much faster.
    this.#sandbox = new Sandbox(readExactly(commander.ruleset.schemas.state, start));
    this.#tally = emptyTally(start);
  }

  /** Begins the run with this number. Runs share one state, so the one before must be done with. */
  begin(number: number): Run {
    return new Run(this.commander, this.#sandbox.reset(), this.matchup, number);
  }

  /** How many battles `run` has fought. */
  get runs(): number {
    return this.#tally.totals.runs;
  }

  /** Fights so many more battles, for `result`. */
  run(battles: number): this {
    for (let count = 0; count < battles; count++) {
      const run = this.begin(this.runs);
      run.fightOn(Infinity);
      run.countIn(this.#tally);
    }
    return this;
  }

  get result(): Forecast {
    return forecastFrom(this.#tally, this.matchup);
  }
}

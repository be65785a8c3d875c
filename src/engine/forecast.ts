// The same battle, fought many times over.
import type { Commander } from "./commander.ts";
import { SeededDice } from "./dice.ts";
import { fightInPlace, LAST_ROUND, type Matchup } from "./fight.ts";
import { Sandbox } from "./sandbox.ts";
import { readExactly } from "./schema.ts";
import type { BattleState } from "./state.ts";
import { type Estimate, estimate, Histogram, type Spread } from "./statistics.ts";

export const MOST_RUNS = 1_000_000;

/** Plain JSON. */
export interface Forecast {
  seed: number;
  runs: number;
  /** By the army's id. */
  wins: Record<string, number>;
  draws: number;
  undecided: number;
  /** How many orders were played in all the runs together. */
  orders: number;
  /** The round in which the battle ended. */
  rounds: Spread;
  /** The attacker, then the defender. Casualties are soldiers, and count from the battle's start. */
  armies: { id: string; victory: Estimate; casualties: Spread }[];
  /** `survival` is the chance that the unit ends the battle in good order. */
  units: { id: string; army: string; survival: number }[];
}

/** A forecast under way. It has one stream of dice, so the result depends on how many battles are run, not in what slices. */
export class Forecaster {
  readonly #sandbox: Sandbox;
  readonly #dice: SeededDice;
  readonly #armies: { id: string; wins: number; casualties: Histogram; units: { id: string; survived: number }[] }[];
  readonly #rounds = new Histogram();
  readonly #totals = { runs: 0, draws: 0, undecided: 0, orders: 0 };

  constructor(
    private readonly commander: Commander,
    start: BattleState,
    private readonly matchup: Matchup,
  ) {
    // Parsing puts every unit's keys in the same order, which lets JavaScript run the rules much faster.
    this.#sandbox = new Sandbox(readExactly(commander.ruleset.schemas.state, start));
    this.#dice = new SeededDice(matchup.seed);
    const { armies, units } = this.#sandbox.reset();
    this.#armies = armies.map((army) => ({
      id: army.id,
      wins: 0,
      casualties: new Histogram(),
      units: units.filter((unit) => unit.army === army.id).map(({ id }) => ({ id, survived: 0 })),
    }));
  }

  /** How many battles have been fought. */
  get runs(): number {
    return this.#totals.runs;
  }

  /** Fights so many more battles. */
  run(battles: number): this {
    for (let count = 0; count < battles; count++) {
      const state = this.#sandbox.reset();
      this.#totals.orders += fightInPlace(this.commander, state, this.matchup, this.#dice);
      this.#tally(state);
    }
    return this;
  }

  get result(): Forecast {
    const { runs, draws, undecided, orders } = this.#totals;
    return {
      seed: this.matchup.seed,
      runs,
      wins: Object.fromEntries(this.#armies.map(({ id, wins }) => [id, wins])),
      draws,
      undecided,
      orders,
      rounds: this.#rounds.spread,
      armies: this.#armies.map(({ id, wins, casualties }) => ({
        id,
        victory: estimate(wins, runs),
        casualties: casualties.spread,
      })),
      units: this.#armies.flatMap((army) =>
        army.units.map(({ id, survived }) => ({ id, army: army.id, survival: survived / Math.max(1, runs) })),
      ),
    };
  }

  #tally(end: BattleState): void {
    this.#totals.runs += 1;
    if (!end.over) this.#totals.undecided += 1;
    else if (end.winner === null) this.#totals.draws += 1;
    this.#rounds.add(end.over ? end.round : LAST_ROUND);

    for (const army of this.#armies) {
      if (end.winner === army.id) army.wins += 1;
      let lost = 0;
      for (const unit of army.units) {
        const { casualties, survives } = this.commander.ruleset.tollOn(end, unit.id);
        lost += casualties;
        if (survives) unit.survived += 1;
      }
      army.casualties.add(lost);
    }
  }
}

// The same battle, fought many times over.
import type { Commander } from "./commander.ts";
import { SeededDice } from "./dice.ts";
import { fightInPlace, LAST_ROUND, type Matchup } from "./fight.ts";
import { Sandbox } from "./sandbox.ts";
import { assumedOrders, type Assumption } from "./scenario/assumed.ts";
import { broughtBy, stageOrdersOf } from "./scenario/cast.ts";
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
  /** The attacker, then the defender. Casualties are soldiers, from the battle's start, of the units that an army ends with. */
  armies: { id: string; victory: Estimate; casualties: Spread }[];
  units: UnitForecast[];
  /** The chance that each is met. Only a battle with a scenario has this and `assumed`. */
  objectives?: { id: string; army: string; chance: number }[];
  assumed?: readonly Assumption[];
}

export interface UnitForecast {
  id: string;
  /** The army that it is in now, or that it arrives for. */
  army: string;
  /** The chance that it ends the battle in good order, if it is there at all. */
  survival: number;
  /** For a unit that is yet to arrive: its name, and the chance that it does. */
  name?: string;
  arrival?: number;
  /** The chance that it ends in the other army, if it ever does. */
  turned?: number;
}

interface UnitTally {
  army: string;
  /** Set for a unit that is yet to arrive. */
  name?: string;
  present: number;
  survived: number;
  turned: number;
}

const newTally = (army: string, name?: string): UnitTally => ({ army, name, present: 0, survived: 0, turned: 0 });

/** A forecast under way. Each battle has its own dice, so the result depends on how many battles are run, not in what slices. */
export class Forecaster {
  readonly #sandbox: Sandbox;
  readonly #armies: { id: string; wins: number; casualties: Histogram }[];
  readonly #units = new Map<string, UnitTally>();
  readonly #objectives: { id: string; army: string; met: number }[] | undefined;

  readonly #rounds = new Histogram();
  readonly #totals = { runs: 0, draws: 0, undecided: 0, orders: 0 };

  constructor(
    private readonly commander: Commander,
    start: BattleState,
    private readonly matchup: Matchup,
  ) {
    // Parsing puts every unit's keys in the same order, which lets JavaScript run the rules much faster.
    this.#sandbox = new Sandbox(readExactly(commander.ruleset.schemas.state, start));
    const { armies, units, scenario } = this.#sandbox.reset();
    // A bad assumption is refused before any battle is fought.
    assumedOrders(start, matchup.deeds);
    this.#armies = armies.map(({ id }) => ({ id, wins: 0, casualties: new Histogram() }));
    for (const { id, army } of units) this.#units.set(id, newTally(army));
    for (const { id, army, name } of scenario ? broughtBy(stageOrdersOf(scenario), "units") : [])
      if (!this.#units.has(id)) this.#units.set(id, newTally(army, name));
    this.#objectives = scenario?.objectives.map(({ id, army }) => ({ id, army, met: 0 }));
  }

  /** How many battles have been fought. */
  get runs(): number {
    return this.#totals.runs;
  }

  /** Fights so many more battles. */
  run(battles: number): this {
    for (let count = 0; count < battles; count++) {
      const state = this.#sandbox.reset();
      const dice = new SeededDice(this.matchup.seed, this.runs);
      this.#totals.orders += fightInPlace(this.commander, state, this.matchup, dice);
      this.#tally(state);
    }
    return this;
  }

  get result(): Forecast {
    const { runs, draws, undecided, orders } = this.#totals;
    const share = (count: number, of = runs) => count / Math.max(1, of);
    const units = [...this.#units].map(([id, { army, name, present, survived, turned }]) => ({
      id,
      army,
      survival: share(survived, present),
      ...(name !== undefined && { name, arrival: share(present) }),
      ...(turned > 0 && { turned: share(turned) }),
    }));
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
      units: this.#armies.flatMap(({ id }) => units.filter(({ army, arrival }) => army === id && arrival !== 0)),
      ...(this.#objectives && {
        objectives: this.#objectives.map(({ id, army, met }) => ({ id, army, chance: share(met) })),
        assumed: this.matchup.deeds ?? [],
      }),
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
      for (const unit of end.units) {
        const tally = this.#units.get(unit.id);
        if (!tally || unit.army !== army.id) continue;
        const { casualties, survives } = this.commander.ruleset.tollOn(end, unit.id);
        lost += casualties;
        tally.present += 1;
        if (survives) tally.survived += 1;
        if (tally.army !== army.id) tally.turned += 1;
      }
      army.casualties.add(lost);
    }
    for (const [place, objective] of this.#objectives?.entries() ?? [])
      if (end.scenario?.objectives[place]?.met) objective.met += 1;
  }
}

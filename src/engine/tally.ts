// What a forecast counts, and the figures that follow from the counts.
import { LAST_ROUND, type Matchup } from "./fight.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Assumption } from "./scenario/assumed.ts";
import { broughtBy, stageOrdersOf } from "./scenario/cast.ts";
import { noStalls, type StallCounts, type Stalls, stallsFrom } from "./stalls.ts";
import type { BattleState } from "./state.ts";
import { countIn, type Estimate, estimate, type Histogram, type Spread, spreadOf } from "./statistics.ts";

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
  /** How the undecided runs stood at their end. Only a forecast that has some has this. */
  stalls?: Stalls;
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
  counts: { present: number; survived: number; turned: number };
}

/** It holds only sums of whole numbers, so tallies add up to the same in any order. It can be posted to another thread. */
export interface Tally {
  totals: { runs: number; draws: number; undecided: number; orders: number };
  rounds: Histogram;
  armies: { id: string; wins: number; casualties: Histogram }[];
  units: Map<string, UnitTally>;
  objectives: { id: string; army: string; met: number }[] | undefined;
  stalls: StallCounts;
}

export function emptyTally({ armies, units, scenario }: BattleState): Tally {
  const tallies = new Map<string, UnitTally>();
  const list = (id: string, army: string, name?: string) =>
    tallies.set(id, { army, name, counts: { present: 0, survived: 0, turned: 0 } });
  for (const { id, army } of units) list(id, army);
  for (const { id, army, name } of scenario ? broughtBy(stageOrdersOf(scenario), "units") : [])
    if (!tallies.has(id)) list(id, army, name);
  return {
    totals: { runs: 0, draws: 0, undecided: 0, orders: 0 },
    rounds: new Map(),
    armies: armies.map(({ id }) => ({ id, wins: 0, casualties: new Map() })),
    units: tallies,
    objectives: scenario?.objectives.map(({ id, army }) => ({ id, army, met: 0 })),
    stalls: noStalls(),
  };
}

export function countBattle(tally: Tally, ruleset: Ruleset, end: BattleState, orders: number): void {
  const { totals } = tally;
  totals.runs += 1;
  totals.orders += orders;
  if (!end.over) totals.undecided += 1;
  else if (end.winner === null) totals.draws += 1;
  countIn(tally.rounds, end.over ? end.round : LAST_ROUND);

  for (const army of tally.armies) {
    if (end.winner === army.id) army.wins += 1;
    let lost = 0;
    for (const unit of end.units) {
      const own = unit.army === army.id && tally.units.get(unit.id);
      if (!own) continue;
      const { casualties, survives } = ruleset.tollOn(end, unit.id);
      lost += casualties;
      own.counts.present += 1;
      if (survives) own.counts.survived += 1;
      if (own.army !== army.id) own.counts.turned += 1;
    }
    countIn(army.casualties, lost);
  }
  for (const [place, objective] of tally.objectives?.entries() ?? [])
    if (end.scenario?.objectives[place]?.met) objective.met += 1;
}

function addCounts<Name extends string>(counts: Record<Name, number>, more: Record<Name, number> | undefined): void {
  for (const name in more) counts[name] += more[name];
}

function addHistogram(histogram: Histogram, more: Histogram | undefined): void {
  for (const [value, runs] of more ?? []) countIn(histogram, value, runs);
}

/** Adds in the tally of other runs of the same battle. */
export function addTally(tally: Tally, more: Tally): void {
  addCounts(tally.totals, more.totals);
  addCounts(tally.stalls, more.stalls);
  addHistogram(tally.rounds, more.rounds);
  for (const [place, army] of tally.armies.entries()) {
    army.wins += more.armies[place]?.wins ?? 0;
    addHistogram(army.casualties, more.armies[place]?.casualties);
  }
  for (const [id, { counts }] of tally.units) addCounts(counts, more.units.get(id)?.counts);
  for (const [place, objective] of tally.objectives?.entries() ?? [])
    objective.met += more.objectives?.[place]?.met ?? 0;
}

export function forecastFrom(tally: Tally, { seed, deeds = [] }: Matchup): Forecast {
  const { runs, draws, undecided, orders } = tally.totals;
  const share = (count: number, of = runs) => count / Math.max(1, of);
  const units = [...tally.units].map(([id, { army, name, counts }]) => ({
    id,
    army,
    survival: share(counts.survived, counts.present),
    ...(name !== undefined && { name, arrival: share(counts.present) }),
    ...(counts.turned > 0 && { turned: share(counts.turned) }),
  }));
  const stalls = stallsFrom(tally.stalls);
  return {
    seed,
    runs,
    wins: Object.fromEntries(tally.armies.map(({ id, wins }) => [id, wins])),
    draws,
    undecided,
    orders,
    rounds: spreadOf(tally.rounds),
    armies: tally.armies.map(({ id, wins, casualties }) => ({
      id,
      victory: estimate(wins, runs),
      casualties: spreadOf(casualties),
    })),
    units: tally.armies.flatMap(({ id }) => units.filter(({ army, arrival }) => army === id && arrival !== 0)),
    ...(tally.objectives && {
      objectives: tally.objectives.map(({ id, army, met }) => ({ id, army, chance: share(met) })),
      assumed: deeds,
    }),
    ...(stalls && { stalls }),
  };
}

// S2
import type { BattleState } from "../state.ts";
import { type Condition, type Scenario, sameSpot, type Spot } from "./schema.ts";
import type { Presence, Stage } from "./stage.ts";

export const partsOf = (condition: Condition): Condition[] => condition.all ?? [condition];

export const sideOf = (state: BattleState, army: string | undefined): 0 | 1 => (army === state.armies[0].id ? 0 : 1);

export const pointsOf = (state: BattleState, army: string | undefined): number =>
  state.scenario?.points[sideOf(state, army)] ?? 0;

/** A battle without a scenario gets an empty one with its first `score` or `deed`. */
export function scenarioOf(state: BattleState): Scenario {
  state.scenario ??= { objectives: [], events: [], deeds: [], points: [0, 0], timeUp: false };
  return state.scenario;
}

/** A unit that has not joined the battle is neither lost nor away. */
const countOf = (stage: Stage, state: BattleState, units: readonly string[], presence: Presence): number =>
  state.units.filter(({ id }) => units.includes(id) && stage.presenceOf(state, id) === presence).length;

function holdsPlace(stage: Stage, state: BattleState, at: Spot, { army, alone }: Condition): boolean {
  const there = state.units.filter(
    ({ id }) => sameSpot(stage.spotOf(state, id), at) && stage.presenceOf(state, id) === "inPlay",
  );
  return there.some((unit) => unit.army === army) && !(alone && there.some((unit) => unit.army !== army));
}

export function holds(stage: Stage, state: BattleState, condition: Condition): boolean {
  const { all, round, lost, away, count, at, breached, deed, outcome = "success", points, army } = condition;
  if (all) return all.every((part) => holds(stage, state, part));
  if (round !== undefined) return state.round >= round;
  if (lost) return countOf(stage, state, lost, "lost") >= (count ?? lost.length);
  if (away) return countOf(stage, state, away, "away") >= (count ?? away.length);
  if (at !== undefined) return holdsPlace(stage, state, at, condition);
  if (breached !== undefined) return stage.walls(state).some((wall) => wall.id === breached && wall.breached);
  if (deed !== undefined) return state.scenario?.deeds.find(({ id }) => id === deed)?.outcome === outcome;
  return points !== undefined && pointsOf(state, army) >= points;
}

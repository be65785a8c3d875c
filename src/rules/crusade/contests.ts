// What is at stake in each order that has odds.
import { characterRef, phrase, unitRef } from "../../engine/phrase.ts";
import type { ReportLine } from "../../engine/report.ts";
import type { Contest, Stake } from "../../engine/ruleset.ts";
import { D10 } from "./command-roll.ts";
import { MORALE } from "./morale.ts";
import { type Character, characterOf, type State, unitOf } from "./state.ts";
import { isFighting } from "./status.ts";

function moraleOf(state: State, unit: string): Stake<State> {
  return {
    of: unitRef(unit),
    stat: MORALE.key,
    loss: (after) => unitOf(state, unit).morale - unitOf(after, unit).morale,
    isBroken: (after) => !isFighting(unitOf(after, unit)),
  };
}

function stressOf(state: State, character: string): Stake<State> {
  return {
    of: characterRef(character),
    stat: "crusade.stat.stress",
    loss: (after) => characterOf(after, character).stress - characterOf(state, character).stress,
  };
}

/** Whether the first roll of a report meets its difficulty, or else beats the roll that opposes it. */
function wonTheRoll(report: readonly ReportLine[]): boolean {
  const [own, theirs] = report.filter((reported) => reported.kind === "roll");
  if (!own) return false;
  const { difficulty } = own.check;
  return difficulty === undefined ? own.total > (theirs?.total ?? own.total) : own.total >= difficulty;
}

/** These units with their enemies in melee, and these characters with their units. */
export function trimmedTo(state: State, units: string[], characters: Character[] = []): State {
  const parties = [...units, ...characters.flatMap(({ unit }) => unit ?? [])];
  const kept = new Set([...parties, ...units.flatMap((id) => unitOf(state, id).engagedWith)]);
  return {
    ...state,
    units: state.units
      .filter(({ id }) => kept.has(id))
      .map((unit) => ({ ...unit, engagedWith: unit.engagedWith.filter((id) => kept.has(id)) })),
    characters: state.characters.filter((one) => (one.unit === null ? characters.includes(one) : kept.has(one.unit))),
  };
}

export const contest = (goal: string, stakes: Stake<State>[], trimmedState: State): Contest<State> => ({
  // The other dice pick a foe, who may be rolled for again without end, or make bystanders flee.
  ignores: ({ sides }) => sides !== D10,
  goal: phrase(goal),
  succeeded: wonTheRoll,
  stakes,
  trimmedState,
});

export const attackContest = (state: State, { unit, target }: { unit: string; target: string }): Contest<State> =>
  contest("crusade.goal.win", [moraleOf(state, unit), moraleOf(state, target)], trimmedTo(state, [unit, target]));

/** A character against a unit, where a rival may stand in the way. */
export function characterContest(
  goal: string,
  state: State,
  { character, target, counter }: { character: string; target: string; counter?: string },
): Contest<State> {
  const rival = counter === undefined ? [] : [stressOf(state, counter)];
  const { army, foe, sorcery } = characterOf(state, character);
  const mightCounter = (one: Character) => sorcery !== null && one.sorcery !== null && one.army !== army;
  const cast = state.characters.filter((one) => one.id === character || one.id === foe?.character || mightCounter(one));
  return contest(
    goal,
    [stressOf(state, character), moraleOf(state, target), ...rival],
    trimmedTo(state, [target], cast),
  );
}

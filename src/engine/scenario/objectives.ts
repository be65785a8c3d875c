// S3
import { nameOf } from "../muster.ts";
import { armyRef, phrase } from "../phrase.ts";
import { graveNote, note } from "../report.ts";
import type { Play } from "../ruleset.ts";
import type { BattleState } from "../state.ts";
import { holds, scenarioOf, sideOf } from "./conditions.ts";
import type { Scenario } from "./schema.ts";
import type { Stage } from "./stage.ts";

export function addPoints(state: BattleState, army: string, amount: number, play: Play): void {
  const { points } = scenarioOf(state);
  const total = (points[sideOf(state, army)] += amount);
  const key = amount < 0 ? "scenario.report.pointsLost" : "scenario.report.points";
  play.report(note(phrase(key, { army: armyRef(army), count: Math.abs(amount), total })));
}

/** Goes down the list until nothing more is met. Gives the first of those just met that wins, by its place. */
function meetObjectives(stage: Stage, state: BattleState, { objectives, timeUp }: Scenario, play: Play): number {
  let winning = Infinity;
  for (let more = true; more;) {
    more = false;
    for (const [place, objective] of objectives.entries()) {
      if (objective.met || (objective.final && !timeUp) || !holds(stage, state, objective.when)) continue;
      const { army, points, wins } = objective;
      objective.met = more = true;
      play.report(graveNote(phrase("scenario.report.met", { army: armyRef(army), name: nameOf(objective) })));
      if (points !== 0) addPoints(state, army, points, play);
      if (wins) winning = Math.min(winning, place);
    }
  }
  return winning;
}

/** Meets what can be met, and ends the battle if an objective wins it or the last round is over. */
export function lookAtObjectives(stage: Stage, state: BattleState, scenario: Scenario, play: Play): void {
  const decide = (winner: string | null, verdict: Scenario["verdict"]) => {
    stage.close?.(state);
    Object.assign(state, { over: true, winner });
    scenario.verdict = verdict;
  };
  if (scenario.timeUp) play.report(note(phrase("scenario.report.timeUp", { round: state.round })));
  const winning = scenario.objectives[meetObjectives(stage, state, scenario, play)];
  if (winning) return decide(winning.army, { by: "objective", objective: winning.id });
  if (!scenario.timeUp) return;
  const [attacker, defender] = scenario.points;
  if (attacker === defender) decide(scenario.holder ?? null, { by: scenario.holder ? "holder" : "tie" });
  else decide(state.armies[attacker > defender ? 0 : 1].id, { by: "points" });
}

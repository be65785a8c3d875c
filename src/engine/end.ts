import * as v from "valibot";
import { nameOf } from "./muster.ts";
import { armyRef, type Phrase, phrase } from "./phrase.ts";
import { graveNote, type ReportLine } from "./report.ts";
import type { Play, Rule } from "./ruleset.ts";
import { idOf } from "./schema.ts";
import type { BattleState } from "./state.ts";

export function verdictOf({ winner, scenario }: BattleState): Phrase {
  const army = armyRef(winner ?? "");
  if (!scenario?.verdict) return winner === null ? phrase("report.draw") : phrase("report.victory", { army });
  const { verdict, objectives, points } = scenario;
  const objective = objectives.find(({ id }) => id === verdict.objective);
  if (objective) return phrase("scenario.verdict.objective", { army, name: nameOf(objective) });
  const tally = { count: Math.max(...points), fewer: Math.min(...points) };
  return phrase(`scenario.verdict.${verdict.by}`, winner === null ? tally : { army, ...tally });
}

/** Whether a line is what `finish` reports. */
export const isVerdict = (line: ReportLine): boolean =>
  line.kind === "note" && (line.text.key === "report.victory" || line.text.key === "report.draw");

export function finish(state: BattleState, winner: string | null, play: Play): void {
  state.over = true;
  state.winner = winner;
  play.report(graveNote(verdictOf(state)));
}

const End = v.object({ winner: v.optional(idOf("army")) });

/** The GM ends the battle, in any rule set. */
export const end: Omit<Rule<BattleState, v.InferOutput<typeof End>>, "contest"> = {
  schema: End,
  refusal: () => undefined,
  headline: () => phrase("headline.end"),
  resolve: (state, order, play) => finish(state, order.winner ?? null, play),
};

import * as v from "valibot";
import { armyRef, type Phrase, phrase } from "./phrase.ts";
import { graveNote } from "./report.ts";
import type { Play, Rule } from "./ruleset.ts";
import { idOf } from "./schema.ts";
import type { BattleState } from "./state.ts";

export function verdictOf({ winner }: BattleState): Phrase {
  return winner === null ? phrase("report.draw") : phrase("report.victory", { army: armyRef(winner) });
}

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

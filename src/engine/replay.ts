import * as v from "valibot";
import { type Phrase, phrase } from "./phrase.ts";
import { type Attempt, attempt } from "./play.ts";
import type { Ruleset } from "./ruleset.ts";
import { isRecord, whole } from "./schema.ts";
import type { BattleState } from "./state.ts";
import type { Step } from "./step.ts";

export const DiceSchema = v.nullish(v.array(whole), []);

/** Plays an order as a battle file writes it: with all of its dice and no more, and its decisions as fields. */
function playWritten(ruleset: Ruleset, state: BattleState, written: unknown): Exclude<Attempt, { status: "waiting" }> {
  const dice = v.safeParse(DiceSchema, isRecord(written) ? written.dice : []);
  if (!dice.success) return { status: "refused", reason: phrase("refusal.badDice") };

  const given = dice.output.length;
  const result = attempt(ruleset, state, written, { dice: dice.output });
  if (result.status === "waiting") return { status: "refused", reason: phrase("refusal.tooFewDice", { given }) };
  if (result.status === "done" && result.step.dice.length < given) {
    return { status: "refused", reason: phrase("refusal.tooManyDice", { given, used: result.step.dice.length }) };
  }
  return result;
}

export interface Replay {
  steps: Step[];
  state: BattleState;
  refused?: { index: number; reason: Phrase };
}

/** Runs a log through the rules, as far as its first refused order. */
export function replay(ruleset: Ruleset, start: BattleState, log: readonly unknown[]): Replay {
  const steps: Step[] = [];
  let state = start;
  for (const [index, written] of log.entries()) {
    const result = playWritten(ruleset, state, written);
    if (result.status === "refused") return { steps, state, refused: { index, reason: result.reason } };
    steps.push(result.step);
    state = result.state;
  }
  return { steps, state };
}

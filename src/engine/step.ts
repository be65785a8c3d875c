import { apply } from "mutative";
import * as v from "valibot";
import { PhraseSchema } from "./phrase.ts";
import { OrderSchema } from "./order.ts";
import { ReportLineSchema } from "./report.ts";
import type { BattleState } from "./state.ts";

/** An operation of JSON Patch (RFC 6902), with its path as a list. */
const PatchSchema = v.object({
  op: v.picklist(["add", "replace", "remove"]),
  path: v.pipe(v.array(v.union([v.string(), v.number()])), v.minLength(1)),
  value: v.optional(v.unknown()),
});
type Patch = v.InferOutput<typeof PatchSchema>;

/** What an order came to, which a battle file may carry beside the order itself. */
export const ResultSchema = v.object({
  /** The round in which the order was given. */
  round: v.number(),
  headline: PhraseSchema,
  report: v.array(ReportLineSchema),
  changes: v.array(PatchSchema),
});

export const StepSchema = v.object({ order: OrderSchema, dice: v.array(v.number()), ...ResultSchema.entries });

/** One resolved order. */
export type Step = v.InferOutput<typeof StepSchema>;

/** The state after some changes. It shares all that they leave alone with the state before, which stays as it was. */
export const withChanges = (state: BattleState, changes: Patch[]): BattleState => apply(state, changes);

/** The state after a step that may be damaged, unless what comes of it is no battle. */
export function foldChecked(
  schema: v.GenericSchema<unknown, BattleState>,
  state: BattleState,
  step: Step,
): BattleState | undefined {
  try {
    return v.parse(schema, withChanges(state, step.changes));
  } catch {
    return undefined;
  }
}

/**
 * Folds stored changes into a copy of `start`, without asking the rules: a rule that is fixed later must not rewrite a
 * battle that was played. `visit` sees that one copy after each step, so it must not keep it.
 */
export function fold<Folded extends Step>(
  start: BattleState,
  steps: readonly Folded[],
  visit?: (state: BattleState, step: Folded) => void,
): BattleState {
  const state = structuredClone(start);
  for (const step of steps) {
    apply(state, step.changes, { mutable: true });
    visit?.(state, step);
  }
  return state;
}

/** A measure of the battle at its start, and then at the end of each round that is wanted and in which an order was given. */
export function sampleByRound<Sample>(
  start: BattleState,
  steps: readonly Step[],
  measure: (state: BattleState) => Sample,
  isWanted = (_round: number) => true,
): Sample[] {
  const lastOfRound = new Map(steps.map((step) => [step.round, step]));
  const samples = [measure(start)];
  fold(start, steps, (state, step) => {
    if (lastOfRound.get(step.round) === step && isWanted(step.round)) samples.push(measure(state));
  });
  return samples;
}

// Import runs a file's orders again, and holds the outcome against what an exported file recorded.
import { Fault, type Phrase, phrase } from "../engine/phrase.ts";
import { OrderSchema } from "../engine/order.ts";
import { DiceSchema, type Replay, replay } from "../engine/replay.ts";
import { FieldFault, isRecord, type Path, readExactly } from "../engine/schema.ts";
import type { BattleState } from "../engine/state.ts";
import { foldChecked, ResultSchema, type Step, withChanges } from "../engine/step.ts";
import type { BattleFile } from "./battle-file.ts";

export interface History {
  start: BattleState;
  steps: Step[];
}

export type Import =
  | { status: "agreed"; history: History }
  | {
      status: "disputed";
      /** Where the file and the rules first part. */
      dispute: Phrase;
      recorded: History;
      /** Absent where the rules refuse one of the file's orders. */
      replayed: History | undefined;
    };

function readStep(written: unknown, at: Path): Step {
  const { dice, result, ...order } = readExactly(OrderSchema, written, at);
  return {
    order,
    dice: readExactly(DiceSchema, dice, [...at, "dice"]),
    ...readExactly(ResultSchema, result, [...at, "result"]),
  };
}

/** What the file recorded, as far as its first order without a result: a person may have added orders to an export. */
function recordedHistory({ ruleset, log, start, recordedStart }: BattleFile): History {
  const unrecorded = log.findIndex((written) => !isRecord(written) || !written.result);
  // Where nothing was played, nothing rests on the recorded start, and the setup is the whole battle.
  const bySetup = recordedStart === undefined || log.length === 0;
  return {
    start: bySetup ? start : readExactly(ruleset.schemas.state, recordedStart, ["start"]),
    steps: log.slice(0, unrecorded < 0 ? undefined : unrecorded).map((step, index) => readStep(step, ["log", index])),
  };
}

/** Folds in one recorded step, and makes sure that what comes of it is still a battle. */
function checkedFold(file: BattleFile, state: BattleState, step: Step, index: number): BattleState {
  const after = foldChecked(file.ruleset.schemas.state, state, step);
  if (!after) throw new FieldFault(["log", index, "result", "changes"], phrase("invalid.damaged"));
  return after;
}

function firstDispute(file: BattleFile, recorded: History, replayed: Replay): Phrase | undefined {
  // Reading a state through its schema puts its keys in one order.
  const textOf = (state: BattleState) => JSON.stringify(readExactly(file.ruleset.schemas.state, state));
  if (textOf(recorded.start) !== textOf(file.start)) return phrase("file.dispute.start");

  let state = file.start;
  for (const [index, step] of recorded.steps.entries()) {
    const ours = replayed.steps[index];
    const values = { number: index + 1, within: ["log", index], order: step.headline };
    if (!ours) return phrase("file.dispute.refused", { ...values, reason: replayed.refused?.reason ?? "" });
    const next = withChanges(state, ours.changes);
    const sameChanges = JSON.stringify(ours.changes) === JSON.stringify(step.changes);
    if (!sameChanges && textOf(next) !== textOf(checkedFold(file, state, step, index))) {
      return phrase("file.dispute.order", values);
    }
    state = next;
  }
  return undefined;
}

function throwIfRefused({ refused }: Replay, skipped = 0): void {
  if (!refused) return;
  const index = refused.index + skipped;
  throw new Fault(phrase("file.refusedOrder", { number: index + 1, within: ["log", index], reason: refused.reason }));
}

/** Throws a Fault if the file can be had neither as it was recorded nor by the rules. */
export function importBattle(file: BattleFile): Import {
  const byRules = replay(file.ruleset, file.start, file.log);
  const replayed = { start: file.start, steps: byRules.steps };
  const recorded = recordedHistory(file);
  const dispute = firstDispute(file, recorded, byRules);
  if (!dispute) {
    throwIfRefused(byRules);
    return { status: "agreed", history: replayed };
  }

  const state = recorded.steps.reduce((before, step, index) => checkedFold(file, before, step, index), recorded.start);
  const added = replay(file.ruleset, state, file.log.slice(recorded.steps.length));
  throwIfRefused(added, recorded.steps.length);
  return {
    status: "disputed",
    dispute,
    recorded: { start: recorded.start, steps: [...recorded.steps, ...added.steps] },
    replayed: byRules.refused ? undefined : replayed,
  };
}

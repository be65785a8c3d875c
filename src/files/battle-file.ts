// The public format of docs/battle-file.md.
import * as v from "valibot";
import { Fault, type Line, line } from "../engine/line.ts";
import type { Plan, Ruleset } from "../engine/ruleset.ts";
import { FieldFault, isRecord, read, readExactly } from "../engine/schema.ts";
import type { BattleState } from "../engine/state.ts";
import type { Step } from "../engine/step.ts";
import { rulesetFor } from "../rules/index.ts";
import { unknownFields } from "./unknown-fields.ts";

const FILE_FORMAT = 1;

const Envelope = v.object({
  format: v.literal(FILE_FORMAT),
  ruleset: v.string(),
  name: v.nullish(v.string()),
  // An object schema would take a list for an object with none of its fields.
  options: v.nullish(v.custom(isRecord)),
  log: v.nullish(v.array(v.unknown()), []),
  start: v.nullish(v.unknown()),
});

export interface BattleFile {
  name: string | undefined;
  ruleset: Ruleset;
  plan: Plan;
  /** The state that the plan starts in, by the present rules. */
  start: BattleState;
  /** The orders as written. A malformed one is a refused order, not a bad file, so they are read as they are played. */
  log: unknown[];
  /** The starting state that an exported file carries, unchecked. */
  recordedStart: unknown;
  warnings: Line[];
}

function parse(bytes: Uint8Array): unknown {
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Fault(line("file.notUtf8"));
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fault(line("file.notJson", { detail: error instanceof Error ? error.message : "" }));
  }
}

/** Throws a Fault that names the field, if this is no valid battle. */
export function readBattle(json: unknown): BattleFile {
  if (!isRecord(json)) throw new Fault(line("file.notABattle"));
  if (typeof json.format === "number" && json.format > FILE_FORMAT) {
    throw new FieldFault(["format"], line("file.newerFormat", { format: json.format }));
  }
  const envelope = readExactly(Envelope, json);
  const ruleset = rulesetFor(envelope.ruleset);
  const plan = read(ruleset.schemas.plan, { options: json.options, setup: json.setup });
  return {
    name: envelope.name ?? undefined,
    ruleset,
    plan,
    start: ruleset.start(plan),
    log: envelope.log,
    recordedStart: envelope.start ?? undefined,
    warnings: unknownFields(json, Object.keys(Envelope.entries)),
  };
}

export const readBattleFile = (bytes: Uint8Array): BattleFile => readBattle(parse(bytes));

export interface PlayedBattle {
  name: string;
  ruleset: Ruleset;
  plan: Plan;
  start: BattleState;
  steps: readonly Step[];
}

/** The setup is indented and each order has a line of its own, so that a person can read and edit the file. */
export function writeBattleFile({ name, ruleset, plan, start, steps }: PlayedBattle): string {
  const orders = steps.map(({ order, dice, round, headline, report, changes }) => {
    const written = {
      ...order,
      dice: dice.length > 0 ? dice : undefined,
      result: { round, headline, report, changes },
    };
    return `\n    ${JSON.stringify(written)}`;
  });
  const head = JSON.stringify({ format: FILE_FORMAT, name, ruleset: ruleset.id, ...plan }, null, 2).slice(
    0,
    -"\n}".length,
  );
  return `${head},\n  "log": [${orders.join(",")}\n  ],\n  "start": ${JSON.stringify(start)}\n}\n`;
}

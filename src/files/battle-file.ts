// The public format of docs/battle-file.md.
import * as v from "valibot";
import { checkLimit, checkOrders, checkPieces, LIMITS } from "../engine/limits.ts";
import { Fault, type Phrase, phrase } from "../engine/phrase.ts";
import type { Plan, Ruleset } from "../engine/ruleset.ts";
import { ScenarioPlan } from "../engine/scenario/schema.ts";
import { FieldFault, isRecord, read, readExactly } from "../engine/schema.ts";
import type { BattleState } from "../engine/state.ts";
import type { Step } from "../engine/step.ts";
import { rulesetFor } from "../rules/index.ts";
import { parseJson } from "./json.ts";
import { unknownFields } from "./unknown-fields.ts";

const FILE_FORMAT = 1;

/** For terrain, and for tactics and boons of the GM's own. */
const LONGEST_LIST = 500;

const Envelope = v.object({
  format: v.literal(FILE_FORMAT),
  ruleset: v.string(),
  name: v.nullish(v.string()),
  // An object schema would take a list for an object with none of its fields.
  options: v.nullish(v.custom(isRecord)),
  scenario: v.nullish(v.custom(isRecord)),
  log: v.nullish(v.array(v.unknown()), []),
  start: v.nullish(v.unknown()),
  table: v.nullish(v.unknown()),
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
  /** What an exported file keeps of its table, unchecked. */
  recordedTable: unknown;
  warnings: Phrase[];
}

/** A file's JSON, unchecked. Throws a Fault if it is none. */
export function jsonIn(bytes: Uint8Array): unknown {
  checkLimit("bytes", bytes.length);
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Fault(phrase("file.notUtf8"));
  }
  // UTF-16 without a byte-order mark passes for UTF-8, with a NUL beside each letter.
  if (text.slice(0, 2).includes("\0")) throw new Fault(phrase("file.notUtf8"));
  return parseJson(text);
}

/** Counts before anything is read closely, so that a file which is far too large is refused at once. */
function checkSize({ setup, options, scenario, log }: Record<string, unknown>): void {
  const listIn = (holder: unknown, name: string): unknown[] =>
    isRecord(holder) && Array.isArray(holder[name]) ? holder[name] : [];
  const orders = listIn({ log }, "log");
  const last = orders.at(-1);
  checkOrders(orders.length, isRecord(last) && last.order);
  const staged = [...listIn(scenario, "events"), ...listIn(scenario, "deeds")].flatMap((holder) =>
    ["orders", "success", "failure"].flatMap((list) => listIn(holder, list)),
  );
  const musters = [...listIn(setup, "armies"), ...staged, ...orders];
  const all = (name: string) => musters.flatMap((muster) => listIn(muster, name));
  checkPieces({ units: all("units"), characters: all("characters") });
  for (const [part, holder] of Object.entries({ setup, options })) {
    const long = Object.keys(isRecord(holder) ? holder : {}).find((name) => listIn(holder, name).length > LONGEST_LIST);
    if (long !== undefined) throw new FieldFault([part, long], phrase("limit.list", { most: LONGEST_LIST }));
  }
}

/** Throws a Fault that names the field, if this is no valid battle. */
export function readBattle(json: unknown): BattleFile {
  if (!isRecord(json)) throw new Fault(phrase("file.notABattle"));
  if (typeof json.format === "number" && json.format > FILE_FORMAT) {
    throw new FieldFault(["format"], phrase("file.newerFormat", { format: json.format }));
  }
  checkSize(json);
  const envelope = readExactly(Envelope, json);
  const ruleset = rulesetFor(envelope.ruleset);
  const plan = read(ruleset.schemas.plan, { options: json.options, setup: json.setup, scenario: json.scenario });
  const start = ruleset.start(plan);
  // Starting has read the stage orders, which fills in their defaults and drops what means nothing.
  if (start.scenario) plan.scenario = read(ScenarioPlan, start.scenario);
  return {
    name: envelope.name?.trim() || undefined,
    ruleset,
    plan,
    start,
    log: envelope.log,
    recordedStart: envelope.start ?? undefined,
    recordedTable: envelope.table ?? undefined,
    warnings: unknownFields(json, ruleset, Object.keys(Envelope.entries)),
  };
}

export const readBattleFile = (bytes: Uint8Array): BattleFile => readBattle(jsonIn(bytes));

/** How an order was given, which an export writes among its results. */
export interface Marks {
  /** One undo takes it back together with the order before it. */
  withPrevious?: true;
  privateDice?: true;
}

export function marksIn(written: unknown): Marks {
  const result = isRecord(written) ? written.result : undefined;
  const mark = (name: keyof Marks) => (isRecord(result) && result[name] === true) || undefined;
  return { withPrevious: mark("withPrevious"), privateDice: mark("privateDice") };
}

interface PlayedBattle {
  name: string | undefined;
  ruleset: Ruleset;
  plan: Plan;
  start: BattleState;
  steps: readonly (Step & Marks)[];
  table?: object;
}

/** The setup is indented and each order has a line of its own, so that a person can read and edit the file. */
function textOf({ name, ruleset, plan, start, steps, table }: PlayedBattle, withResults: boolean): string {
  const orders = steps.map(({ order, dice, round, headline, report, changes, withPrevious, privateDice }) => {
    const written = {
      ...order,
      dice: dice.length > 0 ? dice : undefined,
      result: withResults ? { round, withPrevious, privateDice, headline, report, changes } : undefined,
    };
    return `\n    ${JSON.stringify(written)}`;
  });
  const head = JSON.stringify({ format: FILE_FORMAT, name, ruleset: ruleset.id, ...plan }, null, 2).slice(
    0,
    -"\n}".length,
  );
  const kept = table ? `\n  "table": ${JSON.stringify(table)},` : "";
  return `${head},\n  "log": [${orders.join(",")}\n  ],${kept}\n  "start": ${JSON.stringify(start)}\n}\n`;
}

/** A battle that would be too large to import with its results is written with its orders and dice alone. */
export function writeBattleFile(battle: PlayedBattle, warn?: (warning: Phrase) => void): string {
  const sizeOf = (text: string) => new TextEncoder().encode(text).length;
  const whole = textOf(battle, true);
  if (sizeOf(whole) <= LIMITS.bytes) return whole;
  const lean = textOf(battle, false);
  checkLimit("bytes", sizeOf(lean));
  warn?.(phrase("file.leftOut.results"));
  return lean;
}

// What a battle file keeps of the table that it was played at. The rules know nothing of this.
import * as v from "valibot";
import { Log } from "../engine/log.ts";
import { readOrder } from "../engine/order.ts";
import { type Phrase, phrase, reasonAgainst, RefSchema } from "../engine/phrase.ts";
import { attemptJob, type Job, JobSchema } from "../engine/queue.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { readExactly } from "../engine/schema.ts";
import { type BattleState, lookUp } from "../engine/state.ts";
import type { Step } from "../engine/step.ts";
import { type BattleFile, type Marks, marksIn } from "./battle-file.ts";
import type { History } from "./import.ts";
import { type BattleRecord, type Handed, noSignals, playedRecord, type Signals, storedEntries } from "./record.ts";
import { readEntry } from "./salvage.ts";

const UserSchema = v.object({ id: v.string(), name: v.string() });
export type Person = v.InferOutput<typeof UserSchema>;

const TableSchema = v.object({
  handed: v.optional(v.array(v.object({ piece: RefSchema, user: UserSchema })), []),
  /** The round that the rest is about. Orders that are added to the file may leave it behind. */
  round: v.optional(v.number()),
  skipped: v.optional(v.boolean(), false),
  ready: v.optional(v.array(v.string()), []),
  picked: v.nullish(v.string(), null),
  waiting: v.optional(
    v.array(
      v.object({
        ...v.omit(JobSchema, ["id", "batch", "user", "rolls", "head"]).entries,
        user: v.optional(UserSchema),
        withPrevious: v.optional(v.boolean()),
      }),
    ),
    [],
  ),
});
type TableState = v.InferOutput<typeof TableSchema>;

/** Throws a FieldFault if the file's `table` is damaged. */
export const tableIn = (file: BattleFile): TableState => readExactly(TableSchema, file.recordedTable ?? {}, ["table"]);

/** The parts of a running battle that an export looks at. */
interface Sitting {
  log: Log;
  queue: readonly Job[];
  handed: Handed;
  signals: Signals;
  hasSkippedOpening: boolean;
  declarations: readonly unknown[];
  ventures: readonly unknown[];
  receipt: unknown;
}

interface Exported extends History {
  steps: (Step & Marks)[];
  /** Absent where there is nothing to keep. */
  table: TableState | undefined;
  /** A sentence for each thing that the file does not hold. */
  leftOut: Phrase[];
}

export function exportedFrom(sitting: Sitting, users: readonly Person[]): Exported {
  const { log, queue, signals, hasSkippedOpening: skipped, declarations, ventures } = sitting;
  const person = (id: string) => users.filter((user) => user.id === id).map(({ name }) => ({ id, name }));
  const batches = [...log.played, ...queue].map(({ batch }) => batch);
  const withPrevious = (index: number) => batches[index] === batches[index - 1] || undefined;

  const handed = sitting.handed.flatMap(({ piece, user: id }) => person(id).map((user) => ({ piece, user })));
  const waiting = queue.map(({ id: _id, batch: _batch, rolls: _rolls, head: _head, ...job }, index) => ({
    ...job,
    user: person(job.user)[0],
    withPrevious: withPrevious(log.played.length + index),
  }));
  const { ready, picked } = signals;
  const isBare = handed.length + waiting.length + ready.length === 0 && !skipped && picked === null;
  const undone = log.line.length - log.played.length;
  return {
    start: log.start,
    steps: log.played.map((entry, index) => ({
      ...entry,
      withPrevious: withPrevious(index),
      privateDice: entry.privateDice || undefined,
    })),
    table: isBare ? undefined : { handed, round: log.state.round, skipped, ready, picked, waiting },
    leftOut: [
      ...(declarations.length > 0 ? [phrase("file.leftOut.declarations", { count: declarations.length })] : []),
      ...(ventures.length > 0 ? [phrase("file.leftOut.ventures", { count: ventures.length })] : []),
      ...(undone > 0 ? [phrase("file.leftOut.undone", { count: undone })] : []),
      ...(signals.mandate ? [phrase("file.leftOut.mandate")] : []),
      ...(sitting.receipt ? [phrase("file.leftOut.aftermath")] : []),
    ],
  };
}

/** The world that a file is imported into. */
interface Destination {
  users: readonly Person[];
  /** The id of the importing GM, who takes over a waiting order whose giver is not there. */
  importer: string;
  newKey: () => string;
}

/** Another world has other ids for the same people. */
const userFor = ({ users }: Destination, wanted: Person | undefined): string | undefined =>
  (users.find(({ id }) => id === wanted?.id) ?? users.find(({ name }) => name === wanted?.name))?.id;

/** The log of a record that was just made, with the marks that the file has on its orders. */
function markedLog(record: BattleRecord, start: BattleState, written: readonly unknown[]): Log {
  const log = new Log(start, (key) => readEntry(record, key), record);
  for (const [index, entry] of log.line.entries()) {
    const { withPrevious, privateDice } = marksIn(written[index]);
    entry.privateDice = privateDice;
    if (withPrevious) entry.batch = log.line[index - 1]?.batch ?? entry.batch;
  }
  return log;
}

function stillWaits(ruleset: Ruleset, state: BattleState, queue: readonly Job[]): boolean {
  const [first] = queue;
  return (
    first !== undefined &&
    attemptJob(ruleset, state, first).status === "waiting" &&
    queue.every(({ order, round }) => round === state.round && !reasonAgainst(() => readOrder(ruleset, state, order)))
  );
}

/** The record of an imported battle, and a sentence for each thing in the file that has no place in this world. */
export function importedRecord(
  file: BattleFile,
  history: History,
  destination: Destination,
): { record: BattleRecord; lost: Phrase[] } {
  const { newKey, importer } = destination;
  const table = tableIn(file);
  const played = playedRecord(file.ruleset, file.plan, history, newKey);
  const { line, state, roundKey } = markedLog(played, history.start, file.log);

  const pieces = table.handed.filter(({ piece }) => lookUp(state, piece));
  const handed: Handed = pieces.flatMap(({ piece, user: wanted }) => {
    const user = userFor(destination, wanted);
    return user === undefined ? [] : [{ piece, user }];
  });
  const strangers = pieces.filter(({ user }) => userFor(destination, user) === undefined);
  const lost = [...new Set(strangers.map(({ user }) => user.name))].map((name) =>
    phrase("file.lost.user", {
      name,
      pieces: strangers.filter(({ user }) => user.name === name).map(({ piece }) => piece),
    }),
  );

  let batch = line.at(-1)?.batch;
  const queue = table.waiting.map(({ withPrevious, user, ...job }): Job => {
    batch = (withPrevious && batch) || newKey();
    // A private roll stays private, even in a world that has none of those to whom it was whispered.
    const audience = job.audience && {
      ...job.audience,
      whisper: destination.users
        .map(({ id }) => id)
        .filter((id) => id === importer || job.audience?.whisper.includes(id)),
    };
    return { ...job, audience, id: newKey(), batch, user: userFor(destination, user) ?? importer, rolls: [] };
  });
  const waits = stillWaits(file.ruleset, state, queue);
  if (!waits) lost.push(...queue.map(({ headline }) => phrase("file.lost.waiting", { order: headline })));

  const isNow = table.round === state.round;
  const ready = table.ready.filter((id) => lookUp(state, { kind: "army", id }));
  const picked = state.units.find(({ id }) => id === table.picked)?.id ?? null;
  const record = {
    ...played,
    entries: storedEntries(line),
    handed: JSON.stringify(handed),
    queue: JSON.stringify(waits ? queue : []),
    skipped: isNow && table.skipped ? roundKey : null,
    cues: JSON.stringify({ ...noSignals(roundKey), ...(isNow && { ready, picked }) }),
  };
  return { record, lost };
}

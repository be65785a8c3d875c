// A deposed writer's late write stores whole lists as it knew them. What has left a list is noted where no write undoes it.
import * as v from "valibot";
import { EntrySchema } from "../engine/log.ts";
import { type Job, resolves } from "../engine/queue.ts";
import { type BattleRecord, type Declaration, readPart } from "../files/record.ts";

interface Lists {
  queue: readonly Job[];
  declarations: readonly Declaration[];
}

interface Item {
  id: string;
}

const ListSchema = v.array(v.object({ id: v.string() }));
const NoteSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.object({ queue: v.array(v.string()), declarations: v.array(v.string()) })),
  { queue: [], declarations: [] },
);

const idsOf = (items: readonly Item[]) => items.map(({ id }) => id);

function without<Kind extends Item>(items: readonly Kind[], ids: readonly string[]): Kind[] {
  const unwanted = new Set(ids);
  return items.filter(({ id }) => !unwanted.has(id));
}

function leaving<List extends keyof Lists>(list: List, before: Lists, changes: Partial<BattleRecord>) {
  const [items, stored] = [before[list], changes[list]];
  if (stored === undefined || items.length === 0) return [];
  return without<Lists[List][number]>(items, idsOf(readPart(ListSchema, stored, list)));
}

/** A job that is played is not noted. The log speaks for it, and if a race displaces its entry it is wanted again. */
function unplayed(jobs: Job[], { entries = {} }: Partial<BattleRecord>): Job[] {
  if (jobs.length === 0) return jobs;
  const written = Object.values(entries).map((json) => readPart(EntrySchema, json, "entries"));
  return jobs.filter((job) => !written.some((entry) => resolves(entry, job)));
}

/** The change that notes what a write takes off the lists, if anything. `write` is its id. */
export function departuresIn(before: Lists, changes: Partial<BattleRecord>, write: string): Partial<BattleRecord> {
  const queue = idsOf(unplayed(leaving("queue", before, changes), changes));
  const declarations = idsOf(leaving("declarations", before, changes));
  if (queue.length + declarations.length === 0) return {};
  return { departed: { [write]: JSON.stringify({ queue, declarations }) } };
}

/** A stored list, without those that had left it already. */
export function stillListed<Kind extends Item>({ departed }: BattleRecord, list: keyof Lists, items: Kind[]): Kind[] {
  if (items.length === 0) return items;
  const gone = Object.values(departed).flatMap((note) => v.parse(NoteSchema, note)[list]);
  return without(items, gone);
}

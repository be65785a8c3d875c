// One JournalEntry holds one battle, so that an order is one atomic write in any game system.
import { Fault, phrase } from "../../engine/phrase.ts";
import { isRecord } from "../../engine/schema.ts";
import { type BattleRecord, readRecord } from "../../files/record.ts";
import { Battle, Draft, type Stored, Unreadable } from "../../referee/battle.ts";
import { inPlainWords } from "../../text/fault-words.ts";
import { battlesFolder } from "./folder.ts";
import { holdsBattle } from "./journals.ts";
import { connection } from "../platform/connection.ts";
import { dictionary, reasonOf, say } from "../platform/words.ts";

const snapshots = new Map<string, Stored>();

function snapshotOf(id: string, journal: JournalEntry, previous: Stored | undefined): Stored {
  try {
    const record = readRecord(journal.flags.battleline);
    if (record.start === null) return new Draft(id, journal.name, record);
    return new Battle(id, journal.name, record, previous instanceof Battle ? previous : undefined);
  } catch (error) {
    return new Unreadable(id, journal.name, inPlainWords(reasonOf(error), { dictionary }));
  }
}

/** Battles are read when they are first wanted, so those that nobody opens cost no time. */
export function stored(id: string): Stored | undefined {
  const journal = game.journal.get(id);
  if (!journal || !holdsBattle(journal)) return undefined;
  const snapshot = snapshots.get(id) ?? snapshotOf(id, journal, undefined);
  snapshots.set(id, snapshot);
  return snapshot;
}

/** Reads a battle again after its journal changed, and gives the snapshot that is now out of date. */
export function reread(id: string): Stored | undefined {
  const previous = snapshots.get(id);
  const journal = game.journal.get(id);
  if (previous && journal) snapshots.set(id, snapshotOf(id, journal, previous));
  else snapshots.delete(id);
  return previous;
}

export const allStored = (): Stored[] => game.journal.filter(holdsBattle).flatMap(({ id }) => stored(id) ?? []);

function required<Kind extends Stored>(
  id: string,
  isWanted: (found: Stored) => found is Kind,
  otherwise: string,
): Kind {
  const found = stored(id);
  if (!found) throw new Fault(phrase("error.deleted"));
  if (isWanted(found)) return found;
  throw found instanceof Unreadable ? found.fault : new Fault(phrase(otherwise));
}

export const findBattle = (id: string): Battle | undefined => [stored(id)].find((found) => found instanceof Battle);

export const battleAt = (id: string): Battle => required(id, (found) => found instanceof Battle, "error.notStarted");
export const playableAt = (id: string): Draft | Battle =>
  required(id, (found) => found instanceof Draft || found instanceof Battle, "error.deleted");
export const draftAt = (id: string): Draft => required(id, (found) => found instanceof Draft, "error.started");

function journalOf(id: string) {
  const journal = game.journal.get(id);
  if (!journal) throw new Fault(phrase("error.deleted"));
  return journal;
}

export async function write(id: string, changes: Partial<BattleRecord>): Promise<void> {
  connection.checkUpToDate();
  const journal = journalOf(id);
  const found = stored(id);
  if (found instanceof Unreadable) throw found.fault;
  if (found instanceof Battle && found.damage) throw new Fault(found.damage);
  if (await connection.unlessDropped(journal.update({ flags: { battleline: changes } }))) return;
  // Foundry gives nothing back both when nothing differed and when it turned the update down.
  const held: Record<string, unknown> = { ...journal.flags.battleline };
  const lost = Object.entries(changes).some(([key, value]) => !isRecord(value) && held[key] !== value);
  if (lost) throw new Fault(phrase("error.notSaved"));
}

/** Gives the new battle's id. */
export async function create(name: string, record: BattleRecord): Promise<string> {
  const journal = await JournalEntry.create({
    name,
    folder: await battlesFolder(),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    pages: [{ name: say("title"), type: "text", text: { content: `<p>${say("journal.explanation")}</p>` } }],
    flags: { battleline: record },
  });
  if (!journal) throw new Fault(phrase("error.notSaved"));
  return journal.id;
}

export async function rename(id: string, name: string): Promise<void> {
  if (name.trim() === "") throw new Fault(phrase("error.noName"));
  await journalOf(id).update({ name });
}

/** Moves the battles that lie in no folder into Battleline's. One that the GM has filed elsewhere stays there. */
export async function fileLooseBattles(): Promise<void> {
  for (const journal of game.journal.filter((one) => holdsBattle(one) && !one.folder))
    await journal.update({ folder: await battlesFolder() });
}

const removing = new Set<string>();

/** Whether Battleline itself is deleting a battle's journal, having asked already. */
export const isBeingRemoved = (id: string): boolean => removing.has(id);

export async function remove(id: string): Promise<void> {
  removing.add(id);
  try {
    await journalOf(id).delete();
  } finally {
    removing.delete(id);
  }
}

/** All that can change in the world's battles. Entries and departures are never overwritten, so their number stands for them. */
export function digest(): string {
  const battles = game.journal.filter(holdsBattle).map(({ id, name, flags: { battleline: record } }) => {
    const [entries, departed] = [record?.entries, record?.departed].map((part) => Object.keys(part ?? {}).length);
    const parts = { ...record, entries, departed, start: Boolean(record?.start) };
    return JSON.stringify([id, name, Object.entries(parts).sort(([one], [other]) => one.localeCompare(other))]);
  });
  return [game.settings.get("battleline", "activeBattle"), ...battles.sort()].join("\n");
}

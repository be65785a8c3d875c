// Every client loads every journal at login, but a compendium only when it is opened. So finished battles move to one.
import { Fault, phrase } from "../../engine/phrase.ts";
import { type Chapter, readLineage } from "../../files/receipts.ts";
import { unfinishedOf } from "../../referee/aftermath.ts";
import { Battle, type Stored } from "../../referee/battle.ts";
import { connection, writeQueue } from "../platform/connection.ts";
import { say } from "../platform/words.ts";
import { findWorldPack, worldPack } from "../platform/world-pack.ts";
import { allStored, remove } from "./store.ts";

const PACK = "battleline-archive";

const inTurn = writeQueue();

/** What an index does not tell of an archived battle. It cannot change while the battle is there. */
const details = new Map<string, { chapter?: Chapter; applied: boolean }>();

/** A battle that is also in the world was interrupted on its way, and the world's is the true one. */
export function archived(): { id: string; name: string; chapter?: Chapter; applied?: boolean }[] {
  const entries =
    findWorldPack(PACK)?.index.map(({ _id: id, name }) => ({ id, name: String(name), ...details.get(id) })) ?? [];
  return entries.filter(({ id }) => !game.journal.get(id));
}

function noteDetails(id: string, { flags: { battleline: record } }: JournalEntry): void {
  details.set(id, { chapter: readLineage(record?.lineage).chapter, applied: typeof record?.receipt === "string" });
}

/** Until this has run, `archived` gives only the names of battles that were archived elsewhere or earlier. */
export async function readArchive(): Promise<void> {
  const read = async (id: string) => {
    const journal = await archivedJournal(id);
    if (journal) noteDetails(id, journal);
  };
  await Promise.all(archived().flatMap(({ id }) => (details.has(id) ? [] : [read(id)])));
}

export const isFinished = (found: Stored): found is Battle =>
  found instanceof Battle && found.state.over && !found.damage && !unfinishedOf(found);

async function archivedJournal(id: string): Promise<JournalEntry | undefined> {
  const found: unknown = await findWorldPack(PACK)?.getDocument(id);
  return found instanceof JournalEntry ? found : undefined;
}

/** The original goes only once its copy is stored, so an interruption leaves two and never none. */
export function archive(id: string): Promise<void> {
  return inTurn(async () => {
    connection.checkUpToDate();
    const pack = await worldPack("JournalEntry", PACK, say("archive.label"));
    const journal = game.journal.get(id);
    if (!journal) return;
    const source = journal.toObject();
    noteDetails(id, journal);
    await (await archivedJournal(id))?.delete();
    if (!(await JournalEntry.create(source, { pack: pack.collection, keepId: true })))
      throw new Fault(phrase("error.notSaved"));
    await remove(id);
  });
}

export function restore(id: string): Promise<void> {
  return inTurn(async () => {
    await worldPack("JournalEntry", PACK, say("archive.label"));
    const journal = await archivedJournal(id);
    if (!journal) throw new Fault(phrase("error.deleted"));
    if (!(game.journal.get(id) ?? (await JournalEntry.create(journal.toObject(), { keepId: true }))))
      throw new Fault(phrase("error.notSaved"));
    await journal.delete();
  });
}

export async function deleteArchived(id: string): Promise<void> {
  await (await archivedJournal(id))?.delete();
}

/** The battle on the table stays, since its aftermath may still be wanted. */
export async function archiveFinished(): Promise<void> {
  const active = game.settings.get("battleline", "activeBattle");
  for (const { id } of allStored().filter(isFinished)) if (id !== active) await archive(id);
}

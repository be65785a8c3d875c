// Every client loads every journal at login, but a compendium only when it is opened. So finished battles move to one.
import { Fault, phrase } from "../../engine/phrase.ts";
import { Battle, type Stored } from "../../referee/battle.ts";
import { connection } from "../platform/connection.ts";
import { serial } from "../platform/serial.ts";
import { say } from "../platform/words.ts";
import { findWorldPack, worldPack } from "../platform/world-pack.ts";
import { allStored, remove } from "./store.ts";

const PACK = "battleline-archive";

const inTurn = serial();

/** A battle that is also in the world was interrupted on its way, and the world's is the true one. */
export function archived(): { id: string; name: string }[] {
  const entries = findWorldPack(PACK)?.index.map(({ _id: id, name }) => ({ id, name: String(name) })) ?? [];
  return entries.filter(({ id }) => !game.journal.get(id));
}

export const isFinished = (found: Stored): found is Battle =>
  found instanceof Battle && found.state.over && !found.damage && found.receipt?.finished !== false;

async function archivedJournal(id: string): Promise<JournalEntry | undefined> {
  const found: unknown = await findWorldPack(PACK)?.getDocument(id);
  return found instanceof JournalEntry ? found : undefined;
}

/** The original goes only once its copy is stored, so an interruption leaves two and never none. */
export function archive(id: string): Promise<void> {
  return inTurn(async () => {
    connection.checkUpToDate();
    const pack = await worldPack("JournalEntry", PACK, say("archive.label"));
    const source = game.journal.get(id)?.toObject();
    if (!source) return;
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

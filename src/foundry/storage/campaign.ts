// The battles that camps have drafted.
import type { CampReceipt } from "../../files/receipts.ts";
import { draftRecord, readPart } from "../../files/record.ts";
import { type Battle, Draft, Unreadable } from "../../referee/battle.ts";
import { archived } from "./archive.ts";
import { keepUsedHouseRules } from "./drafts.ts";
import { allStored, create, remove } from "./store.ts";

/** The battle that a camp drafted, unless it has been deleted. One in the archive is known once that has been read. */
export function successorOf({ id }: CampReceipt): { id: string; name: string } | undefined {
  return (
    allStored().find((found) => !(found instanceof Unreadable) && found.lineage.chapter?.camp === id) ??
    archived().find(({ chapter }) => chapter?.camp === id)
  );
}

export async function draftSuccessor({ rules, display }: Battle, camp: CampReceipt): Promise<void> {
  if (successorOf(camp)) return;
  const { name, chapter } = camp.draft;
  const plan = readPart(rules.schemas.plan, camp.draft.plan, "plan");
  keepUsedHouseRules(display, plan);
  await create(name, { ...draftRecord(rules, plan), lineage: JSON.stringify({ chapter }) });
}

export async function discardSuccessor(camp: CampReceipt): Promise<void> {
  const found = successorOf(camp);
  if (found instanceof Draft) await remove(found.id);
}

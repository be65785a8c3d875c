import { draftRecord, storedEntries } from "../../files/record.ts";
import { lineageOfCopy } from "../../plans/campaign.ts";
import { Battle, type Draft } from "../../referee/battle.ts";
import { say } from "../platform/words.ts";
import { createDraft } from "./drafts.ts";
import { create } from "./store.ts";

export const copySetup = (source: Draft | Battle): Promise<string> =>
  createDraft(say("list.copyName", { name: source.name }), source.rules, source.readPlan());

/** The copy has all of the log that can be read, and nothing that was waiting or was done to actors. */
export function copyWhole(source: Draft | Battle): Promise<string> {
  if (!(source instanceof Battle)) return copySetup(source);
  const { start, skipped, handed } = source.record;
  const { head, line: entries } = source.log;
  const record = {
    ...draftRecord(source.rules, source.readPlan()),
    start,
    entries: storedEntries(entries),
    head,
    tip: entries.at(-1)?.key ?? head,
    skipped,
    handed,
    lineage: JSON.stringify(lineageOfCopy(source)),
  };
  return create(say("list.copyName", { name: source.name }), record);
}

import { Fault, phrase } from "../../engine/phrase.ts";
import { rulePageId, rulesJournalId, SCENARIO_PAGES } from "../../files/troops.ts";

export async function openRule(ruleset: string, rule: number): Promise<void> {
  const book = rule > SCENARIO_PAGES ? "scenarios" : ruleset;
  const journal: unknown = await fromUuid(`Compendium.battleline.rules.JournalEntry.${rulesJournalId(book)}`);
  if (!(journal instanceof JournalEntry)) throw new Fault(phrase("library.noRules"));
  // A game system may give journals a sheet of either generation, and both take this form of the call.
  const sheet: { render(force: boolean, options: object): unknown } | null = journal.sheet;
  await sheet?.render(true, { pageId: rulePageId(rule % SCENARIO_PAGES) });
}

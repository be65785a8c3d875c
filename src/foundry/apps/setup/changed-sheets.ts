// The draft's notice of sheets that have changed since it read them.
import { editWholeArmies, wholeArmies } from "../../../plans/draft/arrivals.ts";
import { readAgain, stalePieces } from "../../../plans/draft/sheets.ts";
import { noteReadings, readerOfSheets, readingsOf } from "../../hosts/readings.ts";
import { narrator, say } from "../../platform/words.ts";
import { editDraft } from "../../storage/drafts.ts";
import { draftAt } from "../../storage/store.ts";
import { labelOf } from "../../ui/form-fields.ts";

export function changedSheets(draftId: string): { name: string; text: string }[] {
  const { display, rules, plan } = draftAt(draftId);
  const stale = stalePieces(readerOfSheets(display), wholeArmies(rules, plan), readingsOf(draftId));
  return stale.map(({ name, changes }) => {
    const said = changes.map(({ field: key, from, to }) => {
      const field = labelOf([rules.id], key);
      if (key === "name") return say("setup.sheets.renamed", { name: String(to) });
      const areNumbers = typeof from === "number" && typeof to === "number";
      return areNumbers ? say("camp.change", { field, from, to }) : field;
    });
    return { name, text: said.join(" · ") };
  });
}

export async function readSheetsAgain(draftId: string): Promise<void> {
  const { display, rules } = draftAt(draftId);
  const reader = readerOfSheets(display);
  await editDraft(draftId, (plan) =>
    editWholeArmies({ rules, narrator }, plan, (armies) =>
      readAgain({ ...reader, armies }, stalePieces(reader, armies, readingsOf(draftId))),
    ),
  );
  await noteReadings(draftId);
}

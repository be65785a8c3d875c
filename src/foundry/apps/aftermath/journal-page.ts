import { Fault, phrase } from "../../../engine/phrase.ts";
import { templatePath } from "../../platform/paths.ts";
import { say } from "../../platform/words.ts";
import type { Summary } from "../../../present/aftermath.ts";

const WORD_JOINER = "\u2060";

/** Foundry turns `[[/r 1d6]]`, `@UUID[…]` and a system's `&Reference[…]` on a page into rolls and links. A name is neither. */
const withoutEnrichers = (html: string) => html.replaceAll("[", `${WORD_JOINER}[${WORD_JOINER}`);

/** Saves the aftermath in a journal of its own, which the GM can share without sharing the battle's record. */
export async function saveAsJournal(summary: Summary): Promise<string> {
  const name = say("aftermath.title", { name: summary.name });
  const content = withoutEnrichers(
    await foundry.applications.handlebars.renderTemplate(templatePath("aftermath/page"), summary),
  );
  const journal = await JournalEntry.create({ name, pages: [{ name, type: "text", text: { content } }] });
  if (!journal) throw new Fault(phrase("error.notSaved"));
  return name;
}

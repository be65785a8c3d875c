import type { Display } from "../../../displays/display.ts";
import { jsonIn } from "../../../files/battle-file.ts";
import { CLASH_ANSWERS, clashesWith, readTraitFile, withImported } from "../../../plans/house-rules/file.ts";
import { inPlainWords } from "../../../text/fault-words.ts";
import { dictionary, faultSaying, narrator, notify, reasonOf, say } from "../../platform/words.ts";
import { changeHouseRules } from "../../storage/drafts.ts";
import { worldBook } from "../../storage/house-rules.ts";
import { askChoice } from "../../ui/form-dialog.ts";

function readFile(bytes: Uint8Array, file: string) {
  let subject: unknown;
  try {
    subject = jsonIn(bytes);
    return { ...readTraitFile(subject), subject };
  } catch (error) {
    const reason = inPlainWords(reasonOf(error), { dictionary, scopes: ["houseRules"], subject, typed: true });
    throw faultSaying(say("houseRules.import.failed", { file, reason }));
  }
}

/** Gives the rule set that the file was for, unless the GM thought better of it. */
export async function importHouseRules(bytes: Uint8Array, file: string): Promise<Display | undefined> {
  const { display, traits, warnings, subject } = readFile(bytes, file);
  const names = clashesWith(worldBook(display), traits);
  const answer =
    names.length === 0
      ? "both"
      : await askChoice({
          title: say("houseRules.import.title"),
          intro: say("houseRules.import.clash", { names }),
          scope: "houseRules.import",
          choices: CLASH_ANSWERS.map((value) => ({ value, label: say(`houseRules.import.${value}`) })),
          submitLabel: say("houseRules.import.label"),
        });
  if (!answer) return undefined;
  const { count, renamed } = await changeHouseRules(display, (book) => withImported(book, traits, answer, narrator));
  notify("info", count > 0 ? say("houseRules.import.done", { count }) : say("houseRules.import.nothingNew"));
  if (renamed.length > 0) notify("info", say("houseRules.import.renamed", { names: renamed }));
  for (const warning of warnings)
    notify("warn", narrator.say(inPlainWords(warning, { dictionary, scopes: ["houseRules"], subject, typed: true })));
  return display;
}

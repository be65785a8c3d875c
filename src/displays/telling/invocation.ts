// How a player's payment for a roll is told.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { SeenLine } from "../../engine/view.ts";
import { type Account, type Clause, notesIn } from "./clause.ts";

const ASPECT = "amend.invokedAspect";

/** The card's sentence tells all that this line does, so its sums leave it out. */
export const namesAspect = (line: SeenLine): boolean => line.kind === "note" && line.text.key === ASPECT;

/** The aspect is kept from a reader who may not know the character's numbers. */
export function invocation({ values }: Phrase, account: Account): Clause[] {
  const [named] = notesIn(account, ASPECT);
  return [{ who: values?.character, did: named ? phrase("invoke.told", named.values) : phrase("invoke.toldUnnamed") }];
}

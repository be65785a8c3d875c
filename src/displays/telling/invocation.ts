// How a player's payment for a roll is told.
import { type Phrase, phrase } from "../../engine/phrase.ts";
import { type Account, type Clause, notesIn } from "./clause.ts";

/** The aspect is kept from a reader who may not know the character's numbers. */
export function invocation({ values }: Phrase, account: Account): Clause[] {
  const [named] = notesIn(account, "amend.invokedAspect");
  return [{ who: values?.character, did: named ? phrase("invoke.told", named.values) : phrase("invoke.toldUnnamed") }];
}

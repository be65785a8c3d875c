// The words for a check, which a card and the terminal share.
import { type Phrase, phrase } from "../engine/phrase.ts";
import type { Check, Rolled } from "../engine/report.ts";

export const checkLabel = ({ label, keep }: Check): Phrase =>
  keep ? phrase(`card.keep.${keep.which}`, { label, dice: keep.of }) : label;

export const verdictWords = ({ verdict, face }: Rolled): Phrase | undefined =>
  verdict && phrase(`card.verdict.${verdict}`, { face });

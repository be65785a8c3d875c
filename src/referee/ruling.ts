import type { Phrase } from "../engine/phrase.ts";
import type { BattleRecord } from "../files/record.ts";

export interface Notice {
  user: string;
  text: Phrase;
}

/** What the referee has decided. It is carried out in this order, and nothing of it if the write fails. */
export interface Ruling {
  /** One write to the battle's record. It lists the cards that are to be posted. */
  changes?: Partial<BattleRecord>;
  /** By the id of each of those cards, the dice that it shows. They are not stored. */
  rolls?: Record<string, string[]>;
  /** Set where the stored receipt of an aftermath or a camp is now to be written to actors, or taken back from them. */
  actors?: "apply" | "takeBack";
  notices?: Notice[];
  /** For the sender. A refusal stands beside changes where other orders of the queue went through. */
  reply?: { refusal?: Phrase; notice?: Phrase };
}

export const withNotices = (ruling: Ruling, notices: readonly Notice[]): Ruling => ({
  ...ruling,
  notices: [...(ruling.notices ?? []), ...notices],
});

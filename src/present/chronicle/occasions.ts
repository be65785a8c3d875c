import type { Manner } from "../../displays/feats.ts";
import type { Entry } from "../../engine/log.ts";
import type { Ref } from "../../engine/phrase.ts";
import type { Change } from "../../engine/report.ts";

export interface Occasion {
  entry: Entry;
  round: number;
}

/** Harm that a unit took from an enemy. */
export interface Blow extends Occasion {
  by: Ref;
  /** The characters who were with `by`, if that is a unit. */
  led: Ref[];
  victim: Ref;
  manner: Manner;
  /** Set where it was the victim who attacked. */
  repulsed: boolean;
  loss: Change;
}

// C18
import { characterRef, phrase } from "../../engine/phrase.ts";
import { change, graveNote, type Rolled, type Stat, sum, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { armyOf, type Character, type State } from "./state.ts";
import { isCommander } from "./status.ts";

const COUNTS = {
  stress: { key: "crusade.stat.stress", hurts: "rising" },
  wounds: { key: "crusade.stat.wounds", hurts: "rising" },
  fatePoints: { key: "crusade.stat.fatePoints", hurts: "falling" },
  kills: { key: "crusade.stat.kills", hurts: "falling" },
} satisfies Record<string, Stat>;

/** Adds to one of a character's counts, none of which goes below 0, and reports why. */
export function addTo(character: Character, count: keyof typeof COUNTS, causes: Term[], play: Play): void {
  if (causes.length === 0) return;
  const before = character[count];
  const after = Math.max(0, before + sum(causes));
  if (after === before) return;
  character[count] = after;
  const who = characterRef(character.id);
  play.describe(() => change(who, COUNTS[count], before, after, causes));
  if (count === "stress" && after > before && isOverwhelmed(character)) {
    play.report(graveNote(phrase("crusade.report.overwhelmed", { character: who })));
  }
}

/** A full track puts nobody down by itself: what happens is their player's call, or the GM's. */
export const isOverwhelmed = (character: Character): boolean =>
  character.stress > 0 && character.stress >= character.physicalStress;

/** C27 */
export const owesConsequence = (character: Character): boolean => isOverwhelmed(character) && !character.down;

/** The stress of a 1 on a d10, which only commanders and generals take. */
export function fumble(state: State, character: Character, rolled: Rolled): Term[] {
  if (rolled.face !== 1) return [];
  const leads = isCommander(state, character) || armyOf(state, character.army).general === character.id;
  return leads ? [term("crusade.cause.rolledOne", 1)] : [];
}

const HARMLESS_DEFEAT = 2;

/** The stress of a Command roll, for the character who rolled it, if one did. */
export function strain(state: State, roller: Character | undefined, rolled: Rolled, margin: number, play: Play): void {
  if (!roller) return;
  const causes = fumble(state, roller, rolled);
  if (-margin > HARMLESS_DEFEAT) {
    causes.push(term("crusade.cause.outcommanded", -margin - HARMLESS_DEFEAT));
  }
  addTo(roller, "stress", causes, play);
}

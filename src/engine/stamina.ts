import type { Phrase } from "./phrase.ts";
import type { BattleState } from "./state.ts";

/** What fighting wears down in a unit until it breaks. A forecast explains undecided battles by it. */
export interface Stamina<State extends BattleState = BattleState> {
  /** What it is called in the middle of a sentence. */
  name: Phrase;
  /** How much each unit that is still fighting has left. */
  ofEach(state: State): number[];
  /** The rule that gives the units of this battle so much of it, if one does, and what the GM can do about that. */
  whySoMuch?(state: State): Phrase | undefined;
}

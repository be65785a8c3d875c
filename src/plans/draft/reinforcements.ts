// Reinforcements that have been gathered and not yet sent. Only newcomers are kept, and the rest is read from the battle.
import type { Display } from "../../displays/display.ts";
import { addMuster, dismiss, holdersOf, rolesOf } from "../../engine/muster.ts";
import type { Muster, PlannedArmy } from "../../engine/ruleset.ts";
import type { BattleState } from "../../engine/state.ts";
import { hasActor, linkedOnce, takenIn } from "./edits.ts";

/** Each army's newcomers, beside the characters who are free to lead them as the battle stands now. */
export function gatheredArmies(
  { rules, forms }: Display,
  state: BattleState,
  kept: readonly PlannedArmy[],
): PlannedArmy[] {
  const armies: PlannedArmy[] = [];
  for (const { id } of state.armies) {
    const army: PlannedArmy = { id, units: [], characters: forms.reserves(state, id) };
    const { units = [], characters = [] } = kept.find((one) => one.id === id) ?? {};
    const taken = takenIn({ armies, enlisted: state });
    const fresh = characters.filter(({ actor }) => !hasActor(taken.characters, actor));
    addMuster(rules, army, { units: linkedOnce(units, taken), characters: fresh }, taken);
    const posted = army.units.flatMap((unit) => rolesOf(rules).flatMap(({ name }) => holdersOf(unit, name)));
    for (const holder of posted.filter((one) => !army.characters.some((character) => character.id === one)))
      dismiss(rules, army, { kind: "character", id: holder });
    armies.push(army);
  }
  return armies;
}

export function newcomersOf(state: BattleState, { id, units, characters }: PlannedArmy): PlannedArmy {
  return { id, units, characters: characters.filter((one) => !state.characters.some((other) => other.id === one.id)) };
}

/** What is left of an army's newcomers once these have been sent in. */
export function withoutSent(army: PlannedArmy, sent: Muster): PlannedArmy {
  const left = (list: keyof Muster) => army[list].filter(({ id }) => !sent[list].some((one) => one.id === id));
  return { ...army, units: left("units"), characters: left("characters") };
}

export const isEmpty = ({ units, characters }: Muster): boolean => units.length + characters.length === 0;

// What traits (C25) make of the estimates of two units that meet.
import { sum } from "../../../engine/report.ts";
import { isHidden } from "../field.ts";
import { traitNamed } from "../known-traits.ts";
import type { State, Unit } from "../state.ts";
import { traitsOf } from "../status.ts";
import { type Clash, traitTerms } from "../traits.ts";
import { ownMorale } from "./intelligence.ts";

/** What traits add to the acting unit's edge, and to any loss of its target's and of its own. */
export interface Matchup {
  edge: number;
  dealt: number;
  taken: number;
}

export const EVEN: Readonly<Matchup> = { edge: 0, dealt: 0, taken: 0 };

/** Whether a unit has a trait that changes a figure. Two units that have none meet evenly. */
export function hasEffects({ options }: State, unit: Unit): boolean {
  if (unit.traits.length === 0 && !unit.grants) return false;
  for (const id of traitsOf(unit)) if (traitNamed(options, id)?.effects?.length) return true;
  return false;
}

export function matchupOf(state: State, unit: Unit, target: Unit, kind: Clash["kind"]): Readonly<Matchup> {
  const clash = { state, kind, actor: unit.id };
  // Whether a unit is bloodied is a secret in fog, and all of a hidden one is.
  const own = { ...unit, morale: ownMorale(state, unit) };
  const other = isHidden(state, target) ? undefined : target;
  const ours = (figure: "command" | "deals" | "takes") => sum(traitTerms(clash, figure, own, other));
  const theirs: typeof ours = (figure) => (other ? sum(traitTerms(clash, figure, other, own)) : 0);
  return {
    edge: ours("command") - theirs("command"),
    dealt: ours("deals") + theirs("takes"),
    taken: theirs("deals") + ours("takes"),
  };
}

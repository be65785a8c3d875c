// Who answers to whom at the table.
import { armyRef, characterRef, type Ref } from "../../engine/phrase.ts";
import type { Turn } from "../../engine/ruleset.ts";
import { armyOf, leaderOf, type State, unitOf } from "./state.ts";

/** A unit answers to its leader, and to the general too where the leader is only a name. An army answers to its general. */
export function superiors(state: State, { kind, id }: Ref): Ref[] {
  if (kind === "character") return [];
  if (kind === "army") return [characterRef(armyOf(state, id).general)];
  const leader = leaderOf(state, unitOf(state, id));
  return leader.actor === null ? [characterRef(leader.id), armyRef(leader.army)] : [characterRef(leader.id)];
}

/** Z5, Z9 */
export function whoseTurn({ phase, turn, acting, units }: State): Turn | undefined {
  if (phase === "tactical") return { kind: "sealed", order: { order: "initiative" } };
  if (turn === null || acting !== null) return undefined;
  return {
    kind: "pick",
    army: turn,
    units: units.filter((unit) => unit.army === turn && unit.onField && !unit.thisRound.hadTurn).map(({ id }) => id),
  };
}

// What is at stake in an attack, for its odds.
import { phrase, unitRef } from "../../engine/phrase.ts";
import type { Contest, Stake } from "../../engine/ruleset.ts";
import { type State, type Unit, unitOf } from "./state.ts";
import { hitPointsLeft, opponentsOf } from "./status.ts";
import type { Reach } from "./values.ts";

/** Casualties are only noted, so an attack breaks a unit by noting enough to defeat it when the round is settled. */
function isDoomed(unit: Unit): boolean {
  if (unit.state === "destroyed") return true;
  return unit.state !== "defeated" && unit.healing === 0 && unit.pending >= hitPointsLeft(unit);
}

const casualtiesOf = ({ id, pending }: Unit): Stake<State> => ({
  of: unitRef(id),
  stat: "celesia.stat.casualties",
  loss: (after) => Math.max(0, unitOf(after, id).pending - pending),
});

const lifeOf = (unit: Unit): Stake<State> => ({
  ...casualtiesOf(unit),
  isBroken: (after) => isDoomed(unitOf(after, unit.id)),
});

function trimmedTo(state: State, attacker: Unit, target: Unit): State {
  const units = state.units.filter(
    ({ id }) => id === attacker.id || id === target.id || target.engagedWith.includes(id),
  );
  const leaders = [...units.map(({ leader }) => leader), ...state.armies.map(({ general }) => general)];
  return { ...state, units, characters: state.characters.filter(({ id }) => leaders.includes(id)) };
}

export function attackContest(state: State, attacker: Unit, target: Unit, reach: Reach): Contest<State> {
  const friendsInTheWay = reach === "ranged" ? opponentsOf(state, target) : [];
  return {
    goal: phrase("celesia.goal.hit"),
    succeeded: (report) => report.some((told) => told.kind === "note" && told.text.key === "celesia.report.hit"),
    stakes: [casualtiesOf(attacker), lifeOf(target), ...friendsInTheWay.map(lifeOf)],
    trimmedState: trimmedTo(state, attacker, target),
  };
}

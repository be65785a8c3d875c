// What is at stake in an attack, for its odds.
import { armyRef, phrase, unitRef } from "../../engine/phrase.ts";
import type { Contest, Stake } from "../../engine/ruleset.ts";
import { conditionOf, fortificationOf } from "./ground.ts";
import { type Fortification, type State, type Unit, unitOf } from "./state.ts";
import { distance, hitPointsLeft, opponentsOf } from "./status.ts";
import { traitsOn } from "./traits/figures.ts";
import type { Reach } from "./traits/conditions.ts";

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

/** Each held attack that is played through makes the odds twenty times the work, so any after these are left out. */
const MOST_HOLDS = 2;

const withoutHold = (unit: Unit): Unit =>
  unit.lately?.hold ? { ...unit, lately: { ...unit.lately, hold: undefined } } : unit;

const holdsFor = ({ army, lately }: Unit, attacker: Unit) =>
  lately?.hold !== undefined && army !== attacker.army && (lately.hold.target ?? attacker.id) === attacker.id;

/** Keeps those who lend an effect or a siege tower, those engaged with either unit, and those who hold an attack. */
function trimmedTo(state: State, attacker: Unit, target: Unit): State {
  const holders = state.units.filter((unit) => holdsFor(unit, attacker));
  const nearest = holders.toSorted(
    (one, other) => distance(one.zone, attacker.zone) - distance(other.zone, attacker.zone),
  );
  const played = nearest.slice(0, MOST_HOLDS);
  const lends = (unit: Unit) =>
    unit.engine === "siegeTower" || traitsOn(state, unit).some(({ core, forOthers }) => !core && forOthers.size > 0);
  const isParty = ({ id }: Unit) => [attacker, target].some((one) => one.id === id || one.engagedWith.includes(id));
  const units = state.units
    .filter((unit) => isParty(unit) || played.includes(unit) || lends(unit))
    .map((unit) => (played.includes(unit) ? unit : withoutHold(unit)));
  const leaders = [...units.map(({ leader }) => leader), ...state.armies.map(({ general }) => general)];
  return { ...state, units, characters: state.characters.filter(({ id }) => leaders.includes(id)) };
}

const TO_HIT: Pick<Contest, "goal" | "succeeded" | "ignores"> = {
  goal: phrase("celesia.goal.hit"),
  succeeded: (report) => report.some((told) => told.kind === "note" && told.text.key === "celesia.report.hit"),
  // The checks that follow a hit leave marks or move units, and deal no casualties.
  ignores: ({ swing }) => swing === undefined,
};

/** A fortification is no piece, so its loss is its holder's, and a breach counts as breaking it. */
export function batterContest(state: State, attacker: Unit, works: Fortification): Contest<State> {
  const later = (after: State) => fortificationOf(after, works.id) ?? works;
  const wall: Stake<State> = {
    of: armyRef(works.army),
    stat: "celesia.stat.wallPoints",
    loss: (after) => works.hp - later(after).hp,
    isBroken: (after) => conditionOf(later(after)) !== conditionOf(works),
  };
  return { ...TO_HIT, stakes: [casualtiesOf(attacker), wall], trimmedState: trimmedTo(state, attacker, attacker) };
}

export function attackContest(state: State, attacker: Unit, target: Unit, reach: Reach): Contest<State> {
  const friendsInTheWay = reach === "ranged" ? opponentsOf(state, target) : [];
  return {
    ...TO_HIT,
    stakes: [casualtiesOf(attacker), lifeOf(target), ...friendsInTheWay.map(lifeOf)],
    trimmedState: trimmedTo(state, attacker, target),
  };
}

// Where a unit goes when it has nothing to attack.
import { phrase } from "../../../engine/phrase.ts";
import { distance, isHidden, placeOf, sectionOf, terrainAt } from "../field.ts";
import { move } from "../movement.ts";
import { type Place, PLACES, type State, type Unit } from "../state.ts";
import { enemiesOf, fightingUnits } from "../status.ts";
import type { Advice } from "./advice.ts";

/** How many rounds a search heads for one hiding place. If both armies used the same, they could circle for ever. */
const ROUNDS_PER_SEARCH = { attacker: 4, defender: 7 };

function stepTowards(state: State, unit: Unit, goal: Place, reason: string): Advice | undefined {
  if (goal === unit.place) return undefined;
  // The center borders every section.
  for (const place of [goal, "center"] as const) {
    const order = { order: "move", unit: unit.id, to: sectionOf(state, unit.army, place) } as const;
    if (!move.refusal(state, order)) return { order, reason: phrase(reason) };
  }
  return undefined;
}

/** Hidden enemies are looked for where the ground could hide them, each place in turn, and never where they are. */
function placeToSearch(state: State, unit: Unit): Place {
  const support = placeOf(state, unit.army, "enemySupport");
  const couldHide = (place: Place) =>
    place === support || terrainAt(state, place).some(({ conceals, army }) => conceals && army !== unit.army);
  const places = PLACES.filter(couldHide);
  const rounds = ROUNDS_PER_SEARCH[unit.army === state.armies[0].id ? "attacker" : "defender"];
  const turn = Math.floor(state.round / rounds) + fightingUnits(state, unit.army).indexOf(unit);
  return places[turn % places.length] ?? support;
}

/** Closes with the nearest enemy in sight, or else searches. */
export function marchOrder(state: State, unit: Unit): Advice | undefined {
  const [nearest] = enemiesOf(state, unit.army)
    .filter((enemy) => !isHidden(state, enemy))
    .sort((one, other) => distance(unit.place, one.place) - distance(unit.place, other.place));
  return nearest
    ? stepTowards(state, unit, nearest.place, "crusade.reason.close")
    : stepTowards(state, unit, placeToSearch(state, unit), "crusade.reason.search");
}

// What a unit is there for: its stance (S7), and the places that its army must take or keep.
import { aimsOf } from "../../../engine/scenario/aims.ts";
import { partsOf } from "../../../engine/scenario/conditions.ts";
import type { Stance } from "../../../engine/scenario/schema.ts";
import { isHidden, placeOfGround, spotAt, supportOf } from "../field.ts";
import { isWall } from "../ground.ts";
import { type Place, PLACES, type State, type Unit } from "../state.ts";
import { enemiesOf, fightingUnits } from "../status.ts";

/** In a battle with no last round, posts are given up after this one, or two armies could each keep theirs for ever. */
const LAST_ROUND_OF_POSTS = 20;

const NOWHERE: readonly Place[] = [];

/** A unit with no stance of its own escapes if an objective wants it away. */
export function stanceOf(state: State, unit: Unit): Stance {
  if (unit.stance) return unit.stance;
  return state.scenario && aimsOf(state, unit.army).save.includes(unit.id) ? "escape" : "attack";
}

/** An army's standing walls, until the enemy is seen behind them. */
function wallsToMan(state: State, army: string): Place[] {
  const support = supportOf(state, army);
  if (enemiesOf(state, army).some((enemy) => enemy.place === support && !isHidden(state, enemy))) return [];
  return state.terrain
    .filter((ground) => isWall(ground) && ground.army === army && ground.hitPoints > 0)
    .map((wall) => placeOfGround(state, wall));
}

/** The places where an army wants a unit. */
export function postsOf(state: State, army: string): readonly Place[] {
  const { scenario, terrain, round } = state;
  if (!scenario && !terrain.some(isWall)) return NOWHERE;
  if (scenario?.lastRound === undefined && round > LAST_ROUND_OF_POSTS) return NOWHERE;
  const { take, deny } = aimsOf(state, army);
  const named = [...take, ...deny].flatMap((spot) => PLACES.filter((place) => spotAt(place) === spot));
  return [...new Set([...named, ...wallsToMan(state, army)])];
}

export const garrisonOf = (state: State, army: string, place: Place): Unit[] =>
  fightingUnits(state, army).filter((unit) => unit.place === place && stanceOf(state, unit) !== "escape");

/** Whether a unit must stay where it is: by its stance, or as the last one at a post. */
export const isRooted = (state: State, unit: Unit): boolean =>
  unit.stance === "hold" ||
  (postsOf(state, unit.army).includes(unit.place) && garrisonOf(state, unit.army, unit.place).length === 1);

/** Whether the enemy of a unit gains an objective by its loss, as far as `army` knows. */
export function isPrize({ scenario }: State, unit: Unit, army: string): boolean {
  if (!scenario) return false;
  return scenario.objectives.some(
    (objective) =>
      objective.army !== unit.army &&
      !objective.met &&
      (objective.wins || objective.points > 0) &&
      (objective.army === army || !objective.secret) &&
      partsOf(objective.when).some(({ lost }) => lost?.includes(unit.id)),
  );
}

/** How much of its time an army has used, from 0 to 1, where time running out would not give it the battle. */
export function urgencyOf({ scenario, round, armies }: State, army: string): number {
  if (scenario?.lastRound === undefined) return 0;
  const [attackers, defenders] = scenario.points;
  const lead = army === armies[0].id ? attackers - defenders : defenders - attackers;
  return lead > 0 || (lead === 0 && scenario.holder === army) ? 0 : round / scenario.lastRound;
}

// What battering a wall gains, in points of Morale.
import { aimsOf } from "../../../engine/scenario/aims.ts";
import { batteringOf } from "../batter.ts";
import { caughtAt } from "../blast.ts";
import { D10 } from "../command-roll.ts";
import { isHidden, placeOfGround, terrainAt } from "../field.ts";
import { canScaleWalls, type Wall, wallAgainst } from "../ground.ts";
import type { State, Unit } from "../state.ts";
import { enemiesOf, fightingUnits, hasTrait } from "../status.ts";
import { postsOf } from "./duties.ts";

/** What a breach is worth for each thing that it does. */
const WORTH = { objective: 6, post: 4, exposesGarrison: 4, letsHorseIn: 6 };

const LINE = ["left", "center", "right"] as const;

/** Whether an army has cavalry, and the walls leave it no way through the line. */
function isHorseShutOut(state: State, army: string): boolean {
  const isOpen = LINE.some(
    (place) => !wallAgainst(state, army, place) && !terrainAt(state, place).some(({ impassable }) => impassable),
  );
  const isHorse = (unit: Unit) => unit.type !== "artillery" && !canScaleWalls(unit) && !hasTrait(unit, "flying");
  return !isOpen && fightingUnits(state, army).some(isHorse);
}

function worthOfBreach(state: State, unit: Unit, wall: Wall): number {
  const place = placeOfGround(state, wall);
  const isManned = caughtAt(state, unit, place).length > 0;
  // Foot soldiers have better things to do while an enemy stands in the open.
  const isExposed = (enemy: Unit) => !isHidden(state, enemy) && !wallAgainst(state, unit.army, enemy.place);
  const hasTime = unit.type === "artillery" || !enemiesOf(state, unit.army).some(isExposed);
  return (
    (aimsOf(state, unit.army).breach.includes(wall.id) ? WORTH.objective : 0) +
    (isManned && hasTime ? WORTH.exposesGarrison : 0) +
    (isManned && postsOf(state, unit.army).includes(place) ? WORTH.post : 0) +
    (isHorseShutOut(state, unit.army) ? WORTH.letsHorseIn : 0)
  );
}

/** The share of a breach that one roll is likely to make. The weakest wall gains most, so blows are not spread. */
export function gainOfBattering(state: State, unit: Unit, wall: Wall, bonus: number): number {
  const { certain, over } = batteringOf(unit);
  let damage = 0;
  for (let face = 1; face <= D10; face++)
    damage += Math.min(wall.hitPoints, certain + Math.max(0, face + bonus - over)) / D10;
  return (worthOfBreach(state, unit, wall) * damage) / wall.hitPoints;
}

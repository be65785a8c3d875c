// Engines, and what battering a fortification gains, in casualties.
import { phrase } from "../../../engine/phrase.ts";
import { sum } from "../../../engine/report.ts";
import { aimsOf } from "../../../engine/scenario/aims.ts";
import { D20 } from "../checks.ts";
import { garrisonOf } from "../fortifications.ts";
import { conditionOf, ENGINE, fortificationAt, readyEngineOf, sightIn, throwOf } from "../ground.ts";
import { assemble, BASE_DEFENSE, batter, meansOf } from "../siege.ts";
import type { Fortification, State, Unit } from "../state.ts";
import { distance, ownRow } from "../status.ts";
import { hits, rangePenalty } from "../swing.ts";
import { hasGrant } from "../traits/figures.ts";
import { bareAttackTerms } from "../values.ts";
import { type Advice, best, type Option } from "./advice.ts";
import { prizedZones } from "./duties.ts";
import { activeEnemies, activeUnits } from "./intelligence.ts";
import { marchTo } from "./marches.ts";

/** What a breach is worth for each thing that it does, and a ruin for each point of DV that a defender loses by it. */
const WORTH = { objective: 60, opensWay: 25, exposesGarrison: 15, defense: 4 };

/** What keeping the higher of two d20 adds, on average. */
const RAM_AT_GATE = 3;

const enemyWorks = ({ fortifications = [] }: State, { army }: Unit) =>
  fortifications.filter((works) => works.army !== army && works.hp > 0);

/** Whether something that an army wants lies behind a wall, and no other in that row is open yet. */
function barsTheWay(state: State, unit: Unit, { zone: [, row] }: Fortification): boolean {
  const wanted = [...prizedZones(state, unit.army), ...activeEnemies(state, unit.army).map(({ zone }) => zone)];
  return (
    wanted.some((zone) => ownRow(state, unit.army, zone[1]) > ownRow(state, unit.army, row)) &&
    !state.fortifications?.some((works) => works.zone[1] === row && conditionOf(works) !== "intact")
  );
}

/** What each hit point taken off a fortification is worth. The weakest gains most, so blows are not spread. */
function worthOfDamage(state: State, unit: Unit, works: Fortification): number {
  const defenders = garrisonOf(state, works).length;
  const ruin = (defenders * works.defense * WORTH.defense) / works.hp;
  if (conditionOf(works) !== "intact") return ruin;
  const breach =
    (aimsOf(state, unit.army).breach.includes(works.id) ? WORTH.objective : 0) +
    (barsTheWay(state, unit, works) ? WORTH.opensWay : 0) +
    (defenders > 0 ? WORTH.exposesGarrison : 0);
  return ruin + breach / (works.hp - Math.floor(works.fullHp / 2));
}

function expectedDamage(state: State, unit: Unit, works: Fortification): number {
  const away = distance(unit.zone, works.zone);
  const means = meansOf(state, unit, away);
  if (!means) return 0;
  const { reach, engine } = means;
  const bonus =
    sum(bareAttackTerms(state, unit, reach)) +
    rangePenalty(away) +
    (engine ? ENGINE[engine].ucr : 0) +
    (engine === "ram" && works.gate ? RAM_AT_GATE : 0);
  const defense = BASE_DEFENSE + works.defense;
  const absorbed = engine || hasGrant(state, unit, "sieges") ? 0 : defense;
  let damage = 0;
  for (let face = 1; face <= D20; face++) {
    const total = face + bonus;
    if (hits({ face, total }, defense)) damage += Math.min(works.hp, Math.max(1, total - absorbed)) / D20;
  }
  return damage;
}

export function bestBattering(state: State, unit: Unit): Option | undefined {
  if (!state.fortifications) return undefined;
  return best(
    enemyWorks(state, unit).map((works) => {
      const order = { order: "batter", unit: unit.id, fortification: works.id } as const;
      if (batter.refusal(state, order)) return undefined;
      const gain = expectedDamage(state, unit, works) * worthOfDamage(state, unit, works);
      return { order, reason: phrase("celesia.reason.batter"), gain };
    }),
  );
}

const worthBattering = (state: State, unit: Unit) =>
  enemyWorks(state, unit).filter((works) => worthOfDamage(state, unit, works) > 0);

/** Whether a unit's engine has something to work on from where it stands. */
export function hasWorkForEngine(state: State, unit: Unit): boolean {
  if (!unit.engine) return false;
  if (ENGINE[unit.engine].range === undefined) {
    const works = fortificationAt(state, unit.zone);
    return works !== undefined && garrisonOf(state, works).some(({ army }) => army !== unit.army);
  }
  const range = Math.min(throwOf(unit), sightIn(state));
  const targets = [...worthBattering(state, unit), ...(throwOf(unit) > 0 ? activeEnemies(state, unit.army) : [])];
  return targets.some(({ zone }) => distance(unit.zone, zone) <= range);
}

export function makeReady(state: State, unit: Unit): Advice | undefined {
  if (!unit.engine || readyEngineOf(unit)) return undefined;
  const order = { order: "assemble", unit: unit.id } as const;
  return assemble.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.assemble") };
}

/** The fortification that a unit is to go and batter: any for a ram, and an objective for an army with no engine for it. */
export function wallToBreach(state: State, unit: Unit): Fortification | undefined {
  if (!state.fortifications) return undefined;
  const { breach } = aimsOf(state, unit.army);
  const batters = ({ engine }: Unit) => Boolean(engine && ENGINE[engine].range !== undefined);
  const isItsTask = batters(unit) || !activeUnits(state, unit.army).some(batters);
  const walls = worthBattering(state, unit).filter(
    (works) => unit.engine === "ram" || (isItsTask && breach.includes(works.id) && conditionOf(works) === "intact"),
  );
  const lure = (works: Fortification) =>
    (worthOfDamage(state, unit, works) * (works.gate ? 2 : 1)) / (1 + distance(unit.zone, works.zone)) ** 2;
  return walls.sort((one, other) => lure(other) - lure(one))[0];
}

export const marchOn = (state: State, unit: Unit, { zone }: Fortification): Advice | undefined =>
  marchTo(state, unit, zone, Math.min(throwOf(unit), sightIn(state)), "celesia.reason.besiege");

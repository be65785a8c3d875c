// Z9, Z20, Z22, Z25, Z32: whom a unit may attack, turns and acts aside.
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { conditionOf, fortificationName, readyEngineOf, sameZone, shelterOf, sightIn } from "./ground.ts";
import type { Engine } from "./plan.ts";
import { because, unlessFree, unlessOnField } from "./refusals.ts";
import type { Fortification, State, Unit } from "./state.ts";
import { distance, isActive, isEngaged } from "./status.ts";
import type { Attack, Reach } from "./traits/conditions.ts";
import { hasGrant, nameOfSource, rangeOf, sourcesOf } from "./traits/figures.ts";

export const flanks = (unit: Unit, target: Unit): boolean => target.engagedWith.some((other) => other !== unit.id);

export const SHOT: Attack = { reach: "ranged", flank: false };
/** A free attack is such, whoever else the target is engaged with. */
export const FRONTAL: Attack = { reach: "melee", flank: false };
const FLANK: Attack = { reach: "melee", flank: true };

export function attackOn(unit: Unit, target: Unit, reach: Reach): Attack {
  if (reach === "ranged") return SHOT;
  return flanks(unit, target) ? FLANK : FRONTAL;
}

export const unlessSteady = (state: State, unit: Unit): Phrase | undefined =>
  unit.fumblingIn === state.round ? because("fumbling", unit) : undefined;

/** Whether a fighting unit of its army has this engine ready in its zone. */
export const hasAtHand = (state: State, unit: Unit, engine: Engine): boolean =>
  state.units.some(
    (one) => one.army === unit.army && readyEngineOf(one) === engine && isActive(one) && sameZone(one.zone, unit.zone),
  );

/** The intact fortification that a melee attack on this unit has to get over. */
export function wallAround(state: State, target: Unit): Fortification | undefined {
  const shelter = shelterOf(state, target);
  return shelter && conditionOf(shelter) === "intact" ? shelter : undefined;
}

/** What keeps a unit from opening an engagement with a target. */
function unlessApproachable(state: State, unit: Unit, target: Unit, attack: Attack): Phrase | undefined {
  const [screen] = sourcesOf(state, target, "screened", unit, attack);
  if (screen) return because("screened", target, { name: nameOfSource(state, screen) });
  if (hasGrant(state, unit, "flies")) return undefined;
  if (!isEngaged(target) && hasGrant(state, target, "flies")) return because("aloft", target);
  const wall = wallAround(state, target);
  if (
    !wall ||
    hasGrant(state, unit, "climbs") ||
    hasAtHand(state, unit, "ladders") ||
    hasAtHand(state, unit, "siegeTower")
  )
    return undefined;
  return because("walled", target, { name: fortificationName(wall) });
}

export function unlessMayClose(state: State, unit: Unit, target: Unit, attack: Attack): Phrase | undefined {
  const early = unlessSteady(state, unit) ?? unlessOnField(target);
  if (early) return early;
  const [ban] = sourcesOf(state, unit, "noMelee", target, attack);
  if (ban) return because("noMelee", unit, { name: nameOfSource(state, ban) });
  if (!sameZone(unit.zone, target.zone)) return because("otherZone", unit, { target: unitRef(target.id) });
  if (unit.engagedWith.includes(target.id)) return undefined;
  if (isEngaged(unit)) return because("engagedElsewhere", unit, { target: unitRef(target.id) });
  return unlessApproachable(state, unit, target, attack);
}

export const unlessInSight = (state: State, away: number): Phrase | undefined =>
  away > sightIn(state)
    ? phrase("celesia.refusal.outOfSight", { weather: phrase(`celesia.choice.weather.${state.weather}`) })
    : undefined;

export function unlessMayShoot(state: State, unit: Unit, target: Unit, range: number | null): Phrase | undefined {
  const early = unlessSteady(state, unit) ?? unlessOnField(target);
  if (early) return early;
  if (range === null) return because("noRange", unit);
  const away = distance(unit.zone, target.zone);
  return (
    unlessFree(unit) ??
    (away > range ? because("outOfRange", unit, { target: unitRef(target.id) }) : unlessInSight(state, away))
  );
}

export const unlessMayAttack = (state: State, unit: Unit, target: Unit, reach: Reach): Phrase | undefined =>
  reach === "melee"
    ? unlessMayClose(state, unit, target, attackOn(unit, target, reach))
    : unlessMayShoot(state, unit, target, rangeOf(state, unit));

export const unlessEnemy = (unit: Unit, target: Unit): Phrase | undefined =>
  target.army === unit.army ? because("friend", target) : undefined;

export const enemiesOnField = (state: State, unit: Unit): Unit[] =>
  state.units.filter(({ army, onField }) => army !== unit.army && onField);

// Which tactic and boon suit a unit. A trait is judged by its figures, so the GM's own are weighed like the others.

import { readyEngineOf, shelterOf } from "../ground.ts";
import { type Army, armyOf, generalOf, leaderOf, type State, type Unit } from "../state.ts";
import { fullHitPoints, isEngaged, scaleOf } from "../status.ts";
import { type Trait, traitOf } from "../traits/catalog.ts";
import { multiplierOf, works } from "../traits/figures.ts";
import { COMMON_TACTICS } from "../traits/tactics.ts";
import { unmetNeed } from "../traits/telling.ts";
import type { Kind } from "../traits/vocabulary.ts";
import { stanceOf } from "./duties.ts";
import { expectedOf } from "./expectations.ts";
import { activeUnits, knownRange } from "./intelligence.ts";

/** What things are worth beside a point of attack. Defense counts for less, since a unit chooses whom it attacks. */
const WORTH = {
  defense: 0.6,
  morale: 0.8,
  steadies: 3,
  reroll: 2,
  triage: 1,
  initiative: 0.4,
  safeShooting: 1,
  assembly: 2,
  repair: 0.7,
};

/** A unit with fewer hit points than this for each point of S can fall to one blow, and prizes defense like attack. */
const FRAIL_BELOW = 7;

const defenseWorth = (unit: Unit) => (fullHitPoints(unit) < FRAIL_BELOW * scaleOf(unit) ? 1 : WORTH.defense);

/** Whether a unit with this range would rather shoot than close. */
export const isShooter = (unit: Unit, range: number | null): boolean =>
  range !== null && range > 0 && unit.ranged >= unit.melee;

/** What a trait is worth for the place where a unit stands, or for the engine that it has. */
function worthOnSite(state: State, unit: Unit, trait: Trait): number {
  if (trait.id === "engineeringExperts") return unit.engine && !readyEngineOf(unit) ? WORTH.assembly : 0;
  const shelter = shelterOf(state, unit);
  if (!shelter || shelter.hp === shelter.fullHp) return 0;
  return (trait.forSelf.get("repair") ?? []).reduce(
    (total, { amount, times }) => total + amount * multiplierOf(state, trait, times, unit, unit) * WORTH.repair,
    0,
  );
}

/** What a unit asks of any trait. It is worked out once for them all, since a forecast weighs traits more than it fights. */
const tasteOf = (state: State, unit: Unit) => ({
  unit,
  wouldShoot: !isEngaged(unit) && isShooter(unit, knownRange(state, unit)),
  attacks: stanceOf(state, unit) !== "escape",
  defense: defenseWorth(unit),
});

function worthTo(
  state: State,
  { unit, wouldShoot, attacks, defense }: ReturnType<typeof tasteOf>,
  trait: Trait,
): number {
  if (trait.needs.length > 0 && unmetNeed(unit, trait)) return -Infinity;
  if (!works(state, unit, trait)) return 0;
  const shoots = wouldShoot || (!trait.core && trait.forSelf.has("range") && !isEngaged(unit) && isShooter(unit, 1));
  const { attack, dv, morale, noMelee, besides } = expectedOf(state, unit, trait, shoots ? "ranged" : "melee");
  if (noMelee && !shoots) return -Infinity;
  const boon = trait.kind === "boons" ? trait.id : undefined;
  return (
    (attacks ? attack : 0) +
    (trait.core ? 0 : besides + worthOnSite(state, unit, trait)) +
    (shoots && boon === "sharpshooter" ? WORTH.safeShooting : 0) +
    dv * defense +
    morale * WORTH.morale +
    (boon === "holdTheLine" ? WORTH.reroll : 0) +
    (boon === "triage" ? WORTH.triage : 0)
  );
}

/** The best of some traits, if it is better than the present one. */
function improvement(
  state: State,
  kind: Kind,
  present: string | null,
  known: readonly string[],
  worthOf: (trait: Trait) => number,
): string | undefined {
  const worth = (id: string) => {
    if (kind === "tactics" && id === "standard") return 0;
    const trait = traitOf(state, kind, id);
    return trait ? worthOf(trait) : -Infinity;
  };
  let chosen;
  let most = present === null ? 0 : worth(present);
  for (const id of known) {
    const candidate = id === present ? most : worth(id);
    if (candidate <= most) continue;
    chosen = id;
    most = candidate;
  }
  return chosen;
}

export function betterTactic(state: State, unit: Unit): string | undefined {
  const taste = tasteOf(state, unit);
  const known = unit.tactics.length > 0 ? [...COMMON_TACTICS, ...unit.tactics] : COMMON_TACTICS;
  return improvement(state, "tactics", unit.tactic, known, (trait) => worthTo(state, taste, trait));
}

const offersNoChange = (known: readonly string[], present: string | null) => known.every((id) => id === present);

/** A boon that the general already gives would count only once. */
export function betterBoon(state: State, unit: Unit): string | undefined {
  const { boons } = leaderOf(state, unit);
  if (offersNoChange(boons, unit.boon)) return undefined;
  const generals = armyOf(state, unit.army).boon;
  const taste = tasteOf(state, unit);
  return improvement(state, "boons", unit.boon, boons, (trait) =>
    trait.id === generals ? 0 : worthTo(state, taste, trait) + (trait.id === "loyalty" ? WORTH.steadies : 0),
  );
}

export function betterArmyBoon(state: State, army: Army): string | undefined {
  const { boons } = generalOf(state, army);
  if (offersNoChange(boons, army.boon)) return undefined;
  const tastes = activeUnits(state, army.id).map((unit) => tasteOf(state, unit));
  return improvement(state, "boons", army.boon, boons, (trait) =>
    tastes.reduce(
      (total, taste) => total + worthTo(state, taste, trait) + (trait.id === "readyForBattle" ? WORTH.initiative : 0),
      0,
    ),
  );
}

// Which tactic and boon suit a unit. An effect is judged by its figures, so the GM's own are weighed like the others.

import { applies, COMMON_TACTICS, type Effect, type EffectKind, effectOf, meetsNeed } from "../effects.ts";
import { type Army, armyOf, generalOf, leaderOf, type State, type Unit } from "../state.ts";
import { fullHitPoints, isEngaged, killedSections, scaleOf } from "../status.ts";
import { activeUnits } from "./intelligence.ts";

/** What things are worth beside a point of attack. Defense counts for less, since a unit chooses whom it attacks. */
const WORTH = { defense: 0.6, morale: 0.8, steadies: 3, reroll: 2, triage: 1, initiative: 0.1, safeShooting: 1 };

/** A unit with fewer hit points than this for each point of S can fall to one blow, and prizes defense like attack. */
const FRAIL_BELOW = 7;

const defenseWorth = (unit: Unit) => (fullHitPoints(unit) < FRAIL_BELOW * scaleOf(unit) ? 1 : WORTH.defense);

/** How often a figure that holds only against some enemies is taken to hold. */
const SHARE = { foot: 0.75, mounted: 0.25 };

/** Whether a unit would rather shoot than close. */
export const isShooter = (unit: Unit): boolean => unit.range !== null && unit.range > 0 && unit.ranged >= unit.melee;

function attackWorth(unit: Unit, effect: Effect): number {
  const scale = scaleOf(unit);
  const either = effect.om + effect.omAgainstFoot * SHARE.foot + effect.omForEachKilledSection * killedSections(unit);
  if (isShooter(unit) && !isEngaged(unit)) {
    return (either + effect.rv) * scale + effect.rangedCasualties + (effect.noFriendlyFire ? WORTH.safeShooting : 0);
  }
  if (effect.noMelee) return -Infinity;
  return (either + effect.mv + effect.meleeCasualtiesToMounted * SHARE.mounted) * scale;
}

function worthTo(unit: Unit, effect: Effect): number {
  if (!meetsNeed(unit, effect)) return -Infinity;
  if (!applies(unit, effect)) return 0;
  return (
    attackWorth(unit, effect) +
    (effect.dv + effect.dvAgainstMounted * SHARE.mounted) * scaleOf(unit) * defenseWorth(unit) +
    effect.morale * WORTH.morale +
    (effect.rerollsRout ? WORTH.reroll : 0) +
    (effect.triage ? WORTH.triage : 0)
  );
}

/** The best of some effects, if it is better than the present one. */
function improvement(
  state: State,
  kind: EffectKind,
  present: string | null,
  known: readonly string[],
  worthOf: (effect: Effect) => number,
): string | undefined {
  const worth = (id: string) => {
    const effect = effectOf(state, kind, id);
    return effect ? worthOf(effect) : -Infinity;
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

export const betterTactic = (state: State, unit: Unit): string | undefined =>
  improvement(state, "tactics", unit.tactic, [...COMMON_TACTICS, ...unit.tactics], (effect) => worthTo(unit, effect));

/** A boon that the general already gives would count only once. */
export function betterBoon(state: State, unit: Unit): string | undefined {
  const generals = armyOf(state, unit.army).boon;
  return improvement(state, "boons", unit.boon, leaderOf(state, unit).boons, (effect) =>
    effect.id === generals ? 0 : worthTo(unit, effect) + effect.steadies * WORTH.steadies,
  );
}

export function betterArmyBoon(state: State, army: Army): string | undefined {
  const units = activeUnits(state, army.id);
  return improvement(state, "boons", army.boon, generalOf(state, army).boons, (effect) =>
    units.reduce((total, unit) => total + worthTo(unit, effect) + effect.initiative * WORTH.initiative, 0),
  );
}

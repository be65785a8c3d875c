// Whom a unit attacks. The figures only rank targets: the rules resolve the attack.
import { phrase } from "../../../engine/phrase.ts";
import { sum } from "../../../engine/report.ts";
import { melee, ranged } from "../attacks.ts";
import { D20 } from "../checks.ts";
import { flanks, unlessMayAttack } from "../reach.ts";
import type { State, Unit } from "../state.ts";
import { distance, hitPointsLeft, isActive, isEngaged, scaleOf } from "../status.ts";
import { rangePenalty } from "../swing.ts";
import type { Reach } from "../traits/conditions.ts";
import { rangeOf } from "../traits/figures.ts";
import { hasBoon } from "../traits/holding.ts";
import { attackTerms } from "../values.ts";
import type { Advice } from "./advice.ts";
import { knownDefense } from "./intelligence.ts";

/** What keeping the higher of two d20 adds, on average. */
const FLANK_BONUS = 3;
/** An enemy that is beaten already is attacked only for want of another. */
const PURSUIT = 0.01;

/** The hit points that an enemy will have once this round's casualties are dealt. */
export const strengthOf = (unit: Unit): number =>
  isActive(unit) ? Math.max(0, hitPointsLeft(unit) - unit.pending) : 0;

/** The average damage of an attack whose bonus exceeds the DV by `edge`. A natural 20 always deals something. */
function expectedMargin(edge: number): number {
  if (edge >= 0) return edge + (D20 + 1) / 2;
  const best = Math.max(1, D20 + edge);
  return (best * (best + 1)) / (2 * D20);
}

function gainFrom(state: State, unit: Unit, target: Unit, reach: Reach, value: number): number {
  const strength = strengthOf(target);
  if (strength === 0) return isEngaged(target) && reach === "ranged" ? 0 : PURSUIT;
  const position =
    reach === "melee" ? (flanks(unit, target) ? FLANK_BONUS : 0) : rangePenalty(distance(unit.zone, target.zone));
  const casualties = Math.min(strength, expectedMargin(value + position - knownDefense(state, target)));
  // Each unit that an army loses makes all its others likelier to rout, so finishing one counts double.
  const gain = casualties * (1 + casualties / strength);
  if (reach === "melee" || !isEngaged(target) || hasBoon(state, unit, "sharpshooter")) return gain;
  return gain - scaleOf(unit) * target.engagedWith.length;
}

function reasonFor(unit: Unit, target: Unit, reach: Reach): string {
  if (strengthOf(target) === 0) return "celesia.reason.pursue";
  if (reach === "ranged") return "celesia.reason.shoot";
  return flanks(unit, target) ? "celesia.reason.flank" : "celesia.reason.melee";
}

/** The unit's best attack of one kind from where it stands. Beaten enemies are left alone unless it `pursues`. */
export function bestAttack(state: State, unit: Unit, reach: Reach, pursues: boolean): Advice | undefined {
  const range = reach === "ranged" ? rangeOf(state, unit) : 0;
  if (unit.thisRound[reach] || range === null || (reach === "ranged" && isEngaged(unit))) return undefined;
  const targets = state.units.filter(
    (other) =>
      other.army !== unit.army &&
      other.onField &&
      distance(unit.zone, other.zone) <= range &&
      (pursues || strengthOf(other) > 0) &&
      !unlessMayAttack(state, unit, other, reach),
  );
  if (targets.length === 0) return undefined;

  const value = sum(attackTerms(state, unit, reach));
  let chosen;
  let most = 0;
  for (const target of targets) {
    const gain = gainFrom(state, unit, target, reach, value);
    if (gain <= most) continue;
    chosen = target;
    most = gain;
  }
  if (!chosen) return undefined;
  const order = { order: reach, unit: unit.id, target: chosen.id };
  const refusal = (reach === "melee" ? melee : ranged).refusal(state, order);
  return refusal ? undefined : { order, reason: phrase(reasonFor(unit, chosen, reach)) };
}

// Whom a unit attacks. The figures only rank targets: the rules resolve the attack.
import { phrase } from "../../../engine/phrase.ts";
import { sum } from "../../../engine/report.ts";
import { melee, operate, ranged } from "../attacks.ts";
import { D20 } from "../checks.ts";
import { ENGINE, readyEngineOf, throwOf } from "../ground.ts";
import { hasObstacles } from "../movement.ts";
import type { Engine } from "../plan.ts";
import { attackOn, flanks, wallAround } from "../reach.ts";
import type { State, Unit } from "../state.ts";
import { distance, hitPointsLeft, isActive, isEngaged, opponentsOf, scaleOf } from "../status.ts";
import { leaningOf, rangePenalty } from "../swing.ts";
import type { Reach } from "../traits/conditions.ts";
import { rangeOf, sourcesOf, traitTerms } from "../traits/figures.ts";
import { hasBoon } from "../traits/holding.ts";
import { attackTerms, bareAttackTerms } from "../values.ts";
import type { Option } from "./advice.ts";
import { isPrize } from "./duties.ts";
import { hasAbilities, innate, knownDefense, outwardly } from "./intelligence.ts";

/** What keeping the higher of two d20 adds, on average. */
const FLANK_BONUS = 3;
/** An enemy that is beaten already is attacked only for want of another. */
const PURSUIT = 0.01;
/** How much more harm counts where it serves an objective. */
const PRIZE = 2;

/** The hit points that an enemy will have once this round's casualties are dealt. */
export const strengthOf = (unit: Unit): number =>
  isActive(unit) ? Math.max(0, hitPointsLeft(unit) - unit.pending) : 0;

/** The average damage of an attack whose bonus exceeds the DV by `edge`. A natural 20 always deals something. */
function expectedMargin(edge: number): number {
  if (edge >= 0) return edge + (D20 + 1) / 2;
  const best = Math.max(1, D20 + edge);
  return (best * (best + 1)) / (2 * D20);
}

/** Whether an attack may differ from one target to the next by more than DV, flank and distance. */
const isIntricate = (state: State, unit: Unit, target: Unit) =>
  hasObstacles(state) || hasAbilities(unit) || hasAbilities(target) || Boolean(unit.engine);

/** The casualties of an attack where ground, walls, engines and abilities count. */
function expectedInFull(state: State, unit: Unit, target: Unit, reach: Reach, engine: Engine | undefined): number {
  const [seen, attack] = [outwardly(target), attackOn(unit, target, reach)];
  const { flank, better, worse } = leaningOf(state, unit, seen, attack);
  const climbs = reach === "melee" && wallAround(state, target) && !unit.lately?.escalade;
  const edge =
    sum(traitTerms(state, unit, reach === "melee" ? "mv" : "rv", seen, attack)) +
    sum(bareAttackTerms(state, unit, reach)) +
    (engine ? ENGINE[engine].ucr : 0) +
    FLANK_BONUS * (Number(flank === true || better.length > 0) - Number(worse.length > 0)) +
    rangePenalty(distance(unit.zone, target.zone)) -
    (climbs ? scaleOf(unit) : 0) -
    knownDefense(state, target, unit, attack);
  const chance = Math.min(D20 - 1, Math.max(1, D20 + edge)) / D20;
  const extras = [...sourcesOf(state, unit, "deals", seen, attack), ...innate(state, target, "takes", unit, attack)];
  const dealt = extras.reduce((total, { amount }) => total + amount * chance, expectedMargin(edge) * (engine ? 2 : 1));
  const halved = innate(state, target, "halfTaken", unit, attack).length > 0;
  // A natural 20 always deals something, and so does an engine's miss.
  return Math.max(1 / D20, halved ? dealt / 2 : dealt) + (engine ? 1 - chance : 0);
}

function expectedPlainly(state: State, unit: Unit, target: Unit, reach: Reach, value: number): number {
  const position =
    reach === "melee" ? (flanks(unit, target) ? FLANK_BONUS : 0) : rangePenalty(distance(unit.zone, target.zone));
  return expectedMargin(value + position - knownDefense(state, target));
}

function gainFrom(state: State, unit: Unit, target: Unit, reach: Reach, strength: number, casualties: number): number {
  // Each unit that an army loses makes all its others likelier to rout, so finishing one counts double.
  const gain = casualties * (1 + casualties / strength) * (isPrize(state, unit.army, target) ? PRIZE : 1);
  if (reach === "melee" || !isEngaged(target) || hasBoon(state, unit, "sharpshooter")) return gain;
  return gain - scaleOf(unit) * target.engagedWith.length;
}

function reasonFor(unit: Unit, target: Unit, reach: Reach): string {
  if (strengthOf(target) === 0) return "celesia.reason.pursue";
  if (reach === "ranged") return "celesia.reason.shoot";
  return flanks(unit, target) ? "celesia.reason.flank" : "celesia.reason.melee";
}

const RULES = { melee, ranged, operate };

function rangeFor(state: State, unit: Unit, name: keyof typeof RULES): number | null {
  if (name === "melee") return unit.thisRound.melee && !unit.lately?.struck ? null : 0;
  if (unit.thisRound.ranged || isEngaged(unit)) return null;
  return name === "ranged" ? rangeOf(state, unit) : throwOf(unit) || null;
}

/** The unit's best attack of one kind from where it stands. Beaten enemies are left alone unless it `pursues`. */
export function bestAttack(state: State, unit: Unit, name: keyof typeof RULES, pursues: boolean): Option | undefined {
  const range = rangeFor(state, unit, name);
  if (range === null || unit.fumblingIn === state.round) return undefined;
  const reach = name === "melee" ? name : "ranged";
  const engine = name === "operate" ? readyEngineOf(unit) : undefined;
  let value: number | undefined;
  let chosen;
  let most = 0;
  for (const target of isEngaged(unit) ? opponentsOf(state, unit) : state.units) {
    if (target.army === unit.army || !target.onField || distance(unit.zone, target.zone) > range) continue;
    const strength = strengthOf(target);
    if (!pursues && strength === 0) continue;
    let gain = isEngaged(target) && reach === "ranged" ? 0 : PURSUIT;
    if (strength > 0) {
      // No attack gains more than one that finishes its target.
      if (gainFrom(state, unit, target, reach, strength, strength) <= most) continue;
      const expected = isIntricate(state, unit, target)
        ? expectedInFull(state, unit, target, reach, engine)
        : expectedPlainly(state, unit, target, reach, (value ??= sum(attackTerms(state, unit, reach))));
      gain = gainFrom(state, unit, target, reach, strength, Math.min(strength, expected));
    }
    if (gain <= most || RULES[name].refusal(state, { unit: unit.id, target: target.id })) continue;
    chosen = target;
    most = gain;
  }
  if (!chosen) return undefined;
  const reason = phrase(reasonFor(unit, chosen, reach));
  return { order: { order: name, unit: unit.id, target: chosen.id }, reason, gain: most };
}

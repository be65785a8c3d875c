// The choices that are the general's: strategy, and what edges buy.
import { covers, type Remit } from "../../../engine/commander.ts";
import { phrase } from "../../../engine/phrase.ts";
import { STRATEGIES, type Strategy } from "../plan.ts";
import type { Army, State, Unit } from "../state.ts";
import type { Advice } from "./advice.ts";
import { betterTactic } from "./doctrine.ts";
import { activeEnemies, activeUnits, canReach } from "./intelligence.ts";

const attackersAmong = (state: State, units: Unit[], targets: Unit[]) =>
  units.filter((unit) => unit.fumblingIn !== state.round && targets.some((target) => canReach(state, unit, target)))
    .length;

/** A bold strategy adds to the blows of both sides alike, so it favors the army that will strike more of them. */
function wantedStrategy(state: State, army: Army): { wanted: Strategy; reason: string } {
  const [own, theirs] = [activeUnits(state, army.id), activeEnemies(state, army.id)];
  const [blows, received] = [attackersAmong(state, own, theirs), attackersAmong(state, theirs, own)];
  if (blows >= received) return { wanted: "allOut", reason: "celesia.reason.press" };
  if (blows * 3 < received * 2) return { wanted: "holdFirm", reason: "celesia.reason.brace" };
  return { wanted: "aggressive", reason: "celesia.reason.even" };
}

/** Shifts one row at a time, since a longer shift risks disarray. */
export function chooseStrategy(state: State, army: Army): Advice {
  const { wanted, reason } = wantedStrategy(state, army);
  const from = STRATEGIES.indexOf(army.strategy);
  const strategy = STRATEGIES[from + Math.sign(STRATEGIES.indexOf(wanted) - from)] ?? army.strategy;
  return { order: { order: "strategy", army: army.id, strategy }, reason: phrase(reason) };
}

/** Puts a unit's tactic right if one needs it, and else spies on an enemy that is within reach. */
export function spendEdge(state: State, remit: Remit): Advice | undefined {
  const own = activeUnits(state, remit.army);
  for (const unit of own) {
    const tactic = unit.thisRound.edgeSpent || !covers(remit, "unit", unit.id) ? undefined : betterTactic(state, unit);
    if (tactic === undefined) continue;
    return { order: { order: "tactic", unit: unit.id, tactic, edge: true }, reason: phrase("celesia.reason.tactic") };
  }
  const target = activeEnemies(state, remit.army).find(
    (enemy) => !enemy.thisRound.edgeSpent && own.some((unit) => canReach(state, unit, enemy)),
  );
  return target && { order: { order: "spy", target: target.id }, reason: phrase("celesia.reason.spy") };
}

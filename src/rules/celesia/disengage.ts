// Z11
import { phrase, unitRef } from "../../engine/phrase.ts";
import { note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { strike, unlessArmed } from "./attacks.ts";
import { moraleCheck } from "./checks.ts";
import { setFree } from "./harm.ts";
import { because } from "./refusals.ts";
import { armyOf, type State, type Unit } from "./state.ts";
import { isEngaged, isFleeing, opponentsOf, stepsFaster } from "./status.ts";
import { act } from "./turns.ts";
import { itself, unitHeadline, UnitOrder } from "./unit-order.ts";
import { strategyTerm } from "./values.ts";

const RETREAT_BONUS = 2;

/** Rolls the opposed checks, and gives the enemies who win theirs. */
function outdoneBy(state: State, unit: Unit, enemies: Unit[], play: Play): Unit[] {
  if (enemies.length === 0) return [];
  const { strategy } = armyOf(state, unit.army);
  const [own, ...theirs] = play.roll([
    moraleCheck(state, unit, [strategyTerm(strategy, strategy === "generalRetreat" ? RETREAT_BONUS : 0)]),
    ...enemies.map((enemy) => moraleCheck(state, enemy, [term("celesia.term.speed", 2 * stepsFaster(enemy, unit, 5))])),
  ]);
  return enemies.filter((_enemy, index) => (theirs[index]?.total ?? own.total) > own.total);
}

export function tryToDisengage(state: State, unit: Unit, play: Play): void {
  unit.thisRound.disengaging = true;
  const enemies = opponentsOf(state, unit).filter((enemy) => !isFleeing(enemy));
  const winners = outdoneBy(state, unit, enemies, play);
  const held = enemies.length > 0 && winners.length === enemies.length;
  play.report(note(phrase(held ? "celesia.report.held" : "celesia.report.free", { unit: unitRef(unit.id) })));

  // Ruling: a fleeing unit cannot fight back, so being held costs it the free attacks too.
  for (const attacker of !held || isFleeing(unit) ? winners : []) {
    if (!unit.onField || unlessArmed(state, attacker, "melee")) continue;
    const extras = isFleeing(unit) ? [term("celesia.term.speed", stepsFaster(attacker, unit, 10))] : [];
    strike(state, { attacker, target: unit, reach: "melee", extras }, play);
  }
  if (!held) setFree(state, unit);
}

export const disengage = act({
  schema: UnitOrder,
  acts: 1,
  whileFleeing: true,
  offers: itself,
  headline: (order) => unitHeadline("celesia.headline.disengage", order),
  refusal: (_state, unit) => (isEngaged(unit) ? undefined : because("unengaged", unit)),
  resolve: (state, unit, _order, play) => tryToDisengage(state, unit, play),
});

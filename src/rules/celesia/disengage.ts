// Z11
import { phrase, unitRef } from "../../engine/phrase.ts";
import { note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { strike } from "./blows.ts";
import { moraleCheck } from "./checks.ts";
import { setFree } from "./harm.ts";
import { stepsFaster } from "./movement.ts";
import { FRONTAL, unlessMayClose } from "./reach.ts";
import { because } from "./refusals.ts";
import { armyOf, type State, type Unit } from "./state.ts";
import { isEngaged, isFleeing, opponentsOf } from "./status.ts";
import { nameOfSource, sourcesOf, traitTerms } from "./traits/figures.ts";
import { act } from "./turns.ts";
import { itself, unitHeadline, UnitOrder } from "./unit-order.ts";
import { strategyTerm } from "./values.ts";

const RETREAT_BONUS = 2;

/** Rolls the opposed checks, and gives the enemies who win theirs. */
function outdoneBy(state: State, unit: Unit, enemies: Unit[], play: Play): Unit[] {
  if (enemies.length === 0) return [];
  const { strategy } = armyOf(state, unit.army);
  const [own, ...theirs] = play.roll([
    moraleCheck(state, unit, [
      strategyTerm(strategy, strategy === "generalRetreat" ? RETREAT_BONUS : 0),
      ...traitTerms(state, unit, "escape"),
    ]),
    ...enemies.map((enemy) =>
      moraleCheck(state, enemy, [
        term("celesia.term.speed", 2 * stepsFaster(state, enemy, unit, 5)),
        ...traitTerms(state, enemy, "grip"),
      ]),
    ),
  ]);
  return enemies.filter((_enemy, index) => (theirs[index]?.total ?? own.total) > own.total);
}

export function freeAttack(state: State, attacker: Unit, target: Unit, play: Play): void {
  const extras = isFleeing(target) ? [term("celesia.term.speed", stepsFaster(state, attacker, target, 10))] : [];
  strike(state, { attacker, target, reach: "melee", extras, free: true }, play);
}

export function tryToDisengage(state: State, unit: Unit, play: Play): void {
  unit.thisRound.disengaging = true;
  const [escapes] = sourcesOf(state, unit, "escapes");
  if (escapes) {
    play.report(note(phrase("celesia.report.slipped", { unit: unitRef(unit.id), name: nameOfSource(state, escapes) })));
    return setFree(state, unit);
  }
  const enemies = opponentsOf(state, unit).filter((enemy) => !isFleeing(enemy));
  const winners = outdoneBy(state, unit, enemies, play);
  const held = enemies.length > 0 && winners.length === enemies.length;
  play.report(note(phrase(held ? "celesia.report.held" : "celesia.report.free", { unit: unitRef(unit.id) })));

  // Ruling: a fleeing unit cannot fight back, so being held costs it the free attacks too.
  for (const attacker of !held || isFleeing(unit) ? winners : [])
    if (!unlessMayClose(state, attacker, unit, FRONTAL)) freeAttack(state, attacker, unit, play);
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

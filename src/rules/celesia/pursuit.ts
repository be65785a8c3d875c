// Z36: `pursuit`.
import { phrase, unitRef } from "../../engine/phrase.ts";
import { note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { moraleCheck } from "./checks.ts";
import { freeAttack } from "./disengage.ts";
import { speedOf } from "./movement.ts";
import { FRONTAL, unlessMayClose } from "./reach.ts";
import { lately, type State, type Unit } from "./state.ts";
import { isActive, isEngaged } from "./status.ts";
import { secretName } from "./traits/catalog.ts";
import { tacticRules } from "./traits/holding.ts";

const mayPursue = (state: State, unit: Unit, quarry: Unit) =>
  unit.army !== quarry.army &&
  tacticRules(state, unit, "pursuit") &&
  isActive(unit) &&
  !unit.lately?.pursued &&
  !isEngaged(unit) &&
  !unit.inside &&
  unit.fatigue !== "exhausted" &&
  !unlessMayClose(state, unit, quarry, FRONTAL);

/** Lets an enemy chase a unit that is about to go, and gives whether that keeps it where it is. */
export function isRunDown(state: State, unit: Unit, play: Play): boolean {
  const pursuer = state.wideTraits && state.units.find((enemy) => mayPursue(state, enemy, unit));
  if (!pursuer) return false;
  lately(pursuer).pursued = true;
  const race = (runner: Unit) =>
    moraleCheck(state, runner, [term("celesia.term.speed", Math.floor(speedOf(state, runner) / 10))]);
  const [own, theirs] = play.roll([race(unit), race(pursuer)]);
  const caught = theirs.total > own.total;
  const values = {
    unit: unitRef(unit.id),
    pursuer: unitRef(pursuer.id),
    name: secretName(state, pursuer.id, "tactics", "pursuit"),
  };
  play.report(note(phrase(caught ? "celesia.report.caught" : "celesia.report.outran", values)));
  if (caught) freeAttack(state, pursuer, unit, play);
  return caught;
}

// Z28
import * as v from "valibot";
import { byUnit } from "../../engine/order.ts";
import { armyRef, characterRef, type Phrase, phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { against, graveNote, note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { leadershipCheck } from "./checks.ts";
import { tacticsKnownTo } from "./choices.ts";
import { addArmyMorale, addMorale, leaveField } from "./harm.ts";
import { MORALE_LIMIT } from "./plan.ts";
import { because } from "./refusals.ts";
import { type CelesiaRule, leaderOf, type State, type Unit, unitOf } from "./state.ts";
import { isFleeing, isUndone, livingSections, sectionSize, sizeModifier, ucrOf } from "./status.ts";
import { traitIds, traitName, traitOf } from "./traits/catalog.ts";
import { COMMON_TACTICS } from "./traits/tactics.ts";

const LEARNING_DIFFICULTY = 15;

const isSurvivor = (unit: Unit) => !isUndone(unit) && unit.state !== "merged";

/** Step 1. */
function takeDefeated(state: State, play: Play): void {
  for (const unit of state.units) {
    if (unit.army === state.winner || unit.state !== "defeated" || !unit.onField) continue;
    unit.state = "destroyed";
    unit.pending = 0;
    leaveField(state, unit);
    play.report(graveNote(phrase("celesia.report.captive", { unit: unitRef(unit.id) })));
  }
}

function rollGain(state: State, winner: string, play: Play): number {
  const lost = state.units.filter((unit) => unit.army === winner && isUndone(unit)).length;
  const modifiers = [term("celesia.cause.victory", 1), ...(lost > 0 ? [term("celesia.term.unitsLost", -lost)] : [])];
  const [{ total }] = play.roll([
    { sides: 4, by: armyRef(winner), label: phrase("celesia.check.moraleWon"), modifiers },
  ]);
  return Math.max(1, total);
}

/** Step 3. */
function rest(unit: Unit): void {
  const [first] = unit.sections;
  if (first && unit.state === "defeated") first.killed = false;
  for (const section of livingSections(unit)) section.hitPoints = sectionSize(unit);
  Object.assign(unit, { fatigue: "fresh", pending: 0, healing: 0 });
}

const Aftermath = v.object({});

export const aftermath: CelesiaRule<typeof Aftermath> = {
  schema: Aftermath,
  afterTheEnd: true,
  offers: ({ over, rested }, { kind }) => (kind === "army" && over && !rested ? [{}] : []),
  headline: () => phrase("celesia.headline.aftermath"),

  refusal({ over, rested }) {
    if (!over) return phrase("celesia.refusal.notOver");
    return rested ? phrase("celesia.refusal.restedAlready") : undefined;
  },

  resolve(state, _order, play) {
    const { winner } = state;
    if (winner !== null) takeDefeated(state, play);
    const gain = winner === null ? 0 : rollGain(state, winner, play);
    const resultFor = (army: string) =>
      army === winner ? term("celesia.cause.victory", gain) : term("celesia.cause.defeat", winner === null ? 0 : -1);
    for (const army of state.armies) addArmyMorale(army, resultFor(army.id), play);
    for (const unit of state.units.filter(isSurvivor)) {
      addMorale(unit, isFleeing(unit) ? term("celesia.cause.fled", -2) : resultFor(unit.army), play);
      addMorale(unit, term("celesia.cause.least", Math.max(0, -MORALE_LIMIT - unit.morale)), play);
      rest(unit);
    }
    state.rested = true;
    play.report(note(phrase("celesia.report.rested")));
  },
};

export function unlessMayLearn(state: State, unit: Unit): Phrase | undefined {
  if (!state.rested) return phrase("celesia.refusal.notRested");
  if (unit.army !== state.winner || !isSurvivor(unit)) return because("notVictor", unit);
  return unit.learned === undefined ? undefined : because("learnedAlready", unit);
}

/** The DCs of a unit's two checks, and whether it has room for another tactic. */
export function learningTerms(state: State, unit: Unit) {
  const known = tacticsKnownTo(unit).length - COMMON_TACTICS.length;
  return {
    tactic: LEARNING_DIFFICULTY + known + sizeModifier(unit.soldiers),
    boon: LEARNING_DIFFICULTY + new Set(leaderOf(state, unit).boons).size,
    hasRoom: known < Math.floor(ucrOf(unit) / 2),
  };
}

const Learn = v.object({ unit: idOf("unit"), tactic: v.string(), boon: v.optional(v.string()) });

function unlessNew(state: State, kind: "tactics" | "boons", id: string, known: readonly string[]): Phrase | undefined {
  if (!traitOf(state, kind, id)) return phrase(`celesia.refusal.noSuch.${kind}`, { id });
  return known.includes(id) ? phrase("celesia.refusal.knownAlready", { name: traitName(state, kind, id) }) : undefined;
}

export const learn: CelesiaRule<typeof Learn> = {
  schema: Learn,
  afterTheEnd: true,
  immediate: true,
  givenBy: byUnit,

  offers(state, { kind, id }) {
    if (kind !== "unit" || unlessMayLearn(state, unitOf(state, id))) return [];
    const known = tacticsKnownTo(unitOf(state, id));
    return traitIds(state, "tactics").flatMap((tactic) => (known.includes(tactic) ? [] : { unit: id, tactic }));
  },

  headline: (state, { unit, tactic }) =>
    sealed(
      unitRef(unit),
      "orders",
      phrase("celesia.headline.learn", { unit: unitRef(unit), name: traitName(state, "tactics", tactic) }),
    ),

  refusal(state, { unit: id, tactic, boon }) {
    const unit = unitOf(state, id);
    return (
      unlessMayLearn(state, unit) ??
      unlessNew(state, "tactics", tactic, tacticsKnownTo(unit)) ??
      (boon === undefined ? undefined : unlessNew(state, "boons", boon, leaderOf(state, unit).boons))
    );
  },

  resolve(state, { unit: id, tactic, boon }, play) {
    const unit = unitOf(state, id);
    const leader = leaderOf(state, unit);
    const passes = (difficulty: number) => {
      const [rolled] = play.roll([against(difficulty, leadershipCheck(leader))]);
      const passed = rolled.total >= difficulty;
      if (!passed) play.report(note(phrase("celesia.report.notLearned")));
      return passed;
    };
    const { hasRoom, ...difficulty } = learningTerms(state, unit);
    unit.learned = null;
    if (!passes(difficulty.tactic)) return;

    const values = { who: unitRef(id), name: traitName(state, "tactics", tactic) };
    play.report(note(phrase(hasRoom ? "celesia.report.learned" : "celesia.report.knowsEnough", values)));
    if (hasRoom) unit.tactics.push((unit.learned = tactic));
    if (boon === undefined || !passes(difficulty.boon)) return;
    leader.boons.push((leader.learned = boon));
    play.report(
      note(phrase("celesia.report.learned", { who: characterRef(leader.id), name: traitName(state, "boons", boon) })),
    );
  },
};

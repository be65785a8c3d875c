// C26
import * as v from "valibot";
import { byUnit } from "../../engine/order.ts";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { bonusOf, type Rolled, sum, term } from "../../engine/report.ts";
import type { Contest, Stake } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { commandRoll, forTarget, lostBy, OPPOSED_RULING, opposedRuling, roll } from "./command-roll.ts";
import { trimmedTo } from "./contests.ts";
import { distance, isHidden, placeName, placeOf, sectionOf } from "./field.ts";
import { loose, RANGE } from "./missiles.ts";
import { type Loss, MORALE, takeLosses } from "./morale.ts";
import { toUnits } from "./offers.ts";
import { SectionSchema } from "./plan.ts";
import { refuseUnit, unlessReady } from "./refusals.ts";
import { type CrusadeRule, type Place, PLACES, type State, type Unit, unitOf } from "./state.ts";
import { enemiesOf, hasTrait } from "./status.ts";
import { strain } from "./stress.ts";
import { type Clash, lossWithTraits } from "./traits.ts";

const ROUNDS_TO_DRAW_BREATH = 2;

/** The round in which a unit can blast again, while that is still to come. */
export function breathReturns({ round }: State, { blastedIn }: Unit): number | undefined {
  const next = blastedIn === undefined ? round : blastedIn + ROUNDS_TO_DRAW_BREATH + 1;
  return next > round ? next : undefined;
}

export const caughtAt = (state: State, unit: Unit, place: Place): Unit[] =>
  enemiesOf(state, unit.army).filter((enemy) => enemy.place === place && !isHidden(state, enemy));

const clashOf = (state: State, unit: Unit): Clash => ({ state, kind: "missiles", actor: unit.id });

const scorched = (state: State, unit: Unit, target: Unit, margin: number): Loss =>
  lossWithTraits(clashOf(state, unit), target, unit, [term("crusade.cause.blast", 1), ...lostBy(-margin)]);

const Blast = v.object({ unit: idOf("unit"), section: SectionSchema, ...opposedRuling });
type Blast = v.InferOutput<typeof Blast>;

function aimOf(state: State, order: Blast): [unit: Unit, place: Place] {
  const unit = unitOf(state, order.unit);
  return [unit, placeOf(state, unit.army, order.section)];
}

function unlessInReach(state: State, unit: Unit, at: Place): Phrase | undefined {
  const place = placeName(state, at);
  if (distance(unit.place, at) > RANGE) return refuseUnit("blastTooFar", unit, { place });
  return caughtAt(state, unit, at).length > 0 ? undefined : refuseUnit("nobodyThere", unit, { place });
}

/**
 * Every fall of a die for each target would take too long. A target's loss rests only on its own die and the
 * blaster's, so the faces of the first target's die stand for those of each of the others in turn.
 */
function blastContest(state: State, order: Blast): Contest<State> | undefined {
  const [unit, place] = aimOf(state, order);
  const targets = caughtAt(state, unit, place);
  const [first] = targets;
  if (!first) return undefined;
  let margins: number[] = [];

  const stakes = targets.map((target, index): Stake<State> => {
    const loss = () => sum(scorched(state, unit, target, margins[index] ?? 0).causes);
    return { of: unitRef(target.id), stat: MORALE.key, loss, isBroken: () => loss() >= target.morale };
  });
  return {
    ignores: ({ by }) => by.id !== unit.id && by.id !== first.id,
    goal: phrase("crusade.goal.beat", { target: unitRef(first.id) }),
    // Each fall's report comes here before the stakes are asked about that fall.
    succeeded(report) {
      const [own, ...theirs] = report.filter((line): line is Rolled => line.kind === "roll");
      margins = theirs.map(({ check }) => (own?.total ?? 0) - (theirs[0]?.face ?? 0) - bonusOf(check));
      return (margins[0] ?? 0) > 0;
    },
    stakes,
    // Friends beside the targets may be all that keeps those in sight.
    trimmedState: trimmedTo(state, [unit.id, ...state.units.filter((one) => one.place === place).map(({ id }) => id)]),
  };
}

export const blast: CrusadeRule<typeof Blast> = {
  schema: Blast,
  givenBy: byUnit,
  gmFields: OPPOSED_RULING,
  contest: blastContest,

  offers: toUnits((state, unit) => {
    if (!hasTrait(unit, "breath")) return [];
    const inReach = PLACES.filter((place) => !unlessInReach(state, unit, place));
    // With nobody in reach, one closed offer says so.
    return (inReach.length > 0 ? inReach : [unit.place]).map((place) => ({
      unit: unit.id,
      section: sectionOf(state, unit.army, place),
    }));
  }),

  refusal(state, order) {
    const [unit, place] = aimOf(state, order);
    const round = breathReturns(state, unit);
    return (
      (hasTrait(unit, "breath") ? undefined : refuseUnit("noBreath", unit)) ??
      unlessReady(unit) ??
      (round === undefined ? undefined : refuseUnit("outOfBreath", unit, { round })) ??
      unlessInReach(state, unit, place)
    );
  },

  headline: (state, order) =>
    phrase("crusade.headline.blast", { unit: unitRef(order.unit), place: placeName(state, aimOf(state, order)[1]) }),

  resolve(state, order, play) {
    const [unit, place] = aimOf(state, order);
    const clash = clashOf(state, unit);
    unit.blastedIn = state.round;
    loose(state, unit, play);

    const breath = commandRoll(clash, unit, undefined, order);
    const defences = caughtAt(state, unit, place).map((target) => ({
      target,
      ...commandRoll(clash, target, unit, forTarget(order)),
    }));
    const [own, ...theirs] = roll(state, [breath.check, ...defences.map(({ check }) => check)], play);
    strain(state, breath.roller, own, 0, play);
    const losses = defences.flatMap(({ target, roller }, index) => {
      const rolled = theirs[index];
      if (!rolled) return [];
      strain(state, roller, rolled, rolled.total - own.total, play);
      return scorched(state, unit, target, own.total - rolled.total);
    });
    takeLosses(state, losses, play);
  },
};

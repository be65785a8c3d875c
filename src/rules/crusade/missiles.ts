// C9, C10
import * as v from "valibot";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { note, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { flag } from "../../engine/schema.ts";
import { attack, attackHeadline, sidesOf } from "./attack.ts";
import { commandRoll, forTarget, lostBy, OPPOSED_RULING, opposeCommands, RAIN } from "./command-roll.ts";
import { attackContest } from "./contests.ts";
import { distance, isConcealed } from "./field.ts";
import { takeLosses } from "./morale.ts";
import { againstEachEnemy, toUnits } from "./offers.ts";
import { refuseUnit, unlessEnemy, unlessFree, unlessReady, unlessSeen } from "./refusals.ts";
import type { CrusadeRule, State, Unit } from "./state.ts";
import { canShoot, hasTrait } from "./status.ts";
import { lossWithTraits } from "./traits.ts";
import { isRainedOn } from "./weather.ts";

export const RANGE = 1;

/** C20 */
export const wetPowder = (state: State, unit: Unit): Term[] =>
  hasTrait(unit, "firearms") && isRainedOn(state, unit) ? [RAIN] : [];

/** Ruling: returning fire is the unit's action, so it has the same conditions as shooting. */
const unlessAbleToShoot = (unit: Unit): Phrase | undefined =>
  (canShoot(unit) ? undefined : refuseUnit("noRangedWeapons", unit)) ?? unlessReady(unit) ?? unlessFree(unit);

/** Spends a unit's action on something that gives it away. */
export function loose(state: State, unit: Unit, play: Play): void {
  unit.thisRound.acted = true;
  // C2
  if (unit.spotted || !isConcealed(state, unit)) return;
  unit.spotted = true;
  play.report(note(phrase("crusade.report.spotted", { unit: unitRef(unit.id) })));
}

function asksToReturnFire(unit: Unit, target: Unit, play: Play): boolean {
  const by = unitRef(target.id);
  const answer = play.choose({
    field: "returnFire",
    prompt: phrase("crusade.question.returnFire", { unit: unitRef(unit.id), target: by }),
    options: unlessAbleToShoot(target) ? [] : [{ value: true, by, label: phrase("crusade.answer.returnFire") }],
    decline: phrase("crusade.answer.holdFire"),
  });
  return answer ?? false;
}

const Shoot = v.object({ ...attack, returnFire: v.optional(flag) });

/** C9 */
export const shoot: CrusadeRule<typeof Shoot> = {
  schema: Shoot,
  givenBy: byUnit,
  answerFields: ["returnFire"],
  gmFields: OPPOSED_RULING,
  offers: toUnits((state, unit) => (canShoot(unit) ? againstEachEnemy(state, unit) : [])),
  headline: attackHeadline("crusade.headline.shoot"),
  contest: attackContest,

  refusal(state, order) {
    const { unit, target } = sidesOf(state, order);
    return (
      unlessAbleToShoot(unit) ??
      unlessEnemy(unit.army, target) ??
      unlessSeen(state, target) ??
      (distance(unit.place, target.place) > RANGE
        ? refuseUnit("outOfRange", unit, { target: unitRef(target.id) })
        : undefined) ??
      (order.returnFire ? unlessAbleToShoot(target) : undefined)
    );
  },

  resolve(state, order, play) {
    const { unit, target } = sidesOf(state, order);
    const returnFire = order.returnFire ?? asksToReturnFire(unit, target, play);
    loose(state, unit, play);
    if (returnFire) {
      play.report(note(phrase("crusade.report.returnFire", { unit: unitRef(target.id) })));
      loose(state, target, play);
    }

    const clash = { state, kind: "missiles", actor: unit.id } as const;
    const own = commandRoll(clash, unit, target, order, wetPowder(state, unit));
    const theirs = commandRoll(clash, target, unit, forTarget(order), returnFire ? wetPowder(state, target) : []);
    const margin = opposeCommands(state, own, theirs, play);
    if (!returnFire) {
      const causes = [term("crusade.cause.volley", 1), ...lostBy(-margin)];
      takeLosses(state, [lossWithTraits(clash, target, unit, causes)], play);
    } else if (margin === 0) {
      play.report(note(phrase("crusade.report.tie")));
    } else {
      const [winner, loser] = margin > 0 ? [unit, target] : [target, unit];
      takeLosses(state, [lossWithTraits(clash, loser, winner, lostBy(-Math.abs(margin)))], play);
    }
  },
};

const Bombard = v.object(attack);

/** C10 */
export const bombard: CrusadeRule<typeof Bombard> = {
  schema: Bombard,
  givenBy: byUnit,
  gmFields: OPPOSED_RULING,
  offers: toUnits((state, unit) => (unit.type === "artillery" ? againstEachEnemy(state, unit) : [])),
  headline: attackHeadline("crusade.headline.bombard"),
  contest: attackContest,

  refusal(state, order) {
    const { unit, target } = sidesOf(state, order);
    return (
      (unit.type === "artillery" ? undefined : refuseUnit("notArtillery", unit)) ??
      unlessReady(unit) ??
      unlessFree(unit) ??
      unlessEnemy(unit.army, target) ??
      (target.type === "artillery" ? undefined : unlessSeen(state, target))
    );
  },

  resolve(state, order, play) {
    const { unit, target } = sidesOf(state, order);
    unit.thisRound.acted = true;
    target.thisRound.bombarded = true;
    const clash = { state, kind: "missiles", actor: unit.id } as const;
    const own = commandRoll(clash, unit, target, order, wetPowder(state, unit));
    const margin = opposeCommands(state, own, commandRoll(clash, target, unit, forTarget(order)), play);
    const causes = [term("crusade.cause.barrage", 2), ...lostBy(-margin)];
    if (margin === 0) causes.push(term("crusade.cause.artilleryTie", 1));
    takeLosses(state, [lossWithTraits(clash, target, unit, causes)], play);
  },
};

// C7, C8
import * as v from "valibot";
import { type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { note, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { flag } from "../../engine/schema.ts";
import { attack, attackHeadline, sidesOf } from "./attack.ts";
import { commandRoll, forTarget, lostBy, OPPOSED_RULING, opposeCommands, type OpposedRuling } from "./command-roll.ts";
import { attackContest } from "./contests.ts";
import { engage } from "./engagement.ts";
import { terrainTerms } from "./field.ts";
import { isNarrowFor } from "./ground.ts";
import { takeLosses } from "./morale.ts";
import { march, unlessReachable } from "./movement.ts";
import { againstEachEnemy, toUnits } from "./offers.ts";
import { refuseUnit, unlessEnemy, unlessEngaged, unlessFree, unlessReady, unlessSeen } from "./refusals.ts";
import type { CrusadeRule, State, Unit } from "./state.ts";
import { hasTrait, isEngaged } from "./status.ts";
import { type Clash, lossWithTraits } from "./traits.ts";

export const isOutflanked = (unit: Unit): boolean => unit.flankers.length > 0;

export const haveFought = (state: State, { id, thisRound }: Unit, target: Unit): boolean =>
  thisRound.melee &&
  target.thisRound.melee &&
  state.thisRound.melees.some((pair) =>
    pair[0] === id ? pair[1] === target.id : pair[1] === id && pair[0] === target.id,
  );

/** C4 */
function unlessFirstMelee(state: State, unit: Unit, target: Unit): Phrase | undefined {
  return haveFought(state, unit, target)
    ? refuseUnit("foughtAlready", unit, { target: unitRef(target.id) })
    : undefined;
}

function countMelee(unit: Unit): void {
  if (!unit.thisRound.melee) unit.meleeRounds += 1;
  unit.thisRound.melee = true;
}

/** Spends the unit's action on a melee roll, and gives its margin. */
function meleeRoll(clash: Clash, unit: Unit, target: Unit, order: OpposedRuling, extras: Term[], play: Play): number {
  const { state } = clash;
  unit.thisRound.acted = true;
  engage(unit, target);
  state.thisRound.melees.push([unit.id, target.id]);
  countMelee(unit);
  countMelee(target);
  const own = commandRoll(clash, unit, target, order, extras);
  const margin = opposeCommands(state, own, commandRoll(clash, target, unit, forTarget(order)), play);
  if (margin === 0) play.report(note(phrase("crusade.report.tie")));
  return margin;
}

/** What any melee roll costs a unit, by its own margin. */
function meleeLoss(unit: Unit, margin: number): Term[] {
  return margin < 0 && isOutflanked(unit) ? [...lostBy(margin), term("crusade.cause.outflanked", 1)] : lostBy(margin);
}

/** Ruling: a unit that is busy with one enemy cannot face another. C24: narrow ground leaves no way round it. */
export const findsFlank = (state: State, unit: Unit, target: Unit): boolean =>
  isEngaged(target) && !isNarrowFor(state, unit, target.place);

const Charge = v.object({ ...attack, flank: v.optional(flag) });

/** C7 */
export const charge: CrusadeRule<typeof Charge> = {
  schema: Charge,
  givenBy: byUnit,
  gmFields: [...OPPOSED_RULING, "flank"],
  offers: toUnits(againstEachEnemy),
  headline: attackHeadline("crusade.headline.charge"),
  contest: attackContest,

  refusal(state, order) {
    const { unit, target } = sidesOf(state, order);
    return (
      unlessReady(unit) ??
      unlessFree(unit) ??
      unlessEnemy(unit.army, target) ??
      unlessSeen(state, target) ??
      unlessReachable(state, unit, target.place, "charge") ??
      unlessFirstMelee(state, unit, target)
    );
  },

  resolve(state, order, play) {
    const { unit, target } = sidesOf(state, order);
    const clash = { state, kind: "charge", actor: unit.id } as const;
    const flank = order.flank ?? findsFlank(state, unit, target);
    if (flank && isEngaged(target)) {
      target.flankers.push(unit.id);
      play.report(note(phrase("crusade.report.outflanked", { unit: unitRef(unit.id), target: unitRef(target.id) })));
    }
    if (target.thisRound.bombarded) target.thisRound.shaken = true;
    march(state, unit, target.place, play);

    const margin = meleeRoll(clash, unit, target, order, terrainTerms(state, unit, "chargeModifier"), play);
    const dealt = meleeLoss(target, -margin);
    const taken = meleeLoss(unit, margin);

    const mounted = unit.type === "cavalry";
    const { cavalryChargeBonus } = state.options;
    if (mounted && margin > 0 && cavalryChargeBonus > 0) dealt.push(term("crusade.cause.cavalry", cavalryChargeBonus));
    if (mounted && margin === 0) dealt.push(term("crusade.cause.cavalryTie", 1));
    if (flank) dealt.push(term("crusade.cause.flank", 1));
    if (hasTrait(target, "polearms")) {
      if (margin === 0) taken.push(term("crusade.cause.polearmsTie", 1));
      if (mounted && !flank) taken.push(term("crusade.cause.polearms", 1));
    }
    takeLosses(state, [lossWithTraits(clash, target, unit, dealt), lossWithTraits(clash, unit, target, taken)], play);
  },
};

const Fight = v.object(attack);

/** C8 */
export const fight: CrusadeRule<typeof Fight> = {
  schema: Fight,
  givenBy: byUnit,
  gmFields: OPPOSED_RULING,
  offers: toUnits(againstEachEnemy),
  headline: attackHeadline("crusade.headline.fight"),
  contest: attackContest,

  refusal(state, order) {
    const { unit, target } = sidesOf(state, order);
    return (
      unlessReady(unit) ??
      unlessEnemy(unit.army, target) ??
      unlessEngaged(unit, target) ??
      unlessFirstMelee(state, unit, target)
    );
  },

  resolve(state, order, play) {
    const { unit, target } = sidesOf(state, order);
    const clash = { state, kind: "melee", actor: unit.id } as const;
    const margin = meleeRoll(clash, unit, target, order, [], play);
    takeLosses(
      state,
      [
        lossWithTraits(clash, target, unit, meleeLoss(target, -margin)),
        lossWithTraits(clash, unit, target, meleeLoss(unit, margin)),
      ],
      play,
    );
  },
};

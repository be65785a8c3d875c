// Z31: which of its traits a unit uses, and on whom.
import { phrase } from "../../../engine/phrase.ts";
import type { State, Unit } from "../state.ts";
import { distance, isActive } from "../status.ts";
import { sharesOf } from "../traits/catalog.ts";
import { multiplierOf, traitsOn } from "../traits/figures.ts";
import { tacticRules } from "../traits/holding.ts";
import { type Gift, giftsFor, isUsed } from "../traits/marks.ts";
import { use } from "../use.ts";
import { type Advice, best, type Option } from "./advice.ts";
import { isRooted } from "./duties.ts";
import { RESISTED, worthOf } from "./expectations.ts";
import { activeEnemies, canReach, outwardly, woundsOf } from "./intelligence.ts";

const isInAction = (state: State, unit: Unit) =>
  activeEnemies(state, unit.army).some((enemy) => canReach(state, enemy, unit) || canReach(state, unit, enemy));

/** What a mark would do for the unit that gets it. Below 0, it harms. */
function worthOfMark(state: State, unit: Unit, target: Unit, { trait, effect: { written, index } }: Gift): number {
  if (distance(unit.zone, target.zone) > (written.reach ?? 0)) return 0;
  const isOurs = ({ by }: { by: string }) => state.units.some(({ id, army }) => id === by && army === unit.army);
  if (target.marks?.some((mark) => mark.trait === trait.id && mark.effect === index && isOurs(mark))) return 0;
  let worth = 0;
  for (const { asked, amount, times } of sharesOf(written)) {
    const figure = amount * multiplierOf(state, trait, times, unit, target);
    if (asked === "heal") worth += worthOf(asked) * Math.min(figure, woundsOf(target));
    else if (isInAction(state, target)) worth += worthOf(asked) * figure;
  }
  return written.resist ? worth * RESISTED : worth;
}

function useOn(state: State, unit: Unit, trait: string, target: Unit): Option | undefined {
  const order = { order: "use", unit: unit.id, trait, target: target.id } as const;
  if (!isActive(target) || use.refusal(state, order)) return undefined;
  const isFriend = target.army === unit.army;
  const worth = giftsFor(state, unit, isFriend ? target : outwardly(target), isFriend ? "friend" : "enemy")
    .filter((gift) => gift.trait.id === trait)
    .reduce((total, gift) => total + worthOfMark(state, unit, target, gift), 0);
  const reason = phrase(isFriend ? "celesia.reason.aid" : "celesia.reason.hinder");
  return { order, reason, gain: isFriend ? worth : -worth };
}

/** A false retreat may move the unit, so one that has to stay does not try it. */
function lure(state: State, unit: Unit): Advice | undefined {
  const [target] = unit.engagedWith;
  if (target === undefined || !tacticRules(state, unit, "falseRetreat") || isRooted(state, unit)) return undefined;
  const order = { order: "use", unit: unit.id, trait: "falseRetreat", target } as const;
  return use.refusal(state, order) ? undefined : { order, reason: phrase("celesia.reason.lure") };
}

export function bestUse(state: State, unit: Unit): Advice | undefined {
  if (!state.wideTraits || unit.lately?.used) return undefined;
  const usable = traitsOn(state, unit).filter(({ effects }) => effects.some(isUsed));
  return best(usable.flatMap(({ id }) => state.units.map((one) => useOn(state, unit, id, one)))) ?? lure(state, unit);
}

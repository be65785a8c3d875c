// C3, C17: how Morale is made up, lost and regained.
import { finish } from "../../engine/end.ts";
import { phrase, unitRef } from "../../engine/phrase.ts";
import { change, graveNote, negated, type Stat, sum, type Term, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { awaitsRelief } from "../../engine/scenario/clock.ts";
import { disengage } from "./engagement.ts";
import type { CharacterPlan, UnitPlan } from "./plan.ts";
import { QUALITY } from "./quality.ts";
import type { State, Unit } from "./state.ts";
import { hasFightingUnit, isFighting, leadersOf, stateOf } from "./status.ts";
import { addTo } from "./stress.ts";

export const MORALE: Stat = { key: "crusade.stat.morale", hurts: "falling" };

const SOLDIERS_PER_POINT = 50;
const COMMANDER_BONUS = { common: 1, knight: 2, noble: 3 };
const HERO_BONUS = { common: 1, knight: 2, noble: 2 };

type Troops = Pick<UnitPlan, "quality" | "soldiers" | "baseMorale">;
type Leader = Pick<CharacterPlan, "id" | "name" | "command" | "mentalStress" | "standing" | "npc">;

/** C3: the parts of a unit's maximum Morale. */
export function moraleTerms(troops: Troops, commander?: Leader, heroes: readonly Leader[] = []): Term[] {
  const terms: Term[] = [];
  const nameOf = (leader: Leader) => ({ name: leader.name || leader.id });

  if (commander && !commander.npc) {
    terms.push(term("crusade.morale.mentalStress", commander.mentalStress, nameOf(commander)));
    terms.push(term("crusade.morale.command", commander.command, nameOf(commander)));
  } else if (troops.baseMorale === undefined) {
    const quality = phrase(`crusade.choice.quality.${troops.quality}`);
    terms.push(term("crusade.morale.quality", QUALITY[troops.quality].baseMorale, { quality }));
  } else {
    terms.push(term("crusade.morale.base", troops.baseMorale));
  }

  const numbers = Math.floor(troops.soldiers / SOLDIERS_PER_POINT);
  terms.push(term("crusade.morale.numbers", numbers, { count: troops.soldiers }));

  const bonuses = (leaders: readonly Leader[], key: string, table: typeof HERO_BONUS) =>
    leaders.filter((leader) => !leader.npc).map((leader) => term(key, table[leader.standing], nameOf(leader)));
  const [highest] = [
    ...bonuses(commander ? [commander] : [], "crusade.morale.commander", COMMANDER_BONUS),
    ...bonuses(heroes, "crusade.morale.hero", HERO_BONUS),
  ].sort((one, other) => other.amount - one.amount);
  return highest ? [...terms, highest] : terms;
}

export interface Loss {
  unit: Unit;
  /** Each amount is the Morale that it costs. */
  causes: Term[];
}

function rout(state: State, unit: Unit, play: Play): void {
  play.describe(() => graveNote(phrase(`crusade.report.${stateOf(unit)}`, { unit: unitRef(unit.id) })));
  const values = { unit: unitRef(unit.id) };
  // C18
  for (const leader of leadersOf(state, unit)) {
    if (leader.down) continue;
    addTo(leader, "wounds", [term("crusade.cause.unitBroke", 1, values)], play);
    addTo(leader, "stress", [term("crusade.cause.moraleLost", unit.thisRound.moraleLost, values)], play);
  }
  disengage(state, unit, play);
}

/** C17, S4: ends the battle if an army has no fighting unit, and none on the way. */
export function judge(state: State, play: Play): void {
  const standing = state.armies.filter(({ id }) => hasFightingUnit(state, id) || awaitsRelief(state, id));
  if (standing.length < state.armies.length) finish(state, standing[0]?.id ?? null, play);
}

/** C5: all the Morale that one order costs is taken at once, so both sides can break together. */
export function takeLosses(state: State, losses: readonly Loss[], play: Play): void {
  const broken: Unit[] = [];
  for (const { unit, causes } of losses) {
    const lost = sum(causes);
    if (lost <= 0) continue;
    play.describe(() => change(unitRef(unit.id), MORALE, unit.morale, unit.morale - lost, negated(causes)));
    unit.morale -= lost;
    unit.lowestMorale = Math.min(unit.lowestMorale, unit.morale);
    unit.thisRound.moraleLost += lost;
    if (!isFighting(unit)) broken.push(unit);
  }
  if (broken.length === 0) return;

  for (const unit of broken) rout(state, unit, play);
  judge(state, play);
}

export function regain(unit: Unit, cause: Term, play: Play): void {
  const amount = Math.min(cause.amount, unit.maxMorale - unit.morale);
  if (amount === 0) return;
  play.report(change(unitRef(unit.id), MORALE, unit.morale, unit.morale + amount, [{ ...cause, amount }]));
  unit.morale += amount;
}

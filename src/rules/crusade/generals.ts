// C12
import * as v from "valibot";
import { armyRef, characterRef, phrase, unitRef } from "../../engine/phrase.ts";
import { note, type Term, term } from "../../engine/report.ts";
import { idOf } from "../../engine/schema.ts";
import {
  type CommandRoll,
  FOG,
  forTarget,
  FROM_THE_FRONT,
  OPPOSED_RULING,
  opposeCommands,
  opposedRuling,
  ruled,
  type Ruling,
  skillOf,
} from "./command-roll.ts";
import { unlessFighting } from "./refusals.ts";
import { type Army, type CrusadeRule, type State, unitOf } from "./state.ts";
import { ableHolder, fightingUnits, hasFightingUnit, hasTrait, isCommander, unitWith } from "./status.ts";
import { isLostInFog } from "./weather.ts";

function armyRoll(state: State, army: Army, ruling: Ruling): CommandRoll {
  const general = ableHolder(state, army.general);
  const units = fightingUnits(state, army.id);
  // Ruling: an army with no able general still rolls, or the other would have the favor for nothing.
  const skill = general
    ? term("crusade.term.commandOf", general.command, { character: characterRef(general.id) })
    : term("crusade.term.bestSkill", Math.max(...units.map((unit) => skillOf(state, unit).amount)));

  const modifiers: Term[] = [];
  if (general && isCommander(state, general) && unitWith(state, general)?.leadsFromFront)
    modifiers.push(FROM_THE_FRONT);
  if (isLostInFog(state, army) && !units.every((unit) => hasTrait(unit, "weatherproof"))) modifiers.push(FOG);

  const check = ruled({ by: armyRef(army.id), label: phrase("crusade.check.command"), skill, modifiers }, ruling);
  return { check, roller: general };
}

const CommandArmy = v.object(opposedRuling);

export const commandArmy: CrusadeRule<typeof CommandArmy> = {
  schema: CommandArmy,
  immediate: true,
  givenBy: (state) => state.armies.map(({ id }) => armyRef(id)),
  gmFields: OPPOSED_RULING,
  offers: (_state, actor) => (actor.kind === "army" ? [{}] : []),
  headline: () => phrase("crusade.headline.commandArmy"),

  refusal(state) {
    const { thisRound } = state;
    if (thisRound.generalsRolled) return phrase("crusade.refusal.generalsRolled");
    if (thisRound.diceRolled) return phrase("crusade.refusal.diceRolled");
    // S4
    const absent = state.armies.find(({ id }) => !hasFightingUnit(state, id));
    return absent && phrase("crusade.refusal.noFightingUnit", { army: armyRef(absent.id) });
  },

  resolve(state, order, play) {
    const [attacker, defender] = state.armies;
    state.thisRound.generalsRolled = true;
    const margin = opposeCommands(
      state,
      armyRoll(state, attacker, order),
      armyRoll(state, defender, forTarget(order)),
      play,
    );
    if (margin === 0) {
      play.report(note(phrase("crusade.report.noFavor")));
      return;
    }
    const winner = margin > 0 ? attacker : defender;
    state.thisRound.favor = winner.id;
    play.report(note(phrase("crusade.report.wonFavor", { army: armyRef(winner.id) })));
  },
};

const Favor = v.object({ unit: idOf("unit") });

export const favor: CrusadeRule<typeof Favor> = {
  schema: Favor,
  immediate: true,
  givenBy: (state, order) => [armyRef(unitOf(state, order.unit).army)],
  offers(state, { kind, id }) {
    if (state.thisRound.favor === null) return [];
    return fightingUnits(state, state.thisRound.favor)
      .filter((unit) => (kind === "army" && unit.army === id) || (kind === "unit" && unit.id === id))
      .map((unit) => ({ unit: unit.id }));
  },
  headline: (_state, order) => phrase("crusade.headline.favor", { unit: unitRef(order.unit) }),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    return state.thisRound.favor === unit.army
      ? unlessFighting(unit)
      : phrase("crusade.refusal.noFavor", { army: armyRef(unit.army) });
  },

  resolve(state, order, play) {
    unitOf(state, order.unit).thisRound.favored = true;
    state.thisRound.favor = null;
    play.report(note(phrase("crusade.report.favored")));
  },
};

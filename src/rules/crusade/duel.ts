// C16
import * as v from "valibot";
import { characterRef, phrase, unitRef } from "../../engine/phrase.ts";
import { graveNote, note, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { forTarget, lostBy, OPPOSED_RULING, opposedRuling, roll, ruled } from "./command-roll.ts";
import { characterContest } from "./contests.ts";
import { putDown } from "./engagement.ts";
import { combatCheck } from "./fighters.ts";
import { foeName, foeStress, namedFoe } from "./hunt.ts";
import { type Loss, takeLosses } from "./morale.ts";
import { byCharacter, toCharacters } from "./offers.ts";
import { QUALITY } from "./quality.ts";
import { refuseCharacter, unlessAble, unlessUnspent } from "./refusals.ts";
import {
  armyOf,
  type Character,
  characterOf,
  type CrusadeRule,
  type Foe,
  type State,
  type Unit,
  unitOf,
} from "./state.ts";
import { fightingUnits, hasTrait } from "./status.ts";
import { addTo, fumble } from "./stress.ts";

const OUTCOMES = ["won", "lost"] as const;

const Duel = v.object({ character: idOf("character"), outcome: v.optional(v.picklist(OUTCOMES)), ...opposedRuling });
type Duel = v.InferOutput<typeof Duel>;

const COST_OF_FALL = { champion: 0, officer: 1, commander: 2 };

function exchangeBlows(state: State, fighter: Character, foe: Foe, order: Duel, play: Play): void {
  const named = namedFoe(state, foe.character);
  const skill = named
    ? term("crusade.term.combat", named.combat)
    : term("crusade.term.duelSkill", QUALITY[unitOf(state, foe.unit).quality].duelSkill);
  const by = foe.character === null ? unitRef(foe.unit) : characterRef(foe.character);
  const foeCheck = ruled({ by, label: phrase(`crusade.foeKind.${foe.kind}`), skill, modifiers: [] }, forTarget(order));
  const [own, theirs] = roll(state, [combatCheck(state, fighter, phrase("crusade.check.duel"), order), foeCheck], play);
  const margin = own.total - theirs.total;

  if (margin === 0) play.report(note(phrase("crusade.report.tie")));
  if (margin > 0) {
    foe.stress += margin;
    play.report(note(phrase("crusade.report.foeHurt", { margin })));
    play.report(foeStress(foe));
  }
  addTo(fighter, "stress", [...fumble(state, fighter, own), ...lostBy(margin)], play);
}

/** A general's unit flees, and each of the army's other units in that section follows it on a 1, unless fearless. */
function panic(state: State, unit: Unit, play: Play): Loss[] {
  const witnesses = fightingUnits(state, unit.army).filter(
    (other) => other.place === unit.place && other.id !== unit.id && !hasTrait(other, "fearless"),
  );
  const label = phrase("crusade.check.nerve");
  const rolls = roll(
    state,
    witnesses.map(({ id }) => ({ sides: 2, by: unitRef(id), label, modifiers: [] })),
    play,
  );
  return [unit, ...witnesses.filter((_witness, index) => rolls[index]?.face === 1)].map((fleeing) => ({
    unit: fleeing,
    causes: [term("crusade.cause.fell.general", fleeing.morale)],
  }));
}

function fell(state: State, fighter: Character, foe: Foe, play: Play): void {
  const { kind, character } = foe;
  const unit = unitOf(state, foe.unit);
  play.report(graveNote(phrase("crusade.report.felled", { character: characterRef(fighter.id), foe: foeName(foe) })));
  fighter.foe = null;

  if (character !== null) {
    const fallen = characterOf(state, character);
    fallen.fellInDuel = true;
    putDown(state, fallen, play);
  } else if (kind === "commander") {
    unit.namelessFell = true;
  } else if (kind === "general") {
    armyOf(state, unit.army).namelessFell = true;
  }

  if (kind === "general") takeLosses(state, panic(state, unit, play), play);
  else takeLosses(state, [{ unit, causes: [term(`crusade.cause.fell.${kind}`, COST_OF_FALL[kind])] }], play);
}

export const duel: CrusadeRule<typeof Duel> = {
  schema: Duel,
  givenBy: byCharacter,
  gmFields: [...OPPOSED_RULING, "outcome"],

  offers: toCharacters((_state, { id: character, unit, foe }): Duel[] => {
    if (unit === null) return [];
    return [{ character }, ...(foe ? OUTCOMES.map((outcome) => ({ character, outcome })) : [])];
  }),

  refusal(state, order) {
    const fighter = characterOf(state, order.character);
    return unlessAble(state, fighter) ?? (fighter.foe ? unlessUnspent(fighter) : refuseCharacter("noFoe", fighter));
  },

  headline(state, order) {
    const { foe } = characterOf(state, order.character);
    return phrase("crusade.headline.duel", { character: characterRef(order.character), foe: foe ? foeName(foe) : "" });
  },

  contest(state, { character, outcome }) {
    const { foe } = characterOf(state, character);
    if (!foe || outcome) return undefined;
    return characterContest("crusade.goal.exchange", state, { character, target: foe.unit });
  },

  resolve(state, order, play) {
    const fighter = characterOf(state, order.character);
    const { foe } = fighter;
    if (!foe) return;
    fighter.thisRound.acted = true;
    if (order.outcome === undefined) exchangeBlows(state, fighter, foe, order, play);
    if (order.outcome === "lost") putDown(state, fighter, play);
    else if (order.outcome === "won" || foe.stress >= foe.fallsAt) fell(state, fighter, foe, play);
  },
};

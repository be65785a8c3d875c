// What Crusade leaves to its players: invoking an aspect, and answering a full stress track.
import { armyRef, characterRef, phrase } from "../../engine/phrase.ts";
import type { Rolled } from "../../engine/report.ts";
import { D10 } from "../../rules/crusade/command-roll.ts";
import { yetToAct } from "../../rules/crusade/round.ts";
import { characterOf, type State } from "../../rules/crusade/state.ts";
import { owesConsequence } from "../../rules/crusade/stress.ts";
import type { Dilemma, Duties, OwnInvoking } from "../decisions.ts";

const BONUS = 2;

const isSkillRoll = ({ check }: Rolled) => check.sides === D10;

export const ownInvoking: OwnInvoking<State> = {
  bonus: BONUS,
  covers: isSkillRoll,
  withBonus(order, roll, rolls) {
    // All who are caught in one blast share its `targetModifier`.
    if (roll > 0 && rolls.filter(isSkillRoll).length > 2) return undefined;
    const field = roll === 0 ? "modifier" : "targetModifier";
    return { ...order, [field]: Number(order[field] ?? 0) + BONUS };
  },
  termIn: ({ order }) => (order === "deed" ? "scenario.check.modifier" : "crusade.term.gm"),
  pointsOf(state, id) {
    const { down, fatePoints } = characterOf(state, id);
    return down ? 0 : fatePoints;
  },
  paymentIn: ({ order, character, fatePoints, note }) =>
    order === "adjust" && fatePoints === -1 && typeof character === "string" && typeof note === "string"
      ? { character, aspect: note }
      : undefined,
};

const ANSWERS = { wound: "takeWound", fall: "fall" };

/** C27 */
export const dilemmas = ({ characters, over }: State): Dilemma[] =>
  (over ? [] : characters.filter(owesConsequence)).map(({ id, stress, physicalStress }) => ({
    by: characterRef(id),
    icon: "heart-crack",
    text: phrase("crusade.question.consequence", { character: characterRef(id), stress, track: physicalStress }),
    answers: Object.entries(ANSWERS).map(([take, command]) => ({
      order: { order: "consequence", character: id, take },
      label: phrase(`crusade.command.${command}.label`),
      hint: phrase(`crusade.command.${command}.hint`),
    })),
  }));

/** C4, C12: the favor is of most use before anyone fights, so the table waits for it until a unit has acted. */
export function duties(state: State): Duties {
  const { favor } = state.thisRound;
  const left = yetToAct(state);
  if (favor === null || state.units.some(({ thisRound }) => thisRound.acted)) return { left };
  return { left: [armyRef(favor), ...left], due: [armyRef(favor)] };
}

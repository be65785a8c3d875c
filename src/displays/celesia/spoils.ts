// How Z28 appears: the rest after a battle, and what the winners learn.
import { armyRef, characterRef, type Phrase, phrase, type Ref, sameRef, unitRef } from "../../engine/phrase.ts";
import { unlessMayLearn } from "../../rules/celesia/aftermath.ts";
import { leaderOf, type State, unitOf } from "../../rules/celesia/state.ts";
import { traitName } from "../../rules/celesia/traits/catalog.ts";
import type { Lesson, Spoils } from "../aftermath.ts";

const lessons = (state: State): Lesson[] =>
  state.units.flatMap((unit) => {
    const lesson = (learner: Ref, field: "tactics" | "boons", id: string | null | undefined) =>
      id ? [{ learner, unit: unitRef(unit.id), field, id, name: traitName(state, field, id) }] : [];
    return [
      ...lesson(unitRef(unit.id), "tactics", unit.learned),
      ...lesson(characterRef(unit.leader), "boons", leaderOf(state, unit).learned),
    ];
  });

/** What came of a unit's or a leader's try at learning. */
export function learningOf(state: State, piece: Ref): Phrase[] {
  if (piece.kind === "unit" && unitOf(state, piece.id).learned === null) return [phrase("celesia.tally.noLesson")];
  return lessons(state).flatMap(({ learner, name }) =>
    sameRef(learner, piece) ? [phrase("celesia.tally.learned", { name })] : [],
  );
}

export const spoils: Spoils<State> = {
  orders: ["aftermath", "learn"],
  open(state) {
    if (!state.rested) {
      const text = phrase(state.winner === null ? "celesia.spoils.restAfterDraw" : "celesia.spoils.rest");
      return { text, givers: [armyRef(state.winner ?? state.armies[0].id)] };
    }
    const givers = state.units.filter((unit) => !unlessMayLearn(state, unit)).map(({ id }) => unitRef(id));
    return givers.length > 0 ? { text: phrase("celesia.spoils.learn"), givers } : undefined;
  },
  lessons,
};

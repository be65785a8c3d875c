// How a Celesia army goes from one battle to the next.
import { phrase, unitRef } from "../../engine/phrase.ts";
import { storyOf } from "../../engine/scenario/schema.ts";
import { byId } from "../../engine/state.ts";
import { awaitsFate } from "../../rules/celesia/round.ts";
import { type State, unitOf } from "../../rules/celesia/state.ts";
import { isLost } from "../../rules/celesia/status.ts";
import { veteranArmy, veteranLeader, veteranUnit } from "../../rules/celesia/survivors.ts";
import type { CampDisplay } from "../aftermath.ts";

export const camp: CampDisplay<State> = {
  army: veteranArmy,
  veteran: (state, { kind, id }) =>
    kind === "unit"
      ? { ...veteranUnit(state, unitOf(state, id)), ...storyOf(unitOf(state, id)) }
      : veteranLeader(byId(state.characters, id)),
  goesOn: (state, { kind, id }) =>
    kind === "unit" ? !["disbanded", "merged"].includes(unitOf(state, id).state) : !isLost(byId(state.characters, id)),
  rest: (kind, now, were) => (kind === "unit" ? { morale: Math.max(Number(now.morale), Number(were.morale)) } : {}),
  rank: ({ cr }) => phrase("camp.cr", { cr: Number(cr) }),
  promotion: ({ cr }) => ({ cr: Number(cr) + 1 }),

  owed(state, army) {
    const units = state.units.filter((unit) => unit.army === army && awaitsFate(state, unit));
    if (units.length === 0) return undefined;
    return {
      label: phrase("celesia.chore.fate"),
      reason: phrase("camp.fatesOwed", { units: units.map(({ id }) => unitRef(id)) }),
      orders: units.map(({ id }) => ({ order: "fate", unit: id })),
    };
  },
};

// Whom each of Celesia's phases waits for.
import { armyRef, unitRef } from "../../engine/phrase.ts";
import { strategy } from "../../rules/celesia/initiative.ts";
import { owesRoutCheck } from "../../rules/celesia/round.ts";
import type { Army, State, Unit } from "../../rules/celesia/state.ts";
import type { Duties } from "../decisions.ts";

export function duties(state: State): Duties {
  const armies = (test: (army: Army) => boolean) => state.armies.filter(test).map(({ id }) => armyRef(id));
  const units = (test: (unit: Unit) => boolean) => state.units.filter(test).map(({ id }) => unitRef(id));
  switch (state.phase) {
    case "tactical":
      return { left: armies(() => true) };
    case "strategy":
      return {
        left: armies(({ thisRound }) => !thisRound.gaveStrategy),
        due: armies((army) => !strategy.refusal(state, { army: army.id, strategy: army.strategy })),
      };
    case "action":
      return {
        left: units(({ id, onField, thisRound }) => id === state.acting || (onField && !thisRound.hadTurn)),
        due: units(({ id }) => id === state.acting),
      };
    case "casualties":
      return { left: [], due: units(({ pending }) => pending > 0), call: "summons.casualties" };
    case "rout":
      return { left: [], due: units(owesRoutCheck), call: "summons.rout" };
    default:
      return { left: [] };
  }
}

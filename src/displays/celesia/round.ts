// How Celesia's round appears.
import { armyRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { awaitsFate, owesRoutCheck } from "../../rules/celesia/round.ts";
import { type State, type Unit, unitOf } from "../../rules/celesia/state.ts";
import type { Chore, Phases } from "../display.ts";

const PHASES = ["tactical", "strategy", "action", "casualties", "rout"] as const;

const owingCasualties = ({ units }: State) => units.filter(({ pending }) => pending > 0);

function nextInAction(state: State): Phrase {
  if (state.acting !== null)
    return phrase("celesia.next.acts", {
      unit: unitRef(state.acting),
      count: unitOf(state, state.acting).thisRound.acts,
    });
  const army = state.armies.find(({ id }) => id === state.turn) ?? state.armies[0];
  return phrase(army.edges > 0 ? "celesia.next.edges" : "celesia.next.pick", { army: armyRef(army.id) });
}

/** The loser of the initiative shows its strategy, and then the winner answers. */
const armyToChoose = ({ armies }: State) =>
  armies.find(({ thisRound }) => !thisRound.won && !thisRound.gaveStrategy) ??
  armies.find(({ thisRound }) => thisRound.won) ??
  armies[0];

function nextStep(state: State): Phrase {
  switch (state.phase) {
    case "strategy": {
      const { id, thisRound } = armyToChoose(state);
      return phrase(thisRound.won ? "celesia.next.answer" : "celesia.next.show", { army: armyRef(id) });
    }
    case "action":
      return nextInAction(state);
    case "casualties": {
      const count = owingCasualties(state).length;
      return count > 0 ? phrase("celesia.next.casualties", { count }) : phrase("celesia.next.settle");
    }
    case "rout":
      return phrase("celesia.next.rout", { count: state.units.filter(owesRoutCheck).length });
    default:
      return phrase("celesia.next.tactical");
  }
}

function chores(state: State): Chore[] {
  const each = (order: string, units: Unit[]) => units.map(({ id }) => ({ order, unit: id }));
  const chore = (name: string, icon: string, orders: Chore["orders"]) => ({
    id: name,
    label: phrase(`celesia.chore.${name}`),
    ...(name === "casualties" && { hint: phrase("cues.spreadByDefault") }),
    icon,
    orders,
  });
  const owing = owingCasualties(state);
  // Each is offered only while its first order is open, which is in its own phase.
  return [
    chore(
      "fate",
      "skull",
      each(
        "fate",
        state.units.filter((unit) => awaitsFate(state, unit)),
      ),
    ),
    chore("initiative", "dice-d20", [{ order: "initiative" }]),
    chore(owing.length > 0 ? "casualties" : "settle", "droplet", [...each("casualties", owing), { order: "settle" }]),
    chore("rout", "person-running", each("rout", state.units.filter(owesRoutCheck))),
  ];
}

function inTurn(state: State) {
  if (state.phase === "strategy") return { piece: armyRef(armyToChoose(state).id) };
  return state.acting === null ? undefined : { piece: unitRef(state.acting), end: "done" };
}

export const phases: Phases<State> = {
  list: (state) => PHASES.map((phase) => ({ label: phrase(`celesia.phase.${phase}`), current: phase === state.phase })),
  nextStep,
  chores,
  inTurn,
};

// Z8
import * as v from "valibot";
import { armyRef, type Phrase, phrase, unitRef } from "../../engine/phrase.ts";
import { note } from "../../engine/report.ts";
import { idOf } from "../../engine/schema.ts";
import { because, unlessActive } from "./refusals.ts";
import { armyOf, type CelesiaRule, otherArmy, type State, type Unit, unitOf } from "./state.ts";
import { secretName } from "./traits/catalog.ts";

/** Only the initiative's winner has edges, and only until the first turn begins, so no phase needs checking. */
export function unlessEdgeFor(state: State, army: string, unit: Unit): Phrase | undefined {
  if (armyOf(state, army).edges === 0) return phrase("celesia.refusal.noEdge", { army: armyRef(army) });
  return unlessActive(unit) ?? (unit.thisRound.edgeSpent ? because("edgeSpent", unit) : undefined);
}

export function spendEdge(state: State, army: string, unit: Unit): void {
  armyOf(state, army).edges -= 1;
  unit.thisRound.edgeSpent = true;
}

const Spy = v.object({ target: idOf("unit") });

const spyingArmy = (state: State, target: string) => otherArmy(state, unitOf(state, target).army).id;

export const spy: CelesiaRule<typeof Spy> = {
  schema: Spy,
  immediate: true,
  givenBy: (state, { target }) => [armyRef(spyingArmy(state, target))],
  offers: (state, { kind, id }) =>
    kind === "army" && armyOf(state, id).edges > 0
      ? state.units.filter(({ army }) => army !== id).map((unit) => ({ target: unit.id }))
      : [],
  headline: (_state, { target }) => phrase("celesia.headline.spy", { unit: unitRef(target) }),
  refusal: (state, { target }) => unlessEdgeFor(state, spyingArmy(state, target), unitOf(state, target)),

  resolve(state, { target }, play) {
    const unit = unitOf(state, target);
    spendEdge(state, spyingArmy(state, target), unit);
    unit.thisRound.spied = true;
    const name = secretName(state, target, "tactics", unit.tactic);
    play.report(note(phrase("celesia.report.spied", { unit: unitRef(target), name })));
  },
};

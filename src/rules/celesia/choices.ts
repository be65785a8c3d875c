// Z5, Z8, Z9: changing a tactic or a boon.
import * as v from "valibot";
import { armyRef, type Phrase, phrase, sealed, unitRef } from "../../engine/phrase.ts";
import { byUnit } from "../../engine/order.ts";
import { note } from "../../engine/report.ts";
import type { Play, Rule } from "../../engine/ruleset.ts";
import { flag, idOf } from "../../engine/schema.ts";
import { armyMoraleCheck, moraleCheck, passes } from "./checks.ts";
import { spendEdge, unlessEdgeFor } from "./edges.ts";
import { unlessActive, unlessPhase } from "./refusals.ts";
import { armyOf, type CelesiaRule, generalOf, leaderOf, type State, type Unit, unitOf } from "./state.ts";
import { isEngaged, isLost } from "./status.ts";
import { secretName, traitName, traitOf } from "./traits/catalog.ts";
import type { Troop } from "./traits/conditions.ts";
import { hasBoon } from "./traits/holding.ts";
import { COMMON_TACTICS } from "./traits/tactics.ts";
import { unlessNeedsMet } from "./traits/telling.ts";
import { spendActs, unlessItsTurn } from "./turns.ts";
import { namedTerm } from "./values.ts";

const DIFFICULTY = { tactical: 15, action: 20, engaged: 5 };

const FLEXIBLE = 5;

const isFree = ({ round, options }: State) => round === 1 || options.freeChanges;

function told(succeeded: boolean, play: Play): boolean {
  play.report(note(phrase(succeeded ? "celesia.report.changed" : "celesia.report.unchanged")));
  return succeeded;
}

function checkToChange(state: State, unit: Unit, phase: "tactical" | "action", play: Play): boolean {
  const flexible = hasBoon(state, unit, "flexibleTactics") ? FLEXIBLE : 0;
  const check = moraleCheck(state, unit, [namedTerm(secretName(state, unit.id, "boons", "flexibleTactics"), flexible)]);
  return told(passes(check, DIFFICULTY[phase] + (isEngaged(unit) ? DIFFICULTY.engaged : 0), play), play);
}

const unlessUntried = (tried: boolean) => (tried ? phrase("celesia.refusal.tried") : undefined);

export const tacticsKnownTo = (unit: Pick<Unit, "tactics">): string[] => [
  ...new Set([...COMMON_TACTICS, ...unit.tactics]),
];

/** Why a unit cannot be in a tactic, if it cannot. */
export function unlessSuits(
  state: Pick<State, "options">,
  unit: Troop & Pick<Unit, "tactics">,
  chosen: string,
): Phrase | undefined {
  const trait =
    COMMON_TACTICS.includes(chosen) || unit.tactics.includes(chosen) ? traitOf(state, "tactics", chosen) : undefined;
  if (!trait) return phrase("celesia.refusal.unknownTactic", { name: traitName(state, "tactics", chosen) });
  return unlessNeedsMet(state, unit, trait);
}

const Tactic = v.object({ unit: idOf("unit"), tactic: v.string(), edge: v.optional(flag) });

function unlessMomentForTactic(state: State, unit: Unit, edge: boolean | undefined): Phrase | undefined {
  if (edge) return unlessEdgeFor(state, unit.army, unit);
  if (state.phase === "action") return unlessItsTurn(state, unit, 1);
  return unlessPhase(state, "tactical") ?? unlessUntried(unit.thisRound.triedTactic);
}

export const tactic: CelesiaRule<typeof Tactic> = {
  schema: Tactic,
  immediate: true,
  givenBy: (state, order) => (order.edge ? [armyRef(unitOf(state, order.unit).army)] : byUnit(state, order)),

  offers(state, { kind, id }) {
    const changesOf = (unit: Unit) => tacticsKnownTo(unit).map((known) => ({ unit: unit.id, tactic: known }));
    if (kind === "unit")
      return state.phase === "tactical" || state.phase === "action" ? changesOf(unitOf(state, id)) : [];
    if (kind !== "army" || armyOf(state, id).edges === 0) return [];
    return state.units
      .filter(({ army }) => army === id)
      .flatMap(changesOf)
      .map((change) => ({ unit: change.unit, tactic: change.tactic, edge: true }));
  },

  headline: (state, order) =>
    sealed(
      unitRef(order.unit),
      "orders",
      phrase("celesia.headline.tactic", { who: unitRef(order.unit), name: traitName(state, "tactics", order.tactic) }),
    ),

  refusal(state, order) {
    const unit = unitOf(state, order.unit);
    return (
      unlessMomentForTactic(state, unit, order.edge) ??
      unlessActive(unit) ??
      (order.tactic === unit.tactic ? phrase("celesia.refusal.chosenAlready") : unlessSuits(state, unit, order.tactic))
    );
  },

  resolve(state, order, play) {
    const unit = unitOf(state, order.unit);
    const changeIf = (succeeded: boolean) => {
      if (succeeded) unit.tactic = order.tactic;
    };
    if (order.edge) {
      spendEdge(state, unit.army, unit);
      changeIf(true);
    } else if (state.phase === "action") {
      spendActs(state, unit, 1, () => changeIf(checkToChange(state, unit, "action", play)));
    } else {
      unit.thisRound.triedTactic = !isFree(state);
      changeIf(isFree(state) || checkToChange(state, unit, "tactical", play));
    }
  },
};

const UnitsBoon = v.object({ unit: idOf("unit"), boon: v.string() });
const ArmysBoon = v.object({ army: idOf("army"), boon: v.string() });
type Boon = v.InferOutput<typeof UnitsBoon | typeof ArmysBoon>;

const holderRef = (order: Boon) => ("unit" in order ? unitRef(order.unit) : armyRef(order.army));

/** Who holds the boon, and whose knowledge it comes from. */
function partiesTo(state: State, order: Boon) {
  if ("unit" in order) return { holder: unitOf(state, order.unit), source: leaderOf(state, unitOf(state, order.unit)) };
  return { holder: armyOf(state, order.army), source: generalOf(state, armyOf(state, order.army)) };
}

export const boon: Rule<State, Boon> = {
  schema: [UnitsBoon, ArmysBoon],
  immediate: true,
  givenBy: (_state, order) => [holderRef(order)],

  offers(state, { kind, id }) {
    if (kind === "character" || state.phase !== "tactical") return [];
    if (kind === "unit") return leaderOf(state, unitOf(state, id)).boons.map((known) => ({ unit: id, boon: known }));
    return generalOf(state, armyOf(state, id)).boons.map((known) => ({ army: id, boon: known }));
  },

  headline: (state, order) =>
    sealed(
      holderRef(order),
      "orders",
      phrase("celesia.headline.boon", { who: holderRef(order), name: traitName(state, "boons", order.boon) }),
    ),

  refusal(state, order) {
    const { holder, source } = partiesTo(state, order);
    const early =
      unlessPhase(state, "tactical") ?? ("unit" in order ? unlessActive(unitOf(state, order.unit)) : undefined);
    if (early) return early;
    if (isLost(source)) return phrase("celesia.refusal.generalLost");
    if (!source.boons.includes(order.boon))
      return phrase("celesia.refusal.unknownBoon", { name: traitName(state, "boons", order.boon) });
    return order.boon === holder.boon
      ? phrase("celesia.refusal.chosenAlready")
      : unlessUntried(holder.thisRound.triedBoon);
  },

  resolve(state, order, play) {
    const { holder } = partiesTo(state, order);
    const check = () =>
      "unit" in order
        ? checkToChange(state, unitOf(state, order.unit), "tactical", play)
        : told(passes(armyMoraleCheck(state, armyOf(state, order.army)), DIFFICULTY.tactical, play), play);
    holder.thisRound.triedBoon = !isFree(state);
    if (isFree(state) || check()) holder.boon = order.boon;
  },
};

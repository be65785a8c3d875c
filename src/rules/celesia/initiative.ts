// Z6, Z7
import * as v from "valibot";
import { armyRef, phrase } from "../../engine/phrase.ts";
import { note, sum, term } from "../../engine/report.ts";
import type { Play } from "../../engine/ruleset.ts";
import { idOf } from "../../engine/schema.ts";
import { armyMoraleCheck, leadershipCheck, passes } from "./checks.ts";
import { addPending } from "./harm.ts";
import { STRATEGIES, StrategySchema } from "./plan.ts";
import { unlessPhase } from "./refusals.ts";
import { type Army, armyOf, type CelesiaRule, generalOf, otherArmy, type State } from "./state.ts";
import { leadershipOf } from "./status.ts";
import { traitName } from "./traits/catalog.ts";
import { traitTerms } from "./traits/figures.ts";
import { isAmbushed, passTurnTo } from "./turns.ts";
import { namedTerm } from "./values.ts";

const POINTS_FOR_AN_EDGE = 5;
const READINESS = 4;

function initiativeCheck(state: State, army: Army) {
  const extras = army.boon === "readyForBattle" ? [namedTerm(traitName(state, "boons", army.boon), READINESS)] : [];
  return leadershipCheck(generalOf(state, army), extras);
}

const Initiative = v.object({});

export const initiative: CelesiaRule<typeof Initiative> = {
  schema: Initiative,
  offers: ({ phase }, { kind }) => (kind === "army" && phase === "tactical" ? [{}] : []),
  headline: () => phrase("celesia.headline.initiative"),
  refusal: (state) => unlessPhase(state, "tactical"),

  resolve(state, _order, play) {
    const [attacker, defender] = state.armies;
    const [own, theirs] = play.roll([initiativeCheck(state, attacker), initiativeCheck(state, defender)]);
    attacker.thisRound.initiative = own.total;
    defender.thisRound.initiative = theirs.total;

    const margin = attacker.thisRound.initiative - defender.thisRound.initiative;
    // Ruling: a tie goes to the better general, and then to the attacker.
    const lead = margin || leadershipOf(generalOf(state, attacker)) - leadershipOf(generalOf(state, defender));
    const winner = lead >= 0 ? attacker : defender;
    winner.thisRound.won = true;
    winner.edges = Math.floor(Math.abs(margin) / POINTS_FOR_AN_EDGE);
    state.phase = "strategy";
    play.report(note(phrase("celesia.report.initiative", { army: armyRef(winner.id), count: winner.edges })));
  },
};

/** Z9, with the ambush of Z25 and the `bleed` of Z32. */
function beginAction(state: State, winner: Army, play: Play): void {
  state.phase = "action";
  if (state.ambush !== undefined && state.round === 1)
    play.report(note(phrase("celesia.report.ambush", { army: armyRef(otherArmy(state, state.ambush).id) })));
  for (const unit of state.units) {
    if (isAmbushed(state, unit)) unit.thisRound.hadTurn = true;
    const wounds = unit.onField && unit.state !== "defeated" ? traitTerms(state, unit, "bleed") : [];
    if (sum(wounds) > 0) addPending(unit, wounds, 0, play);
  }
  passTurnTo(state, winner.id);
}

const Shift = v.object({ army: idOf("army"), strategy: StrategySchema });

export const strategy: CelesiaRule<typeof Shift> = {
  schema: Shift,
  immediate: true,
  givenBy: (_state, { army }) => [armyRef(army)],
  offers: ({ phase }, { kind, id }) =>
    kind === "army" && phase === "strategy" ? STRATEGIES.map((one) => ({ army: id, strategy: one })) : [],
  headline: (_state, order) =>
    phrase("celesia.headline.strategy", {
      army: armyRef(order.army),
      name: phrase(`celesia.strategies.${order.strategy}`),
    }),

  refusal(state, order) {
    const { gaveStrategy, won } = armyOf(state, order.army).thisRound;
    const other = otherArmy(state, order.army);
    const outOfTurn = gaveStrategy || (won && !other.thisRound.gaveStrategy);
    return (
      unlessPhase(state, "strategy") ??
      (outOfTurn ? phrase("celesia.refusal.otherArmy", { army: armyRef(other.id) }) : undefined)
    );
  },

  resolve(state, order, play) {
    const army = armyOf(state, order.army);
    const from = STRATEGIES.indexOf(army.strategy);
    const shift = STRATEGIES.indexOf(order.strategy) - from;
    const rows = Math.abs(shift);
    const check = armyMoraleCheck(state, army, [term("celesia.term.shift", -rows)]);
    if (rows <= 1 || passes(check, otherArmy(state, army.id).thisRound.initiative, play)) {
      army.strategy = order.strategy;
    } else {
      army.strategy = STRATEGIES[from + Math.sign(shift)] ?? army.strategy;
      army.thisRound.disarray = rows;
      play.report(
        note(phrase("celesia.report.disarray", { name: phrase(`celesia.strategies.${army.strategy}`), rows })),
      );
    }
    army.thisRound.gaveStrategy = true;
    if (army.thisRound.won) beginAction(state, army, play);
  },
};

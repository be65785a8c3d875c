import { end } from "../../engine/end.ts";
import type { OrderOf, Ruleset } from "../../engine/ruleset.ts";
import { withScenarios } from "../../engine/scenario/index.ts";
import { read } from "../../engine/schema.ts";
import { adjust } from "./adjust.ts";
import { batter } from "./batter.ts";
import { blast } from "./blast.ts";
import { tollOn } from "./casualties.ts";
import { duel } from "./duel.ts";
import { commandArmy, favor } from "./generals.ts";
import { heroFight } from "./hero-fight.ts";
import { hunt } from "./hunt.ts";
import { join, lead, raiseSpirits, superiors } from "./leadership.ts";
import { traitIds, traitName } from "./known-traits.ts";
import { charge, fight } from "./melee.ts";
import { bombard, shoot } from "./missiles.ts";
import { move } from "./movement.ts";
import { reinforce } from "./muster.ts";
import { consequence, leave } from "./personal.ts";
import { ArmyPlan, CharacterPlan, CrusadePlan, Options, Setup, UnitPlan } from "./plan.ts";
import { restate } from "./restate.ts";
import { endRound } from "./round.ts";
import { cast } from "./sorcery.ts";
import { stage } from "./stage.ts";
import { start } from "./start.ts";
import { type State, StateSchema, unitOf } from "./state.ts";
import { hasBroken } from "./status.ts";
import { strike } from "./strike.ts";
import { standings, summary } from "./summary.ts";
import { view } from "./view.ts";
import { withdraw } from "./withdraw.ts";

/** A menu lists a piece's orders in this order. */
const rules = {
  charge,
  fight,
  shoot,
  bombard,
  blast,
  batter,
  move,
  favor,
  raiseSpirits,
  lead,
  withdraw,
  cast,
  duel,
  strike,
  heroFight,
  hunt,
  join,
  consequence,
  leave,
  commandArmy,
  endRound,
  adjust,
  reinforce,
  end,
};

export type CrusadeOrder = OrderOf<typeof rules>;

const ownRules: Omit<Ruleset<State, CrusadePlan>, "stage"> = {
  id: "crusade",
  schemas: {
    plan: CrusadePlan,
    options: Options,
    setup: Setup,
    army: ArmyPlan,
    unit: UnitPlan,
    character: CharacterPlan,
    state: StateSchema,
  },
  rules,
  choices(options) {
    const known = read(Options, options);
    return { traits: traitIds(known).map((value) => ({ value, label: traitName(known, value) })) };
  },
  start,
  tollOn,
  isBroken: (state, unit) => hasBroken(unitOf(state, unit)),
  turn: (state) =>
    state.over || commandArmy.refusal(state, {}) ? undefined : { kind: "opening", order: { order: "commandArmy" } },
  invoking: {
    payers: (state) => state.characters.filter(({ fatePoints }) => fatePoints > 0).map(({ id }) => id),
    payment: (character, note) => ({ order: "adjust", character, fatePoints: -1, note }),
  },
  superiors,
  view,
  restate,
  summary,
  standings,
};

/** FATE Crusade, as docs/rules/crusade.md specifies it. */
export const crusade = withScenarios(ownRules, stage);

import type { OrderOf, Ruleset } from "../../engine/ruleset.ts";
import { withScenarios } from "../../engine/scenario/index.ts";
import { adjust } from "./adjust.ts";
import { aftermath, learn } from "./aftermath.ts";
import { hold, melee, operate, ranged } from "./attacks.ts";
import { casualties } from "./casualties.ts";
import { choices } from "./choice-lists.ts";
import { boon, tactic } from "./choices.ts";
import { superiors, whoseTurn } from "./command.ts";
import { disengage } from "./disengage.ts";
import { spy } from "./edges.ts";
import { occupy } from "./fortifications.ts";
import { heal, settle, triage } from "./healing.ts";
import { initiative, strategy } from "./initiative.ts";
import { advance, done, rest, retreat } from "./manoeuvres.ts";
import { reinforce, start } from "./muster.ts";
import { ArmyPlan, CelesiaPlan, CharacterPlan, Options, Setup, UnitPlan } from "./plan.ts";
import { merge, split } from "./reforming.ts";
import { restate } from "./restate.ts";
import { end, fate } from "./round.ts";
import { rout } from "./rout.ts";
import { assemble, batter } from "./siege.ts";
import { stage } from "./stage.ts";
import { type State, StateSchema, unitOf } from "./state.ts";
import { isBeaten } from "./status.ts";
import { standings, summary } from "./summary.ts";
import { tollOn } from "./survivors.ts";
import { use } from "./use.ts";
import { view } from "./view.ts";

/** A menu lists a piece's orders in this order. */
const rules = {
  melee,
  ranged,
  operate,
  batter,
  use,
  advance,
  occupy,
  assemble,
  disengage,
  retreat,
  rest,
  triage,
  hold,
  split,
  merge,
  done,
  tactic,
  boon,
  initiative,
  strategy,
  spy,
  casualties,
  settle,
  rout,
  fate,
  aftermath,
  learn,
  heal,
  adjust,
  reinforce,
  end,
};

export type CelesiaOrder = OrderOf<typeof rules>;

/** Celesia, as docs/rules/celesia.md specifies it. */
export const celesia: Ruleset<State, CelesiaPlan> = withScenarios<State, CelesiaPlan>(
  {
    id: "celesia",
    schemas: {
      plan: CelesiaPlan,
      options: Options,
      setup: Setup,
      army: ArmyPlan,
      unit: UnitPlan,
      character: CharacterPlan,
      state: StateSchema,
    },
    rules,
    choices,
    start,
    tollOn,
    isBroken: (state, unit) => isBeaten(unitOf(state, unit)),
    phaseOf: ({ phase }) => phase,
    turn: whoseTurn,
    superiors,
    view,
    restate,
    summary,
    standings,
  },
  stage,
);

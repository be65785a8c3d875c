// Puts a scenario around a rule set. Live play, replay and simulation all resolve orders through these same rules.
import { isVerdict, verdictOf } from "../end.ts";
import { graveNote } from "../report.ts";
import type { Fields, Plan, Play, Rule, Ruleset } from "../ruleset.ts";
import { isRecord } from "../schema.ts";
import type { BattleState } from "../state.ts";
import { OVERRULES } from "./cast.ts";
import { pointsOf } from "./conditions.ts";
import { deedRule } from "./deeds.ts";
import { type Company, fireDueEvents, triggerRule } from "./events.ts";
import { endGrants, grantRule, revokeRule } from "./grants.ts";
import { lookAtObjectives } from "./objectives.ts";
import { arriveRule, changeSidesRule, rallyRule, refreshRule, score, stance } from "./overrules.ts";
import type { Stage } from "./stage.ts";
import { startScenario } from "./validate.ts";
import { withoutSpoilers } from "./view.ts";

/** The orders that the engine adds to every rule set. They are the GM's alone. */
export const SCENARIO_ORDERS = ["trigger", "deed", ...OVERRULES] as const;

/** An objective may overrule the rule set's verdict, so that is told only once the order is done. */
const withoutVerdicts = (play: Play): Play => ({
  roll: (checks) => play.roll(checks),
  choose: (question) => play.choose(question),
  divide: (division) => play.divide(division),
  describe: (line) => play.describe(line),
  report(line) {
    if (!isVerdict(line)) play.report(line);
  },
});

/** These may leave an army beaten, and do not look for themselves. */
const UNJUDGED = new Set(["trigger", "deed", "changeSides"]);

/** All that an order sets off, in the order of S3, S4 and S6. */
function followUp(company: Company, state: BattleState, name: string, isNewRound: boolean, play: Play): void {
  const { stage } = company;
  const { scenario } = state;
  if (isNewRound) endGrants(stage, state, play);
  const fired = isNewRound && scenario !== undefined && fireDueEvents(company, state, scenario, play);
  const staged = fired || UNJUDGED.has(name);
  if (name === "end" || (staged && state.over)) return;
  if (staged) stage.judge?.(state, play);
  if (scenario) lookAtObjectives(stage, state, scenario, play);
}

function inScenario(company: Company, name: string, rule: Rule): Rule {
  const isRulesetsOwn = !SCENARIO_ORDERS.some((one) => one === name);
  const staged: Rule = {
    ...rule,
    resolve(state, order, play) {
      const { round, over } = state;
      if (over || (isRulesetsOwn && !state.scenario)) {
        rule.resolve(state, order, play);
        if (state.round !== round) endGrants(company.stage, state, play);
        return;
      }
      const held = withoutVerdicts(play);
      rule.resolve(state, order, held);
      followUp(company, state, name, state.round !== round, held);
      if (state.over) play.report(graveNote(verdictOf(state)));
    },
  };
  if (!rule.contest) return staged;
  // Odds are those of the order itself, on a state that has too few pieces for a scenario to be played on.
  staged.contest = (state, order) => {
    const contest = rule.contest?.(state, order);
    if (!contest?.trimmedState.scenario) return contest;
    return { ...contest, trimmedState: { ...contest.trimmedState, scenario: undefined } };
  };
  return staged;
}

function summaryWith(state: BattleState, own: Fields): Fields {
  const { objectives = [], events = [], deeds = [] } = state.scenario ?? {};
  const units = isRecord(own.units) ? own.units : {};
  for (const { id, army } of state.units) if (isRecord(units[id])) units[id].army = army;
  return {
    ...own,
    scenario: {
      points: Object.fromEntries(state.armies.map(({ id }) => [id, pointsOf(state, id)])),
      met: objectives.filter(({ met }) => met).map(({ id }) => id),
      fired: events.filter(({ fired }) => fired).map(({ id }) => id),
      deeds: Object.fromEntries(deeds.flatMap(({ id, outcome }) => (outcome ? [[id, outcome]] : []))),
    },
  };
}

export function withScenarios<State extends BattleState, Planned extends Plan>(
  base: Omit<Ruleset<State, Planned>, "stage">,
  stage: Stage<State>,
): Ruleset<State, Planned> {
  const bare: Record<string, Rule> = { ...base.rules };
  const company: Company = { rules: bare, stage };
  Object.assign(bare, {
    trigger: triggerRule(company),
    deed: deedRule(company),
    score,
    arrive: arriveRule(stage, base.schemas.character),
    grant: grantRule(stage),
    revoke: revokeRule(stage),
    refresh: refreshRule(stage),
    rally: rallyRule(stage),
    changeSides: changeSidesRule(stage),
    stance,
  } satisfies Record<(typeof SCENARIO_ORDERS)[number], unknown>);
  const staged = Object.entries(bare).map(([name, rule]) => [name, inScenario(company, name, rule)] as const);

  return {
    ...base,
    stage,
    rules: Object.assign({ ...base.rules }, Object.fromEntries(staged)),
    start(plan) {
      const state = base.start(plan);
      const { places = [] } = plan.setup;
      if (places.length > 0) state.places = structuredClone(places);
      if (plan.scenario) state.scenario = startScenario(company, stage, state, plan.scenario);
      return state;
    },
    view: (state, viewer) => withoutSpoilers(stage, base.view(state, viewer), viewer),
    summary: (state) => summaryWith(state, base.summary(state)),
  };
}

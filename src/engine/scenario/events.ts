// S4
import * as v from "valibot";
import { nameOf } from "../muster.ts";
import { readOrder, ruleFor, type Rules } from "../order.ts";
import { Fault, type Phrase, phrase } from "../phrase.ts";
import { graveNote, note } from "../report.ts";
import type { Order, Play, Rule } from "../ruleset.ts";
import { type BattleState, byId } from "../state.ts";
import { holds, scenarioOf } from "./conditions.ts";
import type { Scenario, ScenarioEvent } from "./schema.ts";
import { backstage } from "./secrets.ts";
import { snapshot } from "./snapshot.ts";
import type { Stage } from "./stage.ts";

/** A rule set's stage, and its rules as they are without a scenario around them. */
export type Company = Rules & { stage: Stage };

/** In Celesia these are for the tactical phase. */
const BETWEEN_ROUNDS = new Set(["reinforce", "rally", "changeSides"]);

export const phaseRefusalOf = (stage: Stage, state: BattleState, orders: readonly Order[]): Phrase | undefined =>
  orders.some(({ order }) => BETWEEN_ROUNDS.has(order)) ? stage.phaseRefusal?.(state) : undefined;

function vetted(rules: Rules, state: BattleState, written: Order): { order: Order } | { reason: Phrase } {
  try {
    const order = readOrder(rules, state, written);
    const reason = ruleFor(rules, order.order).refusal(state, order);
    return reason ? { reason } : { order };
  } catch (error) {
    if (error instanceof Fault) return { reason: error.reason };
    throw error;
  }
}

/** Afterwards the battle is over only if one of the orders was an `end`. */
export function carryOut(rules: Rules, state: BattleState, orders: Order[], play: Play): void {
  for (const written of snapshot(orders)) {
    const found = vetted(rules, snapshot(state), written);
    if ("reason" in found) {
      // The reason may name what is yet to come.
      const values = { order: phrase(`scenario.order.${written.order}`), reason: found.reason };
      const told = { ...phrase("scenario.report.skipped", values), secret: backstage(state) };
      play.report({ ...note(told), instead: phrase("scenario.report.skippedUntold") });
      continue;
    }
    ruleFor(rules, written.order).resolve(state, found.order, play);
    if (written.order === "end") return;
    // C17 has one look, after them all.
    if (state.over) Object.assign(state, { over: false, winner: null });
  }
}

function fire(rules: Rules, state: BattleState, event: ScenarioEvent, play: Play): void {
  event.fired = true;
  play.report(graveNote(phrase("scenario.report.event", { name: nameOf(event) })));
  if (event.text) play.report(note(phrase("verbatim", { text: event.text })));
  carryOut(rules, state, event.orders, play);
}

/** For the start of a round. Says whether any event fired. */
export function fireDueEvents(company: Company, state: BattleState, { events }: Scenario, play: Play): boolean {
  let any = false;
  for (const event of events) {
    if (state.over || event.fired || !event.when || !holds(company.stage, state, event.when)) continue;
    fire(company, state, event, play);
    any = true;
  }
  return any;
}

const Trigger = v.object({ event: v.string() });

export const triggerRule = (company: Company): Rule<BattleState, v.InferOutput<typeof Trigger>> => ({
  schema: Trigger,
  // It may wait in everyone's sight behind another order, so it does not name the event.
  headline: () => phrase("scenario.headline.trigger"),
  refusal(state, { event: id }) {
    const event = state.scenario?.events.find((one) => one.id === id);
    if (!event) return phrase("scenario.unknown.event", { id });
    if (event.fired) return phrase("scenario.refusal.fired", { name: nameOf(event) });
    return phaseRefusalOf(company.stage, state, event.orders);
  },
  resolve: (state, { event }, play) => fire(company, state, byId(scenarioOf(state).events, event), play),
});

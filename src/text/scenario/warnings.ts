// The objectives that can never be met, and the events that can never fire by themselves. The battle starts all the same.
import { nameOf } from "../../engine/muster.ts";
import { type Phrase, phrase } from "../../engine/phrase.ts";
import type { Plan, Ruleset } from "../../engine/ruleset.ts";
import { broughtBy, stageOrdersOf } from "../../engine/scenario/cast.ts";
import { partsOf } from "../../engine/scenario/conditions.ts";
import { type Condition, type EventPlan, type ObjectivePlan, sameSpot } from "../../engine/scenario/schema.ts";
import { type Playbill, playbillOf } from "./playbill.ts";

interface ScenarioWarning {
  list: "objectives" | "events";
  id: string;
  text: Phrase;
}

const isAmong = (known: readonly { id: string }[], id: string | undefined) =>
  id === undefined || known.some((one) => one.id === id);

/** The units that a list needs every one of. */
const needed = (units: string[] = [], count = units.length) => (count < units.length ? [] : units);

function contradicts(one: Condition, other: Condition): boolean {
  if (one.deed !== undefined && one.deed === other.deed)
    return (one.outcome ?? "success") !== (other.outcome ?? "success");
  if (one.alone && one.at && other.at) return one.army !== other.army && sameSpot(one.at, other.at);
  return needed(one.lost, one.count).some((unit) => needed(other.away, other.count).includes(unit));
}

/** All the points that the scenario can give an army, but for those of the item that waits for them. */
function mostPoints({ scenario }: Playbill, army: string | undefined, waiting: ObjectivePlan | EventPlan): number {
  const orders = stageOrdersOf({ ...scenario, events: scenario.events.filter((event) => event !== waiting) });
  return [...scenario.objectives.filter((one) => one !== waiting), ...orders.filter(({ order }) => order === "score")]
    .filter((award) => award.army === army)
    .reduce((total, { points }) => total + Math.max(0, Number(points)), 0);
}

/** The units that are not there at the start, and that only the waiting event or one that is too late would bring. */
function neverArriving({ scenario, units }: Playbill, waiting: ObjectivePlan | EventPlan): string[] {
  const { lastRound = Infinity, events } = scenario;
  const isLate = ({ when }: EventPlan) => when && partsOf(when).some(({ round = 0 }) => Math.max(2, round) > lastRound);
  const lost = events.filter((event) => event === waiting || isLate(event)).flatMap(({ orders }) => orders);
  const absent = broughtBy(lost, "units");
  const timesIn = (list: readonly { id: string }[], id: string) => list.filter((one) => one.id === id).length;
  return absent.map(({ id }) => id).filter((id) => timesIn(units, id) === timesIn(absent, id));
}

function whyNever(bill: Playbill, waiting: ObjectivePlan | EventPlan, when: Condition): Phrase | undefined {
  const { lastRound = Infinity, deeds } = bill.scenario;
  const parts = partsOf(when);
  const absent = neverArriving(bill, waiting);
  for (const part of parts) {
    const { round = 0, lost, away, breached, deed, points, army } = part;
    const units = lost ?? away ?? [];
    const exist = units.every((id) => isAmong(bill.units, id)) && isAmong(bill.walls, breached) && isAmong(deeds, deed);
    if (!exist) return phrase("scenario.never.gone");
    if (round > lastRound) return phrase("scenario.never.late", { round, lastRound });
    if (units.filter((id) => !absent.includes(id)).length < (part.count ?? units.length))
      return phrase("scenario.never.absent");
    if (points !== undefined && points > mostPoints(bill, army, waiting))
      return phrase("scenario.never.points", { count: mostPoints(bill, army, waiting) });
    if (parts.some((other) => contradicts(part, other))) return phrase("scenario.never.contradiction");
  }
  return undefined;
}

/** The rule set ends a battle in which an army has lost every unit, before any round begins or the last one ends. */
function needsAnArmyGone({ armies, units }: Playbill, when: Condition): boolean {
  const gone = partsOf(when).flatMap(({ lost, away, count }) => needed(lost ?? away, count));
  return armies.some((army) => {
    const own = units.filter((unit) => unit.army === army.id);
    return own.length > 0 && own.every(({ id }) => gone.includes(id));
  });
}

function whyNeverMet(bill: Playbill, objective: ObjectivePlan): Phrase | undefined {
  if (objective.final && bill.scenario.lastRound === undefined) return phrase("scenario.never.noLastRound");
  if (objective.final && needsAnArmyGone(bill, objective.when)) return phrase("scenario.never.over");
  return whyNever(bill, objective, objective.when);
}

function whyNeverFired(bill: Playbill, event: EventPlan): Phrase | undefined {
  if (!event.when) return undefined;
  if (bill.scenario.lastRound === 1) return phrase("scenario.never.oneRound");
  return needsAnArmyGone(bill, event.when) ? phrase("scenario.never.over") : whyNever(bill, event, event.when);
}

export function scenarioWarnings(ruleset: Ruleset, plan: Plan): ScenarioWarning[] {
  const bill = playbillOf(ruleset.stage, plan);
  const warning = (list: ScenarioWarning["list"], item: ObjectivePlan | EventPlan, reason: Phrase | undefined) =>
    reason ? [{ list, id: item.id, text: phrase(`scenario.warning.${list}`, { name: nameOf(item), reason }) }] : [];
  return [
    ...bill.scenario.objectives.flatMap((one) => warning("objectives", one, whyNeverMet(bill, one))),
    ...bill.scenario.events.flatMap((one) => warning("events", one, whyNeverFired(bill, one))),
  ];
}

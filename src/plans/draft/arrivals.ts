// Units that arrive in a later round. A plan keeps them in events, and a draft shows them in their armies with `arrives`.
import * as v from "valibot";
import { fieldsOf } from "../../engine/fields.ts";
import { reinforceOrder } from "../../engine/gm-orders.ts";
import { bothOf, idFrom, nameOf, postOf } from "../../engine/muster.ts";
import { Fault, phrase } from "../../engine/phrase.ts";
import type { Muster, Order, Plan, PlannedArmy, PlannedPiece, Ruleset } from "../../engine/ruleset.ts";
import { broughtBy, stageOrdersOf } from "../../engine/scenario/cast.ts";
import type { EventPlan } from "../../engine/scenario/schema.ts";
import type { Narrator } from "../../text/narrator.ts";
import { editScenario } from "../scenario/edits.ts";

/** A `reinforce` that waits for nothing but its round. */
interface Arrival extends Muster {
  event: EventPlan;
  order: Order;
  army: string;
  round: number;
}

/** No event fires before round 2. */
const roundOf = ({ when }: EventPlan) => (when?.round === undefined ? undefined : Math.max(2, when.round));

/** Nothing, for a unit that is there from the start. */
export const arrivalOf = ({ arrives }: PlannedPiece): number | undefined =>
  typeof arrives === "number" && arrives > 1 ? arrives : undefined;

const has = (pieces: readonly { id: string }[], id: unknown) => pieces.some((piece) => piece.id === id);

/** An order that a file has written badly, or with ids that are taken, is left to its event's own form. */
function arrivalsIn({ schemas }: Ruleset, { setup, scenario }: Plan): Arrival[] {
  const taken = bothOf(setup.armies);
  const Brought = v.object({ units: v.array(schemas.unit), characters: v.optional(v.array(schemas.character), []) });
  return (scenario?.events ?? []).flatMap((event) =>
    event.orders.flatMap((order) => {
      const round = roundOf(event);
      if (round === undefined || order.order !== "reinforce" || !has(setup.armies, order.army)) return [];
      const result = v.safeParse(Brought, order);
      if (!result.success) return [];
      const { units, characters } = result.output;
      if (units.some(({ id }) => has(taken.units, id)) || characters.some(({ id }) => has(taken.characters, id)))
        return [];
      taken.units.push(...units);
      taken.characters.push(...characters);
      return [{ event, order, army: String(order.army), round, units, characters }];
    }),
  );
}

/** Copies of a plan's armies, each with its latecomers at the end. */
export function wholeArmies(rules: Ruleset, plan: Plan): PlannedArmy[] {
  const arrivals = arrivalsIn(rules, plan).sort((one, other) => one.round - other.round);
  return structuredClone(plan.setup.armies).map((army) => {
    for (const { units, characters, round } of arrivals.filter((arrival) => arrival.army === army.id)) {
      army.units.push(...units.map((unit) => ({ ...unit, arrives: round })));
      army.characters.push(...characters);
    }
    return army;
  });
}

/** Those whom only a deed or an event of another kind brings. Their ids are taken. */
export function otherNewcomers(rules: Ruleset, plan: Plan): Muster {
  const listed = bothOf(wholeArmies(rules, plan));
  const orders = plan.scenario ? stageOrdersOf(plan.scenario) : [];
  const others = (list: keyof Muster) =>
    broughtBy(orders, list).flatMap(({ id, written }) => (has(listed[list], id) ? [] : [{ ...written, id }]));
  return { units: others("units"), characters: others("characters") };
}

const postsOf = (rules: Ruleset, army: PlannedArmy, kind: string) =>
  fieldsOf(rules.schemas.army).flatMap(({ name, refers }) => (refers === kind ? [army[name]] : []));

/** An event whose units have all been given one new round goes with them, and so keeps its name and its text. */
function followUnits(arrivals: Arrival[], events: EventPlan[], units: PlannedPiece[]): void {
  for (const event of events) {
    const own = arrivals.filter((arrival) => arrival.event === event);
    const brought = units.filter(({ id }) => own.some((arrival) => has(arrival.units, id)));
    const [round, another] = new Set(brought.map((unit) => arrivalOf(unit) ?? 1));
    if (round === undefined || round === 1 || another !== undefined || own.length < event.orders.length) continue;
    if (arrivals.some((arrival) => arrival.round === round)) continue;
    event.when = { round };
    for (const arrival of own) arrival.round = round;
  }
}

class Timetable {
  readonly arrivals: Arrival[];

  constructor(
    private readonly rules: Ruleset,
    private readonly narrator: Narrator,
    private readonly before: Plan,
    private readonly events: EventPlan[],
  ) {
    this.arrivals = arrivalsIn(rules, before);
  }

  /** The unit stays in the order that brought it, if that is still for its round. */
  #arrivalFor(army: string, unit: string, round: number): Arrival {
    const ofRound = this.arrivals.filter((arrival) => arrival.round === round);
    const ofArmy = ofRound.filter((arrival) => arrival.army === army);
    const known = ofArmy.find(({ units }) => has(units, unit)) ?? ofArmy[0];
    if (known) return known;
    const event = ofRound[0]?.event ?? this.#newEvent(round);
    const order = reinforceOrder(army, { units: [], characters: [] });
    const arrival = { event, order, army, round, units: [], characters: [] };
    event.orders.push(order);
    this.arrivals.push(arrival);
    return arrival;
  }

  #newEvent(round: number): EventPlan {
    const name = this.narrator.say("plot.arrivals");
    const taken = this.events.map(({ id }) => id);
    const event = { id: idFrom(name, taken, "arrivals"), name, when: { round }, orders: [] };
    this.events.push(event);
    return event;
  }

  /** The general is with the army from the start, and so is anyone who was waiting there for the same unit before. */
  #arrivalWith(army: PlannedArmy, was: PlannedArmy | undefined, id: string, byUnit: Map<string, Arrival>) {
    if (postsOf(this.rules, army, "character").includes(id)) return undefined;
    const unit = postOf(this.rules, army, id)?.unit;
    const unitBefore = was && postOf(this.rules, was, id)?.unit;
    const cameWith = this.arrivals.find(({ characters }) => has(characters, id));
    if (unit === undefined) return !unitBefore && [...byUnit.values()].find((arrival) => arrival === cameWith);
    const wasWaiting = unit === unitBefore && !cameWith && !has(bothOf(this.before.setup.armies).units, unit);
    return wasWaiting ? undefined : byUnit.get(unit);
  }

  /** Writes an army's latecomers into their orders, and gives what is left of it. */
  post(army: PlannedArmy, was: PlannedArmy | undefined): PlannedArmy {
    const byUnit = new Map<string, Arrival>();
    for (const unit of army.units) {
      const round = arrivalOf(unit);
      if (round === undefined) continue;
      const isNew = !was?.units.some((old) => old.id === unit.id && arrivalOf(old));
      if (isNew && postsOf(this.rules, army, "unit").includes(unit.id))
        throw new Fault(phrase("plot.commandIsLate", { name: nameOf(unit) }));
      byUnit.set(unit.id, this.#arrivalFor(army.id, unit.id, round));
    }
    const musterOf = (arrival?: Arrival): Muster => ({
      units: army.units.filter(({ id }) => byUnit.get(id) === arrival).map(({ arrives: _arrives, ...unit }) => unit),
      characters: army.characters.filter(
        ({ id }) => (this.#arrivalWith(army, was, id, byUnit) || undefined) === arrival,
      ),
    });
    for (const arrival of this.arrivals) if (arrival.army === army.id) Object.assign(arrival.order, musterOf(arrival));
    return { ...army, ...musterOf() };
  }
}

/** Runs an edit on the armies with their latecomers among them, and then puts each unit where its `arrives` says. */
export function editWholeArmies(
  { rules, narrator }: { rules: Ruleset; narrator: Narrator },
  plan: Plan,
  edit: (armies: PlannedArmy[]) => void,
): void {
  const before = wholeArmies(rules, plan);
  const armies = structuredClone(before);
  edit(armies);
  editScenario(plan, (scenario) => {
    const timetable = new Timetable(rules, narrator, plan, scenario.events);
    followUnits(timetable.arrivals, scenario.events, bothOf(armies).units);
    plan.setup.armies = armies.map((army, side) => timetable.post(army, before[side]));
    for (const { event, order } of timetable.arrivals) {
      if (broughtBy([order], "units").length > 0) continue;
      event.orders = event.orders.filter((other) => other !== order);
      // A text is the GM's own work, and an event that only tells something is still an event.
      if (event.orders.length === 0 && !event.text) scenario.events = scenario.events.filter((one) => one !== event);
    }
  });
}

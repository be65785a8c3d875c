// S1, S2, S4: whether a scenario's parts fit the battle and each other.
import * as v from "valibot";
import { type Field, fieldsOf } from "../fields.ts";
import { formOf, type Rules } from "../order.ts";
import { Fault, type Phrase, phrase, type Ref } from "../phrase.ts";
import type { Order } from "../ruleset.ts";
import { checkIdIsNew, FieldFault, isRecord, type Path, read } from "../schema.ts";
import type { BattleState } from "../state.ts";
import { broughtBy, type Script, STAGE_ORDERS, stageOrdersOf } from "./cast.ts";
import { type Condition, CONDITION_FORMS, type DeedPlan, type Scenario, type ScenarioPlan } from "./schema.ts";
import type { Stage } from "./stage.ts";

const StageOrder = v.object({ order: v.picklist(STAGE_ORDERS) });

/** A stage order with its defaults filled in, and without the fields that mean nothing. Throws a FieldFault. */
export function readStageOrder(rules: Rules, written: Order, at: Path): Order {
  const { order } = read(StageOrder, { order: written.order }, at);
  try {
    return { order, ...read(formOf(rules, written), written, at) };
  } catch (error) {
    throw error instanceof Fault && !(error instanceof FieldFault) ? new FieldFault(at, error.reason) : error;
  }
}

const readOrders = (rules: Rules, orders: readonly Order[], at: Path) =>
  orders.map((order, index) => readStageOrder(rules, order, [...at, index]));

export const readDeed = (rules: Rules, deed: DeedPlan, at: Path): DeedPlan => ({
  ...deed,
  success: readOrders(rules, deed.success, [...at, "success"]),
  failure: readOrders(rules, deed.failure, [...at, "failure"]),
});

/** Checks ids against all that the battle has and all that a script may bring. Every method throws a FieldFault. */
class Proofreader {
  readonly #known: Record<Ref["kind"] | "wall" | "deed", readonly { id: string }[]>;
  /** The battle, with every trait that the script writes out. */
  readonly #state: BattleState;

  constructor(
    private readonly rules: Rules,
    private readonly stage: Stage,
    state: BattleState,
    script: Script,
  ) {
    const orders = stageOrdersOf(script);
    this.#state = { ...state, options: structuredClone(state.options) };
    this.#known = {
      army: state.armies,
      unit: [...state.units, ...broughtBy(orders, "units")],
      character: [...state.characters, ...broughtBy(orders, "characters")],
      wall: [...stage.walls(state), ...orders.flatMap((order) => this.#wallsIn(order)?.brought ?? [])],
      deed: script.deeds,
    };
  }

  #wallsIn(order: Order) {
    return order.order === "adjust" ? this.stage.wallsIn(order) : undefined;
  }

  /** A trait may be written out twice, as by both outcomes of a deed. */
  learn(orders: readonly Order[], at: Path): void {
    const { traits } = this.stage;
    for (const [index, { order, trait }] of orders.entries()) {
      if (order !== "grant" || !isRecord(trait) || traits.nameOf(this.#state, String(trait.id)) !== undefined) continue;
      traits.learn(this.#state, read(traits.schema, trait), [...at, index, "trait"]);
    }
  }

  id(kind: Ref["kind"] | "wall" | "deed", id: string | undefined, at: Path): void {
    if (id === undefined || this.#known[kind].some((one) => one.id === id)) return;
    const ofScenario = kind === "wall" || kind === "deed";
    throw new FieldFault(at, phrase(ofScenario ? `scenario.unknown.${kind}` : `refusal.unknown.${kind}`, { id }));
  }

  condition(condition: Condition, at: Path): void {
    const fail = (problem: Phrase, ...field: Path) => new FieldFault([...at, ...field], problem);
    const [form, another] = CONDITION_FORMS.filter((one) => condition[one] !== undefined);
    if (!form || another) throw fail(phrase("scenario.invalid.oneForm", { forms: [...CONDITION_FORMS] }));
    const { all, lost, away, count = 1, army } = condition;
    const list = all ?? lost ?? away;
    if (list?.length === 0) throw fail(phrase("invalid.empty"), form);
    all?.forEach((part, index) => this.condition(part, [...at, "all", index]));

    const units = lost ?? away ?? [];
    units.forEach((id, index) => {
      this.id("unit", id, [...at, form, index]);
      if (units.indexOf(id) < index) throw fail(phrase("scenario.invalid.twice"), form, index);
    });
    if (units.length > 0 && count > units.length)
      throw fail(phrase("invalid.most", { limit: units.length, found: count }), "count");
    if (form === "at") read(this.stage.spot, condition.at, [...at, "at"]);
    if ((form === "at" || form === "points") && army === undefined) throw fail(phrase("invalid.missing"), "army");
    this.id("army", army, [...at, "army"]);
    this.id("wall", condition.breached, [...at, "breached"]);
    this.id("deed", condition.deed, [...at, "deed"]);
  }

  orders(orders: readonly Order[], within: Path): void {
    for (const [index, order] of orders.entries()) {
      const at = [...within, index];
      this.#references(order, fieldsOf(formOf(this.rules, order)), at);
      this.id("wall", this.#wallsIn(order)?.named, at);
      const { trait } = order;
      if (typeof trait === "string" && this.stage.traits.nameOf(this.#state, trait) === undefined)
        throw new FieldFault([...at, "trait"], phrase("scenario.unknown.trait", { id: trait }));
      const unknown =
        ["reinforce", "adjust", "arrive"].includes(order.order) && this.stage.unknownIn(this.#state, order);
      if (unknown) throw new FieldFault(at, unknown);
    }
  }

  deed(deed: DeedPlan, at: Path): void {
    this.id("army", deed.army, [...at, "army"]);
    for (const outcome of OUTCOMES) this.orders(deed[outcome], [...at, outcome]);
  }

  #references(holder: unknown, fields: Field[], at: Path): void {
    if (!isRecord(holder)) return;
    for (const { name, refers, many, fields: inner } of fields) {
      for (const [index, held] of [holder[name]].flat().entries()) {
        const here = many ? [...at, name, index] : [...at, name];
        if (refers && typeof held === "string") this.id(refers, held, here);
        this.#references(held, inner, here);
      }
    }
  }
}

const OUTCOMES = ["success", "failure"] as const;

/** The state's scenario for a plan's. Throws a FieldFault. */
export function startScenario(rules: Rules, stage: Stage, state: BattleState, plan: ScenarioPlan): Scenario {
  const at = (list: string, index: number, ...more: Path) => ["scenario", list, index, ...more];
  for (const list of ["objectives", "events", "deeds"] as const)
    plan[list].forEach(({ id }, index) => checkIdIsNew(plan[list].slice(0, index), id, at(list, index)));
  const events = plan.events.map((event, index) => ({
    ...event,
    orders: readOrders(rules, event.orders, at("events", index, "orders")),
    fired: false,
  }));
  const deeds = plan.deeds.map((deed, index) => readDeed(rules, deed, at("deeds", index)));

  const check = new Proofreader(rules, stage, state, { events, deeds });
  events.forEach(({ orders }, index) => check.learn(orders, at("events", index, "orders")));
  for (const outcome of OUTCOMES)
    deeds.forEach((deed, index) => check.learn(deed[outcome], at("deeds", index, outcome)));
  check.id("army", plan.holder, ["scenario", "holder"]);
  plan.objectives.forEach(({ army, when }, index) => {
    check.id("army", army, at("objectives", index, "army"));
    check.condition(when, at("objectives", index, "when"));
  });
  events.forEach(({ when, orders }, index) => {
    if (when) check.condition(when, at("events", index, "when"));
    check.orders(orders, at("events", index, "orders"));
  });
  deeds.forEach((deed, index) => check.deed(deed, at("deeds", index)));

  return structuredClone({
    ...plan,
    objectives: plan.objectives.map((objective) => ({ ...objective, met: false })),
    events,
    deeds: deeds.map((deed) => ({ ...deed, outcome: null, characters: [] })),
    points: [0, 0],
    timeUp: false,
  });
}

/** S5: a deed that is made up at the table. Throws a FieldFault. */
export function checkNewDeed(rules: Rules, stage: Stage, state: BattleState, written: DeedPlan): void {
  const { events = [], deeds = [] } = state.scenario ?? {};
  checkIdIsNew(deeds, written.id, ["deed"]);
  const deed = readDeed(rules, written, ["deed"]);
  const script = { events, deeds: [...deeds, deed] };
  const check = new Proofreader(rules, stage, state, script);
  check.learn(stageOrdersOf({ events, deeds }), []);
  for (const outcome of OUTCOMES) check.learn(deed[outcome], ["deed", outcome]);
  check.deed(deed, ["deed"]);
}

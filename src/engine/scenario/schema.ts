// S1–S5, S7: how a battle file writes a scenario, and what a state keeps of one.
import * as v from "valibot";
import { atLeast, flag, id, idOf, whole } from "../schema.ts";

export const MOST_ITEMS = 100;
const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(MOST_ITEMS));
const text = v.optional(v.string());

/** A place as a file writes it: a Crusade section by the attacker's name for it, or a Celesia zone. */
export type Spot = string | readonly (string | number)[];

/** Whether a spot is on the rule set's field is checked as the battle starts. */
const SpotSchema: v.GenericSchema<Spot> = v.lazy((input) =>
  Array.isArray(input) ? v.array(v.union([v.string(), v.number()])) : v.string(),
);

export const sameSpot = (one: Spot, other: Spot): boolean =>
  typeof one === "string" ? one === other : typeof other !== "string" && one[0] === other[0] && one[1] === other[1];

export const OutcomeSchema = v.picklist(["success", "failure"]);
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

const SimpleCondition = v.object({
  round: v.optional(atLeast(1)),
  lost: v.optional(v.array(idOf("unit"))),
  away: v.optional(v.array(idOf("unit"))),
  count: v.optional(atLeast(1)),
  at: v.optional(SpotSchema),
  army: v.optional(idOf("army")),
  alone: v.optional(flag),
  breached: text,
  deed: text,
  outcome: v.optional(OutcomeSchema),
  points: v.optional(whole),
});

/** The field by which each form of a condition is known. A condition has exactly one of them. */
export const CONDITION_FORMS = ["round", "lost", "away", "at", "breached", "deed", "points", "all"] as const;

/** S2 */
export const ConditionSchema = v.object({ ...SimpleCondition.entries, all: v.optional(list(SimpleCondition)) });
export type Condition = v.InferOutput<typeof ConditionSchema>;

/** Its other fields are read as the battle starts, by the schema of the order that it names. */
const StageOrders = v.optional(list(v.looseObject({ order: v.string() })), []);

/** S3 */
export const ObjectivePlan = v.object({
  id,
  name: text,
  army: idOf("army"),
  when: ConditionSchema,
  points: v.optional(whole, 0),
  wins: v.optional(flag, false),
  final: v.optional(flag, false),
  secret: v.optional(flag, false),
});
export type ObjectivePlan = v.InferOutput<typeof ObjectivePlan>;

/** S4 */
export const EventPlan = v.object({ id, name: text, text, when: v.optional(ConditionSchema), orders: StageOrders });
export type EventPlan = v.InferOutput<typeof EventPlan>;

/** S5 */
export const DeedPlan = v.object({
  id,
  name: text,
  text,
  army: idOf("army"),
  difficulty: v.optional(whole),
  success: StageOrders,
  failure: StageOrders,
  secret: v.optional(flag, false),
});
export type DeedPlan = v.InferOutput<typeof DeedPlan>;

const terms = { briefing: text, lastRound: v.optional(atLeast(1)), holder: v.optional(idOf("army")) };

/** S1 */
export const ScenarioPlan = v.object({
  ...terms,
  objectives: v.optional(list(ObjectivePlan), []),
  events: v.optional(list(EventPlan), []),
  deeds: v.optional(list(DeedPlan), []),
});
export type ScenarioPlan = v.InferOutput<typeof ScenarioPlan>;

const Scenario = v.object({
  ...terms,
  objectives: v.array(v.object({ ...ObjectivePlan.entries, met: flag })),
  events: v.array(v.object({ ...EventPlan.entries, fired: flag })),
  deeds: v.array(v.object({ ...DeedPlan.entries, outcome: v.nullable(OutcomeSchema), characters: v.array(id) })),
  /** The attacker's, then the defender's. */
  points: v.tuple([whole, whole]),
  /** Whether the last round has ended. */
  timeUp: flag,
  /** How the scenario ended the battle, if it did. */
  verdict: v.optional(v.object({ by: v.picklist(["objective", "points", "holder", "tie"]), objective: text })),
});
export type Scenario = v.InferOutput<typeof Scenario>;
export type Objective = Scenario["objectives"][number];
export type ScenarioEvent = Scenario["events"][number];
export type Deed = Scenario["deeds"][number];

/** S7 */
export const StanceSchema = v.picklist(["attack", "hold", "escape"]);
export type Stance = v.InferOutput<typeof StanceSchema>;

/** S6. `until` is the last round in which it holds. Without that it lasts the whole battle. */
const Grant = v.object({ trait: id, rank: v.optional(atLeast(1)), until: v.optional(atLeast(1)) });
export type Grant = v.InferOutput<typeof Grant>;

// What follows is for each rule set to spread into its own schemas. None has a default, so a plain battle stores none.

/** For the plan itself, beside `options` and `setup`. */
export const scenarioPlan = { scenario: v.optional(ScenarioPlan) };

/** For the setup: names for places, such as "The Gate". `spot` is the rule set's schema of a section or a zone. */
export const placesPlan = <Place extends v.GenericSchema>(spot: Place) => ({
  places: v.optional(v.array(v.object({ at: spot, name: v.string() }))),
});

/** For a unit's plan. Without a stance it attacks. */
export const unitStoryPlan = { stance: v.optional(StanceSchema), notes: text };

/** For a unit's state. Only the engine writes `grants`, which never holds a trait that the unit has of its own. */
export const unitStoryState = { ...unitStoryPlan, grants: v.optional(v.array(Grant)) };

/** For the state itself. `withScenarios` fills both in as the battle starts. */
export const scenarioState = { scenario: v.optional(Scenario), ...placesPlan(SpotSchema) };

export type UnitStory = v.InferOutput<v.ObjectSchema<typeof unitStoryState, undefined>>;
export type Story = v.InferOutput<v.ObjectSchema<typeof scenarioState, undefined>>;

/** What a new unit takes from its plan, and a survivor from its unit. */
export const storyOf = ({ stance, notes }: UnitStory): Pick<UnitStory, "stance" | "notes"> => ({
  ...(stance && { stance }),
  ...(notes && { notes }),
});

/** The name that the GM has given a place, from a state or from a plan's setup. */
export const givenName = ({ places }: Pick<Story, "places">, spot: Spot): string | undefined =>
  places?.find(({ at }) => sameSpot(at, spot))?.name || undefined;

// All that a scenario's forms can name, in a draft or in a battle under way.
import type { Display } from "../../displays/display.ts";
import { nameOf } from "../../engine/muster.ts";
import type { Fields, Order, Plan } from "../../engine/ruleset.ts";
import type { WholeTrait } from "../../engine/scenario/stage.ts";
import type { BattleState } from "../../engine/state.ts";
import type { Narrator } from "../../text/narrator.ts";
import { playbillOf } from "../../text/scenario/playbill.ts";
import { Synopsis } from "../../text/scenario/synopsis.ts";
import { rowsOf } from "../draft/form-edit.ts";

export interface Choice {
  value: string;
  label: string;
}

export type Nameable = "army" | "unit" | "character" | "wall" | "deed" | "trait";

export interface Casting {
  display: Display;
  narrator: Narrator;
  /** A draft's options should hold all the house rules that it could still take. */
  source: Plan | BattleState;
  /** Traits that the battle does not know. A grant of one writes it out in full. */
  newTraits?: readonly WholeTrait[];
}

export interface Cast extends Casting {
  synopsis: Synopsis;
  named: Record<Nameable, Choice[]>;
  /** The rule set's own choices, by field. */
  choices: Record<string, Choice[]>;
  /** The rows of one of the field's lists, such as its terrain, as they stand. */
  ground(list: string): Fields[];
}

const choiceOf = (one: { id: string; name?: string }): Choice => ({ value: one.id, label: nameOf(one) });

const distinct = (choices: Choice[]) =>
  choices.filter(({ value }, index) => choices.findIndex((other) => other.value === value) === index);

function withOrders(source: Casting["source"], orders: Order[]): Casting["source"] {
  if (orders.length === 0) return source;
  const event = { id: "", orders, fired: false };
  if ("setup" in source) {
    const { events = [], objectives = [], deeds = [] } = source.scenario ?? {};
    return { ...source, scenario: { ...source.scenario, objectives, deeds, events: [event, ...events] } };
  }
  const scenario = source.scenario ?? { objectives: [], events: [], deeds: [], points: [0, 0], timeUp: false };
  return { ...source, scenario: { ...scenario, events: [event, ...scenario.events] } };
}

/** `pending` are the orders of a form that is still open, so that one of them can name what another brings. */
export function castOf(casting: Casting, pending: Order[] = []): Cast {
  const { display, narrator, newTraits = [] } = casting;
  const { rules } = display;
  const source = withOrders(casting.source, pending);
  const bill = playbillOf(rules.stage, source);
  const synopsis = new Synopsis(narrator, rules, source);
  const choices = Object.entries(rules.choices?.(source.options) ?? {}).map(
    ([field, all]) => [field, all.map(({ value, label }) => ({ value, label: narrator.say(label) }))] as const,
  );
  // S6: being a single creature cannot be granted.
  const grantable = choices
    .flatMap(([, all]) => all)
    .filter(({ value }) => value !== "solo" && rules.stage.traits.nameOf(source, value) !== undefined);
  const units = bill.armies.flatMap((army) => bill.units.filter((unit) => unit.army === army.id));
  const unitChoice = (unit: (typeof units)[number]): Choice => {
    const name = nameOf(unit);
    const isShared = units.some((other) => other.army !== unit.army && nameOf(other) === name);
    const label = isShared ? narrator.say("plot.ofArmy", { name, army: synopsis.name("army", unit.army) }) : name;
    return { value: unit.id, label };
  };
  const ground = (list: string) =>
    rowsOf("setup" in source ? source.setup : (display.field.adjustables?.(source) ?? {}), list);
  // A file may give an id to terrain that is no wall.
  const isOpenGround = (id: string) => ground("terrain").some((row) => row.id === id && !row.wall);
  return {
    ...casting,
    synopsis,
    choices: Object.fromEntries(choices),
    named: {
      army: bill.armies.map(choiceOf),
      unit: distinct(units.map(unitChoice)),
      character: distinct(bill.characters.map(choiceOf)),
      wall: distinct(bill.walls.filter(({ id }) => !isOpenGround(id)).map(choiceOf)),
      deed: bill.scenario.deeds.map(choiceOf),
      trait: distinct([...grantable, ...[...bill.traits, ...newTraits].map(choiceOf)]),
    },
    ground,
  };
}

// What a scenario's ids stand for, in a draft that may not be able to start yet, or in a battle.
import { nameOf } from "../../engine/muster.ts";
import type { Fields, Plan } from "../../engine/ruleset.ts";
import { broughtBy, stageOrdersOf } from "../../engine/scenario/cast.ts";
import type { ScenarioPlan, Story } from "../../engine/scenario/schema.ts";
import type { Stage } from "../../engine/scenario/stage.ts";
import { isRecord } from "../../engine/schema.ts";
import type { BattleState } from "../../engine/state.ts";

interface Listed {
  id: string;
  name?: string;
}

export interface Playbill extends Pick<Story, "places"> {
  scenario: ScenarioPlan;
  options: Fields;
  armies: readonly Listed[];
  /** These three include all that the scenario may bring. */
  units: readonly (Listed & { army: string })[];
  characters: readonly Listed[];
  walls: readonly Listed[];
  /** The traits that its grants write out. */
  traits: readonly Listed[];
}

const isListed = (value: unknown): value is Fields & Listed => isRecord(value) && typeof value.id === "string";

/** The id and name of each of a setup's items that has an id. Apart from the armies, those are its walls. */
const wallsOfSetup = ({ armies: _armies, ...setup }: Plan["setup"]): Listed[] =>
  Object.values(setup).flat().filter(isListed);

function castOf(stage: Stage, source: Plan | BattleState) {
  if (!("setup" in source)) return { ...source, walls: stage.walls(source) };
  const { armies, places } = source.setup;
  return {
    armies,
    places,
    units: armies.flatMap((army) => army.units.map((unit) => ({ id: unit.id, name: nameOf(unit), army: army.id }))),
    characters: armies.flatMap((army) => army.characters),
    walls: wallsOfSetup(source.setup),
  };
}

export function playbillOf(stage: Stage, source: Plan | BattleState): Playbill {
  const scenario = source.scenario ?? { objectives: [], events: [], deeds: [] };
  const orders = stageOrdersOf(scenario);
  const { armies, places, units, characters, walls } = castOf(stage, source);
  return {
    scenario,
    options: source.options,
    armies,
    places,
    units: [...units, ...broughtBy(orders, "units")],
    characters: [...characters, ...broughtBy(orders, "characters")],
    walls: [...walls, ...orders.flatMap((order) => (order.order === "adjust" ? stage.wallsIn(order).brought : []))],
    traits: orders.map(({ trait }) => trait).filter(isListed),
  };
}

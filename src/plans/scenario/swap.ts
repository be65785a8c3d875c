// The armies change ends. Places are named as the attacker sees the field, so all that names one turns with them.
import type { Display } from "../../displays/display.ts";
import { fieldsOf } from "../../engine/fields.ts";
import type { Order, Plan } from "../../engine/ruleset.ts";
import { stageOrdersOf } from "../../engine/scenario/cast.ts";
import { partsOf } from "../../engine/scenario/conditions.ts";
import type { Spot } from "../../engine/scenario/schema.ts";
import { read } from "../../engine/schema.ts";
import type { Narrator } from "../../text/narrator.ts";
import { isList, rowsOf } from "../draft/form-edit.ts";
import { renameAfterSwap } from "../draft/names.ts";

/** The same column, as far from the other end. */
function opposite({ field, rules }: Display, spot: Spot): Spot {
  for (const [row, { zones }] of field.rows.entries()) {
    const column = zones.findIndex(({ id }) => String(field.placeIn(id, 0)) === String(spot));
    const mirrored = field.rows.at(-1 - row)?.zones[column];
    if (mirrored) return read(rules.stage.spot, field.placeIn(mirrored.id, 0));
  }
  return spot;
}

/** The rule set turns what an order places as it would turn a setup that held only that. */
function turnOrder({ rules, forms, field }: Display, options: Plan["options"], order: Order): void {
  const lists = fieldsOf(rules.schemas.setup)
    .filter(isList)
    .map(({ name }) => [name, rowsOf(order, name)] as const);
  const placed = order.order === "adjust" ? [order] : rowsOf(order, "units");
  const units = placed.map((unit) => ({ ...unit, id: "" }));
  forms.turnAround?.({ options, setup: { ...Object.fromEntries(lists), armies: [{ id: "", units, characters: [] }] } });
  for (const [index, unit] of placed.entries())
    if (unit[field.placeField]) unit[field.placeField] = Reflect.get(units[index] ?? unit, field.placeField);
}

export function swapSides(display: Display, plan: Plan, narrator: Narrator): void {
  const { options, setup, scenario } = plan;
  const { places = [], ...ground } = setup;
  setup.armies.reverse();
  renameAfterSwap(setup.armies, narrator);
  display.forms.turnAround?.({ options, setup: ground });
  for (const place of places) place.at = opposite(display, place.at);
  if (!scenario) return;
  for (const { when } of [...scenario.objectives, ...scenario.events])
    for (const part of when ? partsOf(when) : []) if (part.at) part.at = opposite(display, part.at);
  for (const order of stageOrdersOf(scenario)) turnOrder(display, options, order);
}

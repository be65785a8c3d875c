// A game system's creature as a Celesia unit: one that stands alone (Z19), or a troop of them.
import * as v from "valibot";
import { fieldsOf } from "../../engine/fields.ts";
import { count, flag, read } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";
import { UnitFields } from "../../rules/celesia/plan.ts";
import type { Creature, Creatures } from "../drafting.ts";

const { name, soldiers, cr } = UnitFields.entries;
const Asked = v.object({ name, soldiers, cr, speed: count, leadership: count, flies: v.optional(flag, false) });

const FEET_IN_A_METRE = 10 / 3;

/** The first of these paths that holds a number. */
const numberAt = (holder: unknown, ...paths: string[]): number | undefined =>
  paths.map((path) => valueAt(holder, path)).find((value): value is number => Number.isFinite(value));

function dnd5e(actor: unknown): Creature {
  const movement = valueAt(actor, "system.attributes.movement");
  const units = valueAt(movement, "units") || "ft";
  const inFeet = (speed: number | undefined) => {
    if (units === "ft" || speed === undefined) return speed;
    return units === "m" ? speed * FEET_IN_A_METRE : undefined;
  };
  return {
    cr: numberAt(actor, "system.details.cr"),
    walks: inFeet(numberAt(movement, "walk")),
    flies: inFeet(numberAt(movement, "fly")),
  };
}

const pf1 = (actor: unknown): Creature => ({
  cr: numberAt(actor, "system.details.cr.total", "system.details.cr.base"),
  walks: numberAt(actor, "system.attributes.speed.land.total"),
  flies: numberAt(actor, "system.attributes.speed.fly.total"),
});

/** Its creatures have a level in place of a CR. Earlier versions keep speeds among the attributes. */
function pf2e(actor: unknown): Creature {
  const others: unknown[] = [valueAt(actor, "system.attributes.speed.otherSpeeds")].flat();
  const flight = others.find((speed) => valueAt(speed, "type") === "fly");
  return {
    cr: numberAt(actor, "system.details.level.value"),
    walks: numberAt(actor, "system.movement.speeds.land.value", "system.attributes.speed.total"),
    flies: numberAt(actor, "system.movement.speeds.fly.value") ?? numberAt(flight, "total", "value"),
  };
}

export const creatures: Creatures = {
  readers: { dnd5e, pf1, pf2e },

  form({ cr: rating, walks, flies = 0 }, solo) {
    const fastest = flies > 0 ? Math.max(flies, walks ?? 0) : walks;
    const values = {
      // The rules count a rating below 1 as 0.
      cr: rating === undefined ? undefined : Math.max(0, Math.floor(rating)),
      speed: fastest === undefined ? undefined : Math.round(fastest),
      flies: flies > 0,
    };
    return {
      fields: fieldsOf(Asked).filter((field) => !solo || field.name !== "soldiers"),
      values,
      missing: (["cr", "speed"] as const).filter((field) => values[field] === undefined),
    };
  },

  unitFrom(entered, solo) {
    const { flies, ...unit } = read(Asked, { ...entered, ...(solo && { soldiers: 1 }) });
    return { ...unit, ...(solo && { solo, leaderName: unit.name }), ...(flies && { abilities: { flight: 1 } }) };
  },
};

import type { Display } from "../../displays/display.ts";
import type { Field } from "../../engine/fields.ts";
import type { Fields } from "../../engine/ruleset.ts";
import { read } from "../../engine/schema.ts";
import { valueAt } from "../../engine/value-at.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const actorFields = (display: Display): Field[] =>
  // A unit can be wiped out, so its actor may hold a 0 that a battle would refuse.
  display.forms.unitActor.fields.map((field) => (field.min === 1 ? { ...field, min: 0 } : field));

function dataField(
  { kind, many, optional, min, max, choices }: Field,
  initial: unknown,
): foundry.data.fields.DataField.Any {
  if (kind === "flag") return new BooleanField({ initial: initial === true });
  if (kind === "number") {
    const start = typeof initial === "number" ? initial : null;
    return new NumberField({
      required: true,
      integer: true,
      nullable: optional && start === null,
      initial: start,
      min,
      max,
    });
  }
  const choice = { required: true, ...(kind === "choice" && { choices: choices.map(String) }) };
  return many
    ? new ArrayField(new StringField(choice))
    : new StringField({ ...choice, initial: typeof initial === "string" ? initial : "" });
}

/** One battle that a unit has fought. `battle` is its id, and `broke` names the enemy units that this one broke. */
const honourField = () =>
  new SchemaField({
    battle: new StringField({ required: true }),
    name: new StringField({ required: true }),
    result: new StringField({ required: true, choices: ["won", "lost", "drawn"], initial: "drawn" }),
    losses: new NumberField({ required: true, integer: true, nullable: false, initial: 0, min: 0 }),
    broke: new ArrayField(new StringField({ required: true })),
  });

function commonSchema() {
  const points = () => new NumberField({ required: true, integer: true, nullable: false, initial: 0 });
  return {
    notes: new StringField({ required: true }),
    // The soldiers to which a camp refills it.
    fullStrength: new NumberField({ required: true, integer: true, nullable: true, initial: null, min: 0 }),
    honours: new ArrayField(honourField()),
    // What its token's bar shows. A battle writes it, and nothing reads it back.
    gauge: new SchemaField({ value: points(), max: points() }),
    // Fate Core Official reads these on every player-owned token when it refreshes fate points, and throws without them.
    details: new SchemaField({ fatePoints: new SchemaField({ current: points(), refresh: points() }) }),
  };
}

export class UnitModel extends foundry.abstract.TypeDataModel<ReturnType<typeof commonSchema>, Actor.Implementation> {}

/** The data model of a rule set's unit actors, derived from the schema of its units. */
export function unitModelFor(display: Display): typeof UnitModel {
  return class extends UnitModel {
    static override defineSchema() {
      const own = actorFields(display).map(
        (field) =>
          [field.name, dataField(field, display.forms.unitActor.initial[field.name] ?? field.initial)] as const,
      );
      return { ...Object.fromEntries(own), ...commonSchema() };
    }
  };
}

export const unitValues = (display: Display, actor: Actor): Fields =>
  Object.fromEntries(display.forms.unitActor.fields.map(({ name }) => [name, valueAt(actor, `system.${name}`)]));

/** How an actor's unit would look in a battle, with no leader. */
export function previewOf(display: Display, values: Fields) {
  // The values are laid over a valid unit and not read themselves, since an actor may have no soldiers left.
  const blank = read(display.rules.schemas.unit, { ...display.forms.unitActor.initial, id: "unit" });
  const given = Object.entries(values).filter(([, value]) => value !== null);
  return display.forms.preview({ ...blank, ...Object.fromEntries(given) }, { units: [], characters: [] });
}
